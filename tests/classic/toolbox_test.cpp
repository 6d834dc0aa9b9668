// Each tool against the plainest way to do its job, on random grids.

#include "undercroft/toolbox.hpp"

#include <map>
#include <random>

#include "support/property.hpp"

namespace undercroft::test {
namespace {

constexpr std::array<Point, 4> east_west_south_north{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

struct Board {
    int width = 0;
    int height = 0;
    std::vector<Tile> tiles;

    [[nodiscard]] Grid grid() { return {tiles, width, height}; }
    [[nodiscard]] int area() const { return width * height; }
    [[nodiscard]] bool has(Point p) const { return Rect{0, 0, width, height}.contains(p); }
    [[nodiscard]] int index(Point p) const { return p.y * width + p.x; }
    [[nodiscard]] Point point(int i) const { return {i % width, i / width}; }
    [[nodiscard]] bool is_wall(Point p) const { return !has(p) || tiles[index(p)] == Tile::wall; }
};

Board drawn_board(const std::vector<std::string>& rows) {
    Board board{static_cast<int>(rows[0].size()), static_cast<int>(rows.size()), {}};
    for (const std::string& row : rows) {
        for (const char glyph : row) {
            board.tiles.push_back(static_cast<Tile>(std::string_view(".#+").find(glyph)));
        }
    }
    return board;
}

/// Up to three words wide, and from open ground to solid wall.
Board pick_board() {
    Board board{pick(0, 3) == 0 ? pick(62, 130) : pick(1, 20), pick(1, 12), {}};
    std::mt19937 random(pick(0, 1 << 30));
    const int wall_percent = pick(0, 10) * pick(0, 10);
    for (int i = 0; i < board.area(); ++i) {
        const Tile open = random() % 8 == 0 ? Tile::door : Tile::floor;
        board.tiles.push_back(static_cast<int>(random() % 100) < wall_percent ? Tile::wall : open);
    }
    return board;
}

Point pick_tile(const Board& board) { return board.point(pick(0, board.area() - 1)); }

std::vector<std::int32_t> plain_distances(const Board& board, Point from) {
    std::vector<std::int32_t> distances(board.tiles.size(), unreached);
    std::vector<Point> queue;
    const auto reach = [&](Point p, int distance) {
        if (board.is_wall(p) || distances[board.index(p)] != unreached) return;
        distances[board.index(p)] = distance;
        queue.push_back(p);
    };
    reach(from, 0);
    for (std::size_t next = 0; next < queue.size();) {
        const Point at = queue[next++];
        for (const Point step : east_west_south_north) {
            reach(at + step, distances[board.index(at)] + 1);
        }
    }
    return distances;
}

ComponentLabels plain_labels(const Board& board) {
    ComponentLabels parts{0, std::vector<std::int32_t>(board.tiles.size(), no_component)};
    for (int first = 0; first < board.area(); ++first) {
        if (board.tiles[first] == Tile::wall || parts.labels[first] != no_component) continue;
        const std::vector<std::int32_t> distances = plain_distances(board, board.point(first));
        for (int i = first; i < board.area(); ++i) {
            if (distances[i] != unreached) parts.labels[i] = parts.count;
        }
        ++parts.count;
    }
    return parts;
}

/// A* from the textbook: the lowest estimate first, and the oldest among equals.
std::vector<Point> plain_path(const Board& board, Point start, Point goal,
                              std::optional<int> wall_cost) {
    if (!wall_cost && board.is_wall(start)) return {};
    std::map<int, int> costs{{board.index(start), 0}};
    std::map<int, Point> came_from;
    std::multimap<int, Point> open{{0, start}};
    while (!open.empty() && open.begin()->second != goal) {
        const Point at = open.extract(open.begin()).mapped();
        for (const Point step : east_west_south_north) {
            const Point to = at + step;
            if (!board.has(to) || (!wall_cost && board.is_wall(to))) continue;
            const int cost = costs[board.index(at)] + (board.is_wall(to) ? *wall_cost : 1);
            if (costs.contains(board.index(to)) && costs[board.index(to)] <= cost) continue;
            costs[board.index(to)] = cost;
            came_from[board.index(to)] = at;
            open.emplace(cost + std::abs(to.x - goal.x) + std::abs(to.y - goal.y), to);
        }
    }
    if (open.empty()) return {};
    std::vector<Point> path{goal};
    while (path.back() != start) path.push_back(came_from[board.index(path.back())]);
    return {path.rbegin(), path.rend()};
}

TEST(Toolbox, FindPathIsTheTextbooksWithItsTies) {
    for_all(400, [] {
        Board board = pick_board();
        const Point start = pick_tile(board);
        const Point goal = pick_tile(board);
        const std::vector<std::optional<int>> costs{impassable, impassable, 1, 2, 6, 7, 8, 1000};
        const std::optional<int> cost = costs[pick(0, 7)];
        RC_ASSERT(*find_path(board.grid(), start, goal, cost) ==
                  plain_path(board, start, goal, cost));
    });
}

TEST(Toolbox, DistanceMapIsAPlainFlood) {
    for_all(150, [] {
        Board board = pick_board();
        const Point from = pick_tile(board);
        RC_ASSERT(*distance_map(board.grid(), from) == plain_distances(board, from));
    });
}

TEST(Toolbox, ComponentsAreThoseOfAPlainFloodAndTheFirstLargestIsKept) {
    for_all(150, [] {
        Board board = pick_board();
        const ComponentLabels expected = plain_labels(board);
        const ComponentLabels found = *component_labels(board.grid());
        RC_ASSERT(found.count == expected.count);
        RC_ASSERT(found.labels == expected.labels);

        const std::vector<std::vector<Point>> parts = *connected_components(board.grid());
        std::vector<std::int32_t> listed(board.tiles.size(), no_component);
        std::vector<Point> largest;
        for (std::size_t label = 0; label < parts.size(); ++label) {
            for (const Point p : parts[label]) listed[board.index(p)] = static_cast<int>(label);
            if (parts[label].size() > largest.size()) largest = parts[label];
        }
        RC_ASSERT(listed == expected.labels);

        std::vector<Tile> kept(board.tiles.size(), Tile::wall);
        for (const Point p : largest) kept[board.index(p)] = board.tiles[board.index(p)];
        RC_ASSERT(*keep_largest_component(board.grid()) == static_cast<int>(largest.size()));
        RC_ASSERT(board.tiles == kept);
    });
}

TEST(Toolbox, SmoothStepCountsEightNeighbours) {
    for_all(150, [] {
        Board board = pick_board();
        const int threshold = pick(0, 8);
        std::vector<Tile> expected;
        for (int i = 0; i < board.area(); ++i) {
            int walls = 0;
            for (const Point step : east_west_south_north) {
                const Point side = board.point(i) + step;
                walls += board.is_wall(side) ? 1 : 0;
                walls += board.is_wall(side + Point{-step.y, step.x}) ? 1 : 0;
            }
            expected.push_back(walls >= threshold ? Tile::wall : Tile::floor);
        }
        RC_ASSERT(static_cast<bool>(smooth_step(board.grid(), threshold)));
        RC_ASSERT(board.tiles == expected);
    });
}

TEST(Toolbox, CorridorsGoAlongTheRowFirstAndKeepDoors) {
    Board board = drawn_board({"#####", "##+##", "#####", "#####"});
    ASSERT_TRUE(carve_corridor(board.grid(), {4, 1}, {0, 3}));
    EXPECT_EQ(*to_ascii(board.grid()), "#####\n..+..\n.####\n.####");
}

TEST(Toolbox, RoomsReplaceEveryTile) {
    Board board = drawn_board({"####", "##+#", "####"});
    ASSERT_TRUE(stamp_room(board.grid(), {2, 1, 2, 2}));
    EXPECT_EQ(*to_ascii(board.grid()), "####\n##..\n##..");
}

TEST(Toolbox, PathsGetDoorsJustOutsideRooms) {
    Board board = drawn_board({".######.", "########"});
    const std::vector<Rect> rooms{{0, 0, 2, 1}, {7, 0, 1, 1}};
    const std::vector<Point> path = *find_path(board.grid(), {0, 0}, {7, 0}, 8);
    EXPECT_EQ(*carve_path(board.grid(), path, rooms), 2);
    EXPECT_EQ(*to_ascii(board.grid()), "..+...+.\n########");
    EXPECT_EQ(*carve_path(board.grid(), path, rooms), 0);
}

TEST(Toolbox, AnUnknownTileIsAQuestionMark) {
    std::vector<Tile> tiles{Tile::wall, static_cast<Tile>(200)};
    EXPECT_EQ(*to_ascii({tiles, 2, 1}), "#?");
}

TEST(Toolbox, RoomsThatShareOneTileIntersect) {
    EXPECT_TRUE((Rect{0, 0, 3, 3}.intersects({2, 2, 3, 3})));
    EXPECT_FALSE((Rect{0, 0, 3, 3}.intersects({3, 0, 3, 3})));
}

template <class T>
std::string fault_of(const Result<T>& result) {
    return result ? "nothing" : result.error().path;
}

TEST(Toolbox, WhatIsOffTheGridIsAnErrorThatChangesNothing) {
    Board board = drawn_board({"###", "###"});
    const Grid grid = board.grid();
    constexpr int huge = std::numeric_limits<int>::max();
    const std::vector<Point> path{{0, 0}, {0, 2}};
    const std::vector<Rect> rooms{{0, 0, 1, 3}};
    EXPECT_EQ(fault_of(stamp_room(grid, {-1, 0, 1, 1})), "room.x");
    EXPECT_EQ(fault_of(stamp_room(grid, {1, 0, huge, 1})), "room.w");
    EXPECT_EQ(fault_of(stamp_room(grid, {0, 0, 1, 0})), "room.h");
    EXPECT_EQ(fault_of(carve_corridor(grid, {3, 0}, {0, 0})), "from.x");
    EXPECT_EQ(fault_of(carve_corridor(grid, {0, 0}, {0, -1})), "to.y");
    EXPECT_EQ(fault_of(find_path(grid, {0, 2}, {0, 0})), "start.y");
    EXPECT_EQ(fault_of(find_path(grid, {0, 0}, {huge, 0})), "goal.x");
    EXPECT_EQ(fault_of(find_path(grid, {0, 0}, {1, 0}, 0)), "wall_cost");
    EXPECT_EQ(fault_of(find_path(grid, {0, 0}, {1, 0}, 1001)), "wall_cost");
    EXPECT_EQ(fault_of(carve_path(grid, path)), "path.1.y");
    EXPECT_EQ(fault_of(carve_path(grid, std::span(path).first(1), rooms)), "rooms.0.h");
    EXPECT_EQ(fault_of(distance_map(grid, {-1, 0})), "from.x");
    EXPECT_EQ(fault_of(smooth_step(grid, 9)), "wall_threshold");
    EXPECT_EQ(fault_of(carve_tree_corridors(grid, {{.left = 0, .right = 0}})), "tree.0.left");
    EXPECT_EQ(fault_of(carve_tree_corridors(grid, {{.room = rooms[0]}})), "tree.0.room.h");
    EXPECT_EQ(fault_of(partition(0, 5, 1)), "width");
    EXPECT_EQ(fault_of(partition(50, 50, 1, {.min_leaf = 0})), "min_leaf");
    EXPECT_EQ(*to_ascii(grid), "###\n###");
}

TEST(Toolbox, EveryToolRefusesAGridOfTheWrongSize) {
    std::vector<Tile> tiles(5);
    const Grid grid{tiles, 3, 2};
    for (const std::string& fault :
         {fault_of(stamp_room(grid, {0, 0, 1, 1})), fault_of(carve_corridor(grid, {}, {})),
          fault_of(carve_tree_corridors(grid, {})), fault_of(find_path(grid, {}, {})),
          fault_of(carve_path(grid, {})), fault_of(smooth_step(grid)),
          fault_of(component_labels(grid)), fault_of(connected_components(grid)),
          fault_of(keep_largest_component(grid)), fault_of(distance_map(grid, {})),
          fault_of(to_ascii(grid))}) {
        EXPECT_EQ(fault, "tiles");
    }
}

}  // namespace
}  // namespace undercroft::test
