#include <set>

#include "support/oracle.hpp"
#include "support/recipes.hpp"

namespace undercroft::test {
namespace {

TEST(Layouts, AreConnectedBorderedAndEndWhereTwoSweepsDo) {
    for_all(900, [] {
        const Recipe recipe = pick_bare_recipe();
        const Result<Dungeon> map = generate(recipe, pick_seed());
        if (!map) {
            RC_ASSERT(map.error().path == "layout.density");
            RC_DISCARD("sparse caves may fail");
        }
        RC_ASSERT(map->width() == recipe.width && map->height() == recipe.height);
        RC_ASSERT(broken_promise(*map) == "");
        const Point entrance = plain_flood(*map, walkable_tiles(*map).front()).farthest;
        RC_ASSERT(map->entrance() == entrance);
        RC_ASSERT(map->exit() == plain_flood(*map, entrance).farthest);
    });
}

int floor_tiles(const Dungeon& map) { return static_cast<int>(walkable_tiles(map).size()); }

/// Independent cycles of a connected floor: its edges less its tiles, plus one.
int cycles(const Dungeon& map) {
    int edges = 0;
    for (const Point p : walkable_tiles(map)) {
        edges +=
            (walkable(map, p + Point{1, 0}) ? 1 : 0) + (walkable(map, p + Point{0, 1}) ? 1 : 0);
    }
    return edges - floor_tiles(map) + 1;
}

bool keeps_floor_of(const Dungeon& map, const Dungeon& other) {
    const std::vector<Point> tiles = walkable_tiles(other);
    return std::all_of(tiles.begin(), tiles.end(), [&](Point p) { return walkable(map, p); });
}

TEST(Layouts, EndWhereTwoSweepsDoOnLargerMaps) {
    for (const Layout& layout : {Layout{Rooms{}}, Layout{Caves{}}, Layout{Caves{.density = 0.7}},
                                 Layout{Maze{.loops = true}}}) {
        const Dungeon map = *generate({.width = 257, .height = 130, .layout = layout}, 5);
        const Point entrance = plain_flood(map, walkable_tiles(map).front()).farthest;
        EXPECT_EQ(broken_promise(map), "");
        EXPECT_EQ(map.entrance(), entrance);
        EXPECT_EQ(map.exit(), plain_flood(map, entrance).farthest);
    }
}

TEST(Layouts, GiveEachSeedItsOwnMap) {
    for (const Layout& layout : {Layout{Rooms{}}, Layout{Caves{}}, Layout{Maze{}}}) {
        std::set<std::string> seen;
        for (Seed seed = -50; seed < 50; ++seed) {
            seen.insert(generate({.layout = layout}, seed)->checksum());
        }
        EXPECT_EQ(seen.size(), 100U);
    }
}

TEST(RoomsLayout, HasOpenSeparateRoomsOfTheLeastSize) {
    for_all(200, [] {
        const Rooms options{.density = pick(0, 4) / 4.0, .min_room_size = pick(2, 5)};
        const Dungeon map = *generate({pick(7, 60), pick(7, 60), options}, pick_seed());
        RC_ASSERT(!map.rooms().empty());
        for (const Room& room : map.rooms()) {
            const Rect r = room.bounds;
            RC_ASSERT(std::min(r.w, r.h) >= options.min_room_size);
            RC_ASSERT(options.density > 0 || std::max(r.w, r.h) == options.min_room_size);
            RC_ASSERT(room.center == (Point{r.x + r.w / 2, r.y + r.h / 2}));
            for (int i = 0; i < r.w * r.h; ++i) {
                RC_ASSERT(walkable(map, {r.x + i % r.w, r.y + i / r.w}));
            }
            const Rect with_walls{r.x - 1, r.y - 1, r.w + 2, r.h + 2};
            const auto touches = [&](const Room& other) {
                return with_walls.intersects(other.bounds);
            };
            RC_ASSERT(std::count_if(map.rooms().begin(), map.rooms().end(), touches) == 1);
        }
    });
}

TEST(RoomsLayout, GrowsWithDensityAndThinsWithRoomSize) {
    const auto make = [](Rooms options) { return *generate({.layout = options}, 3); };
    EXPECT_LT(floor_tiles(make({.density = 0.1})), floor_tiles(make({.density = 0.5})));
    EXPECT_LT(floor_tiles(make({.density = 0.5})), floor_tiles(make({.density = 0.9})));
    EXPECT_LT(make({.min_room_size = 6}).rooms().size(), make({}).rooms().size());
}

TEST(RoomsLayout, SplitsAThinMapAndFillsASmallOne) {
    EXPECT_GE(generate({.width = 200, .height = 15}, 1)->rooms().size(), 13U);
    const Dungeon one = *generate({7, 7, Rooms{.min_room_size = 5}}, 1);
    ASSERT_EQ(one.rooms().size(), 1U);
    EXPECT_EQ(one.rooms()[0].bounds, (Rect{1, 1, 5, 5}));
}

TEST(RoomsLayout, LoopsOnlyAddCorridors) {
    const Dungeon plain = *generate({}, 9);
    const Dungeon looped = *generate({.layout = Rooms{.loops = true}}, 9);
    EXPECT_TRUE(keeps_floor_of(looped, plain));
    EXPECT_GT(floor_tiles(looped), floor_tiles(plain));
}

TEST(MazeLayout, IsATreeOnTheOddLatticeWithAFringeOnEvenSides) {
    for_all(100, [] {
        const Dungeon map = *generate({pick(7, 50), pick(7, 50), Maze{}}, pick_seed());
        RC_ASSERT(cycles(map) == 0 && map.rooms().empty());
        const Rect lattice{1, 1, (map.width() - 3) | 1, (map.height() - 3) | 1};
        for (const Point p : walkable_tiles(map)) {
            RC_ASSERT(lattice.contains(p) && (p.x % 2 == 1 || p.y % 2 == 1));
        }
        RC_ASSERT(floor_tiles(map) == 2 * ((lattice.w + 1) / 2) * ((lattice.h + 1) / 2) - 1);
    });
}

TEST(MazeLayout, LoopsOpenOneWallInEight) {
    const Dungeon tree = *generate({301, 301, Maze{}}, 4);
    const Dungeon looped = *generate({301, 301, Maze{.loops = true}}, 4);
    EXPECT_TRUE(keeps_floor_of(looped, tree));
    const int standing = 149 * 149;
    EXPECT_NEAR(cycles(looped), standing / 8.0, 200);  // Four standard deviations.
}

TEST(CavesLayout, StartsWithTheShareOfFloorAskedFor) {
    for (const double density : {0.6, 0.75, 0.9}) {
        const Dungeon map = *generate({202, 202, Caves{.density = density, .smoothing = 0}}, 1);
        EXPECT_NEAR(floor_tiles(map) / 40000.0, density + 0.01, 0.02);  // Tunnels add a little.
        EXPECT_TRUE(map.rooms().empty());
    }
}

TEST(CavesLayout, ChainsDigMoreThanShortestTunnelsAndKeepEveryIsland) {
    const Dungeon shortest = *generate({128, 128, Caves{}}, 2);
    const Dungeon chain = *generate({128, 128, Caves{.tunnels = Tunnels::chain}}, 2);
    EXPECT_GT(floor_tiles(chain), floor_tiles(shortest));
    // Floor with floor all round it is cave, since a tunnel is one tile wide.
    for (const Point p : walkable_tiles(shortest)) {
        const auto open = [&](Point step) { return walkable(shortest, p + step); };
        if (std::all_of(north_east_south_west.begin(), north_east_south_west.end(), open)) {
            EXPECT_TRUE(walkable(chain, p));
        }
    }
}

TEST(CavesLayout, RetriesWithTheSpecifiedSeeds) {
    const Recipe tiny{7, 7, Caves{}};
    std::set<int> attempts;
    for (Seed seed = 0; seed < 200; ++seed) {
        const Result<Dungeon> map = generate(tiny, seed);
        if (!map) continue;
        const Origin origin = map->origin().value();
        attempts.insert(origin.attempt);
        EXPECT_EQ(origin.seed, seed);
        EXPECT_EQ(origin.effective_seed, seed + (origin.attempt - 1) * 1442695040888963407);
        EXPECT_EQ(generate(tiny, origin.effective_seed)->checksum(), map->checksum());
    }
    EXPECT_EQ(attempts, (std::set{1, 2, 3, 4}));
}

}  // namespace
}  // namespace undercroft::test
