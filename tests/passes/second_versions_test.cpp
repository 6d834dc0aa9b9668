#include <map>
#include <set>

#include "passes/levels.hpp"
#include "soak/judge.hpp"

namespace undercroft::test {
namespace {

int exit_distance(const Dungeon& map) {
    return plain_flood(map, map.entrance().value()).distances[index_of(map, map.exit().value())];
}

/// Corridors that have two doorways into one room.
int corridors_back_to_their_room(const Dungeon& map) {
    std::vector<Point> in_rooms;
    std::vector<Point> corridor_tiles;
    for (const Point tile : walkable_tiles(map))
        (*map.room_at(tile) == no_room ? corridor_tiles : in_rooms).push_back(tile);
    int count = 0;
    while (!corridor_tiles.empty()) {
        const std::vector<int> steps = steps_avoiding(map, corridor_tiles.front(), in_rooms);
        std::set<int> served;
        std::erase_if(corridor_tiles, [&](Point tile) {
            if (steps[index_of(map, tile)] < 0) return false;
            for (const Point step : north_east_south_west) {
                const int room = *map.room_at(tile + step);
                count += room != no_room && !served.insert(room).second ? 1 : 0;
            }
            return true;
        });
    }
    return count;
}

TEST(ShortcutsVersion2, KeepTheExitDeepAndLeadSomewhereNew) {
    std::array<int, 3> shallow{};
    std::array<int, 3> pointless{};
    std::array<std::int64_t, 3> loops{};
    for (Seed seed = 0; seed < 12; ++seed) {
        const int before = exit_distance(*generate({44, 30, Halls{}}, seed));
        for (const int version : {1, 2}) {
            const Shortcuts half{4, 4, version};
            const Dungeon map = *generate({44, 30, Halls{}, {half, half}}, seed);
            shallow[version] += 100 * exit_distance(map) < 79 * before ? 1 : 0;
            pointless[version] += corridors_back_to_their_room(map);
            loops[version] += measure(map).loops;
        }
    }
    EXPECT_GT(shallow[1], 0);
    EXPECT_GT(pointless[1], 0);
    EXPECT_EQ(shallow[2], 0);
    EXPECT_EQ(pointless[2], 0);
    EXPECT_GE(loops[2], 12);
}

/// Tiles outside rooms that end in nothing only for a player who finds no secret door.
int stubs_in(const Dungeon& map) {
    const std::vector<int> steps = steps_avoiding(map, map.entrance().value(), secret_doors(map));
    int stubs = 0;
    for (const Point tile : walkable_tiles(map)) {
        if (steps[index_of(map, tile)] < 0 || *map.room_at(tile) != no_room) continue;
        int seen = 0;
        for (const Point step : north_east_south_west)
            seen += steps[index_of(map, tile + step)] >= 0 ? 1 : 0;
        stubs += seen <= 1 && open_sides(map, tile) > 1 ? 1 : 0;
    }
    return stubs;
}

TEST(DoorsVersion2, LeaveNoCorridorThatSeemsToEndInNothing) {
    std::array<int, 3> stubs{};
    std::array<std::size_t, 3> secrets{};
    for (const Layout& layout : {Layout{Halls{}}, Layout{Halls{.density = 0.2}},
                                 Layout{Rooms{.loops = true}}, Layout{Maze{.loops = true}}}) {
        for (Seed seed = 0; seed < 8; ++seed) {
            for (const int version : {1, 2}) {
                const Recipe recipe{45, 31, layout, {Shortcuts{6, 8}, Doors{0.8, 0.3, version}}};
                const Dungeon map = *generate(recipe, seed);
                ASSERT_EQ(map_fault(map, recipe), "");
                stubs[version] += stubs_in(map);
                secrets[version] += secret_doors(map).size();
            }
        }
    }
    EXPECT_GT(stubs[1], 30);
    EXPECT_EQ(stubs[2], 0);
    EXPECT_GT(2 * secrets[2], secrets[1]);
}

/// In hundredths of the walkable tiles.
int largest_zone(const Dungeon& map) {
    const std::vector<Point> locked =
        doors_where(map, [](const Door& door) { return !door.key.empty(); });
    std::vector<Point> rest = walkable_tiles(map);
    const std::size_t all = rest.size();
    std::erase_if(rest,
                  [&](Point tile) { return std::count(locked.begin(), locked.end(), tile) > 0; });
    std::size_t largest = 0;
    while (!rest.empty()) {
        const std::vector<int> steps = steps_avoiding(map, rest.front(), locked);
        largest = std::max(largest, std::erase_if(rest, [&](Point tile) {
                               return steps[index_of(map, tile)] >= 0;
                           }));
    }
    return static_cast<int>(100 * largest / all);
}

TEST(LocksVersion2, PartEvenOpenCavesIntoZonesOfSimilarSize) {
    for (const Layout& layout : {Layout{Caves{.density = 0.6}}, Layout{Caves{.density = 1}},
                                 Layout{Caves{}}, Layout{Halls{}}}) {
        for (Seed seed = 0; seed < 6; ++seed) {
            Recipe recipe{50, 32, layout, {Doors{}, Locks{2, static_cast<Keys>(seed % 2), 2}}};
            if (seed % 3 == 0) recipe.depth = 2;
            const Result<Dungeon> map = generate(recipe, seed);
            ASSERT_TRUE(map) << map.error().message;
            EXPECT_EQ(map_fault(*map, recipe), "");
            EXPECT_LE(largest_zone(*map), 70) << kind_name(layout) << " " << seed;
        }
    }
}

TEST(LocksVersion2, PutKeysByAWall) {
    for (Seed seed = 0; seed < 10; ++seed) {
        const Dungeon map = *generate(halls_with({Locks{2, Keys::unique, 2}}), seed);
        for (const Point key : markers_of(map, "key")) EXPECT_LT(open_sides(map, key), 4);
    }
}

TEST(Vaults, GuardSideRoomsThatTheExitDoesNotNeed) {
    for (Seed seed = 0; seed < 10; ++seed) {
        const Dungeon map =
            *generate(halls_with({Shortcuts{}, Locks{.count = 3, .vaults = 2}}), seed);
        ASSERT_TRUE(check(map).passed());
        int needed = 0;
        for (const std::string_view color : {"red", "blue", "green"}) {
            const auto doors =
                doors_where(map, [color](const Door& door) { return door.key == color; });
            ASSERT_FALSE(doors.empty());
            const std::vector<int> steps = steps_avoiding(map, map.entrance().value(), doors);
            needed += steps[index_of(map, map.exit().value())] < 0 ? 1 : 0;
            EXPECT_TRUE(std::any_of(map.rooms().begin(), map.rooms().end(), [&](const Room& room) {
                return steps[index_of(map, room.center)] < 0;
            }));
        }
        EXPECT_EQ(needed, 1);
    }
    expect_refusal(halls_with({Locks{.count = 1, .vaults = 2}}), "passes.0.vaults", "outside 0..1");
}

}  // namespace
}  // namespace undercroft::test
