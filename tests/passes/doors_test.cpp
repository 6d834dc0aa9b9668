#include "passes/levels.hpp"
#include "soak/judge.hpp"

namespace undercroft::test {
namespace {

bool doors_touch(Point a, Point b) { return std::abs(a.x - b.x) <= 1 && std::abs(a.y - b.y) <= 1; }

std::vector<Point> doorways_of(const Dungeon& map) {
    const std::vector<std::int32_t> rooms = map.room_grid();
    std::vector<Point> doorways;
    for (const Point tile : walkable_tiles(map)) {
        const auto into_room = [&](Point step) {
            return rooms[index_of(map, tile + step)] != no_room;
        };
        if (!into_room({}) &&
            std::any_of(north_east_south_west.begin(), north_east_south_west.end(), into_room)) {
            doorways.push_back(tile);
        }
    }
    return doorways;
}

TEST(Doors, StandBetweenWallsTouchNoOtherAndChangeNothingElse) {
    int seen = 0;
    for_all(150, [&seen] {
        Recipe recipe = pick_level();
        recipe.passes = {Shortcuts{pick(0, 20), pick(1, 20)}};
        const Seed seed = pick_seed();
        const Dungeon before = *generate(recipe, seed);
        recipe.passes.emplace_back(Doors{pick(0, 4) / 4.0, pick(0, 4) / 4.0});
        const Dungeon map = *generate(recipe, seed);
        RC_ASSERT(walkable_tiles(map) == walkable_tiles(before));
        RC_ASSERT(doors_fault(map, recipe) == "");
        for (const Door& door : before.doors()) RC_ASSERT(*map.tile(door.position) == Tile::door);
        for (const Door& door : map.doors()) {
            const Point at = door.position;
            if (*before.tile(at) == Tile::door) continue;
            ++seen;
            RC_ASSERT(open_sides(map, at) == 2);
            RC_ASSERT(walkable(map, at + Point{1, 0}) == walkable(map, at - Point{1, 0}));
            const auto near = [at](const Door& other) { return doors_touch(at, other.position); };
            RC_ASSERT(doors_where(map, near).size() == 1U);
        }
    });
    EXPECT_GT(seen, 1000);
}

TEST(Doors, FillTheShareOfDoorwaysThatWasAsked) {
    for (Seed seed = 0; seed < 10; ++seed) {
        const Dungeon full = *generate(halls_with({Shortcuts{}, Doors{1, 0}}), seed);
        const std::vector<Point> doorways = doorways_of(full);
        for (const Point doorway : doorways) {
            const auto near = [doorway](const Door& door) {
                return doors_touch(doorway, door.position);
            };
            EXPECT_FALSE(doors_where(full, near).empty());
        }
        for (const Door& door : full.doors())
            EXPECT_THAT(doorways, testing::Contains(door.position));
        EXPECT_TRUE(secret_doors(full).empty());

        for (const double share : {0.0, 0.25, 0.75}) {
            const Dungeon map = *generate(halls_with({Shortcuts{}, Doors{share, 0.125}}), seed);
            const auto doors = static_cast<double>(map.doors().size());
            EXPECT_NEAR(doors, share * static_cast<double>(full.doors().size()), 0.5);
            EXPECT_NEAR(static_cast<double>(secret_doors(map).size()), 0.125 * doors, 0.5);
        }
    }
}

TEST(Doors, NoSecretOneIsNeededForTheExitOrAnyKey) {
    std::size_t secrets = 0;
    for_all(150, [&secrets] {
        Recipe recipe = pick_level();
        if (Halls* halls = std::get_if<Halls>(&recipe.layout)) halls->prefabs = {drawn_cell()};
        recipe.passes = {Shortcuts{pick(0, 8)}, Doors{1, pick(1, 4) / 4.0},
                         Doors{1, pick(0, 1) / 1.0}, Locks{pick(0, 1)},
                         Populate{{{.kind = "key", .tag = "spare", .count = 3}}}};
        const Dungeon map = *generate(recipe, pick_seed());
        const std::vector<int> steps =
            steps_avoiding(map, map.entrance().value(), secret_doors(map));
        RC_ASSERT(steps[index_of(map, map.exit().value())] > 0);
        for (const Point key : markers_of(map, key_kind)) RC_ASSERT(steps[index_of(map, key)] > 0);
        secrets += secret_doors(map).size();
    });
    EXPECT_GT(secrets, 500U);
}

TEST(Doors, AFewSecretsHideRoomsButNoWings) {
    int hidden_in_all = 0;
    for (Seed seed = 0; seed < 20; ++seed) {
        const Dungeon map = *generate(halls_with({Doors{1, 0.06}}), seed);
        const std::vector<int> steps =
            steps_avoiding(map, map.entrance().value(), secret_doors(map));
        int hidden = 0;
        for (const Room& room : map.rooms())
            hidden += steps[index_of(map, room.center)] < 0 ? 1 : 0;
        EXPECT_LE(hidden, std::ssize(secret_doors(map)));
        hidden_in_all += hidden;
    }
    EXPECT_GE(hidden_in_all, 20);
}

}  // namespace
}  // namespace undercroft::test
