#include <set>

#include "support/recipes.hpp"
#include "support/tidy.hpp"

namespace undercroft::test {
namespace {

TEST(Halls, AreTidyWithAnyOptions) {
    for_all(400, [] {
        const Halls halls = pick_halls();
        Recipe recipe{.width = pick(21, 90), .height = pick(21, 70), .layout = halls};
        if (pick(0, 1) == 1) recipe.depth = pick(0, 50);
        const Result<Dungeon> map = generate(recipe, pick_seed());
        RC_ASSERT(bool(map));
        RC_ASSERT(broken_promise(*map) == "");
        RC_ASSERT(untidy(*map, halls.corridor_width) == "");
        for (const Room& room : map->rooms()) {
            RC_ASSERT(std::min(room.bounds.w, room.bounds.h) >= halls.min_room_size);
            RC_ASSERT(std::max(room.bounds.w, room.bounds.h) <= halls.max_room_size);
        }
    });
}

TEST(Halls, NeverFailWithDefaultsAtAwkwardSizes) {
    for (const Point size : {Point{15, 15}, {16, 16}, {15, 18}, {17, 15}, {15, 300}, {500, 16}}) {
        for (Seed seed = 0; seed < (size.x * size.y < 1000 ? 150 : 12); ++seed) {
            Recipe recipe{.width = size.x, .height = size.y, .layout = Halls{}};
            if (seed % 4 != 0) recipe.depth = static_cast<int>(seed % 7);
            const Result<Dungeon> map = generate(recipe, seed);
            ASSERT_TRUE(map) << size.x << "x" << size.y << " " << seed << map.error().message;
            ASSERT_EQ(broken_promise(*map) + untidy(*map, 1), "");
        }
    }
}

TEST(Halls, DefaultsGiveTenRoomsAndThirtyPercentFloor) {
    for (Seed seed = 0; seed < 1000; ++seed) {
        Recipe recipe{.layout = Halls{}};
        if (seed % 2 == 1) recipe.depth = 3;
        const Dungeon map = *generate(recipe, seed);
        ASSERT_GE(map.rooms().size(), 10U) << seed;
        ASSERT_GE(std::count(map.tiles().begin(), map.tiles().end(), Tile::floor), 1200) << seed;
    }
}

TEST(Halls, NumberRoomsByDistanceFromTheEntrance) {
    for_all(40, [] {
        const Dungeon map = *generate({.layout = pick_halls()}, pick_seed());
        const PlainFlood flood = plain_flood(map, map.entrance().value());
        const std::vector<std::int32_t> grid = map.room_grid();
        std::vector<int> nearest(map.rooms().size(), INT32_MAX);
        for (std::size_t i = 0; i < grid.size(); ++i) {
            if (grid[i] == no_room) continue;
            nearest[grid[i]] = std::min(nearest[grid[i]], flood.distances[i]);
        }
        RC_ASSERT(std::is_sorted(nearest.begin(), nearest.end()));
    });
}

TEST(Halls, RoomsAreWhatTheRoomGridSays) {
    for_all(60, [] {
        const Dungeon map = *generate({.layout = pick_halls()}, pick_seed());
        std::vector<std::set<int>> columns(map.rooms().size());
        std::vector<std::set<int>> rows(map.rooms().size());
        for (const Point tile : walkable_tiles(map)) {
            const int room = *map.room_at(tile);
            if (room == no_room) continue;
            columns[room].insert(tile.x);
            rows[room].insert(tile.y);
        }
        for (std::size_t i = 0; i < map.rooms().size(); ++i) {
            const Rect seen{*columns[i].begin(), *rows[i].begin(),
                            static_cast<int>(columns[i].size()), static_cast<int>(rows[i].size())};
            RC_ASSERT(seen == map.rooms()[i].bounds);
            RC_ASSERT(*map.room_at(map.rooms()[i].center) == static_cast<int>(i));
        }
    });
}

TEST(Halls, EndpointsComeFromTwoSweepsAndNameTheirRooms) {
    for (Seed seed = 0; seed < 40; ++seed) {
        const Dungeon map = *generate({.layout = Halls{}}, seed);
        const Point entrance = plain_flood(map, walkable_tiles(map).front()).farthest;
        const Point exit = plain_flood(map, entrance).farthest;
        ASSERT_EQ(map.entrance(), entrance);
        ASSERT_EQ(map.exit(), exit);
        EXPECT_EQ(map.rooms()[*map.room_at(entrance)].role, "start");
        EXPECT_EQ(map.rooms()[*map.room_at(exit)].role, "exit");
        std::multiset<std::string> roles;
        for (const Room& room : map.rooms()) roles.insert(room.role);
        EXPECT_EQ(roles.count("treasure") + roles.count("normal") + 2, roles.size());
        EXPECT_GT(roles.count("treasure"), 0U);
    }
}

TEST(Halls, AShapeWithoutWeightIsNeverUsed) {
    const auto full_rooms = [](ShapeWeights shapes) {
        const Dungeon map = *generate({.layout = Halls{.shapes = shapes}}, 5);
        const std::vector<std::int32_t> grid = map.room_grid();
        double full = 0;
        for (int i = 0; i < std::ssize(map.rooms()); ++i) {
            const Rect box = map.rooms()[i].bounds;
            full +=
                std::count(grid.begin(), grid.end(), i) == std::ptrdiff_t{box.w} * box.h ? 1 : 0;
        }
        return full / static_cast<double>(map.rooms().size());
    };
    EXPECT_EQ(full_rooms({1, 0, 0, 0, 0, 0}), 1);
    EXPECT_EQ(full_rooms({0, 1, 1, 1, 1, 1}), 0);
}

TEST(Halls, DensityPacksRoomsCloser) {
    const auto floor_at = [](double density) {
        const Recipe recipe{.width = 200, .height = 200, .layout = Halls{.density = density}};
        return walkable_tiles(*generate(recipe, 1)).size();
    };
    EXPECT_LT(floor_at(0), floor_at(0.5));
    EXPECT_LT(floor_at(0.5), floor_at(1));
}

TEST(Halls, OptionsThatCannotWorkTogetherAreRefused) {
    const auto path_of = [](const Recipe& recipe) { return validate(recipe).error().path; };
    EXPECT_EQ(path_of({.width = 14, .layout = Halls{}}), "width");
    EXPECT_EQ(path_of({.layout = Halls{.min_room_size = 14}}), "layout.min_room_size");
    EXPECT_EQ(path_of({.height = 15, .layout = Halls{.min_room_size = 14, .max_room_size = 20}}),
              "layout.min_room_size");
    EXPECT_EQ(path_of({.layout = Halls{.shapes = {0, 0, 0, 0, 0, 0}}}), "layout.shapes");
    EXPECT_EQ(path_of({.layout = Halls{.max_room_size = 4, .shapes = {0}}}), "layout.shapes");
    EXPECT_TRUE(validate({.layout = Halls{.max_room_size = 5, .shapes = {0}}}));
}

}  // namespace
}  // namespace undercroft::test
