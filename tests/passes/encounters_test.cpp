#include <map>

#include "passes/levels.hpp"

namespace undercroft::test {
namespace {

Dungeon populated(Recipe recipe, std::vector<Spawn> table, Seed seed) {
    recipe.passes.emplace_back(Populate{std::move(table), 0});
    const Result<Dungeon> map = generate(recipe, seed);
    EXPECT_TRUE(map) << map.error().message;
    return *map;
}

Recipe locked_halls() { return {50, 36, Halls{}, {Shortcuts{}, Doors{.secret = 0.2}, Locks{2}}}; }

/// Steps from the entrance for a player who picks up keys, but never steps on these tiles.
std::vector<int> steps_with_keys(const Dungeon& map, const std::vector<Point>& avoided) {
    std::vector<std::string> held;
    for (std::size_t known = 1;; known = held.size() + 1) {
        std::vector<Point> blocked = doors_where(map, [&](const Door& door) {
            return door.secret ||
                   (!door.key.empty() && std::count(held.begin(), held.end(), door.key) == 0);
        });
        blocked.insert(blocked.end(), avoided.begin(), avoided.end());
        std::vector<int> steps = steps_avoiding(map, map.entrance().value(), blocked);
        held.clear();
        for (const Marker& marker : map.markers()) {
            if (marker.kind == key_kind && steps[index_of(map, marker.position)] >= 0)
                held.push_back(marker.tag);
        }
        if (held.size() < known) return steps;
    }
}

TEST(Encounters, StandWhereTheyAreTold) {
    for (Seed seed = 0; seed < 10; ++seed) {
        const Dungeon map =
            populated({50, 36, Halls{}},
                      {{.kind = "altar", .count = 4, .spacing = 2, .at = SpawnPlace::center},
                       {.kind = "torch", .count = 12, .at = SpawnPlace::wall},
                       {.kind = "web", .count = 8, .at = SpawnPlace::corner}},
                      seed);
        for (const Point torch : markers_of(map, "torch")) EXPECT_LT(open_sides(map, torch), 4);
        for (const Point web : markers_of(map, "web")) {
            EXPECT_NE(walkable(map, web + Point{1, 0}), walkable(map, web - Point{1, 0}));
            EXPECT_NE(walkable(map, web + Point{0, 1}), walkable(map, web - Point{0, 1}));
        }
        for (const Point altar : markers_of(map, "altar")) {
            const Point center = map.rooms()[*map.room_at(altar)].center;
            EXPECT_TRUE(altar == center || center == map.entrance() || center == map.exit());
        }
    }
}

TEST(Encounters, PacksStandTogetherAndAreCountedAsOne) {
    for_all(20, [] {
        const Spawn jackals{
            .kind = "jackal", .count = 3, .min_distance = 6, .min_group = 3, .max_group = 5};
        const Dungeon map = populated(pick_level(), {jackals}, pick_seed());
        const std::vector<int> steps = plain_flood(map, map.entrance().value()).distances;
        std::map<int, std::vector<Point>> packs;
        for (const Marker& marker : map.markers()) {
            std::vector<Point>& pack = packs[marker.group.value()];
            const auto touches = [&](Point other) {
                return std::abs(other.x - marker.position.x) +
                           std::abs(other.y - marker.position.y) ==
                       1;
            };
            RC_ASSERT(pack.empty() || std::any_of(pack.begin(), pack.end(), touches));
            RC_ASSERT(steps[index_of(map, marker.position)] >= 6);
            pack.push_back(marker.position);
        }
        RC_ASSERT(packs.size() == 3U);
        for (const auto& [group, pack] : packs) RC_ASSERT(pack.size() >= 3U && pack.size() <= 5U);
    });
}

TEST(Encounters, GuardsStandOnTheWayToEachKey) {
    for (Seed seed = 0; seed < 15; ++seed) {
        const Dungeon map = populated(
            locked_halls(),
            {{.kind = "orc", .count = 2, .min_group = 2, .max_group = 4, .guards = "key"}}, seed);
        const std::vector<int> out = steps_avoiding(map, map.entrance().value(), secret_doors(map));
        std::map<int, int> farthest_from_a_key;
        for (const Marker& orc : map.markers()) {
            if (orc.kind != "orc") continue;
            const bool leads = !farthest_from_a_key.contains(orc.group.value());
            const std::vector<int> from_orc = plain_flood(map, orc.position).distances;
            int nearest = 1000;
            for (const Point key : markers_of(map, "key")) {
                const int gap = from_orc[index_of(map, key)];
                const bool on_the_way =
                    out[index_of(map, orc.position)] + gap == out[index_of(map, key)];
                if (on_the_way || !leads) nearest = std::min(nearest, gap);
            }
            EXPECT_LE(farthest_from_a_key[*orc.group] = nearest, 4) << seed;
        }
        EXPECT_EQ(farthest_from_a_key.size(), 2U);
    }
}

TEST(Encounters, AvoidableMarkersNeverBarTheWay) {
    int barred_without = 0;
    for (Seed seed = 0; seed < 20; ++seed) {
        for (const bool avoidable : {false, true}) {
            const Dungeon map = populated(locked_halls(),
                                          {{.kind = "trap", .count = 60, .avoidable = avoidable},
                                           {.kind = "key", .tag = "rusty", .count = 2}},
                                          seed);
            const std::vector<int> steps = steps_with_keys(map, markers_of(map, "trap"));
            std::vector<Point> goals = markers_of(map, "key");
            goals.push_back(map.exit().value());
            const bool barred = std::any_of(goals.begin(), goals.end(), [&](Point goal) {
                return steps[index_of(map, goal)] < 0;
            });
            EXPECT_FALSE(avoidable && barred) << seed;
            barred_without += barred ? 1 : 0;
        }
    }
    EXPECT_GT(barred_without, 10);
}

TEST(Encounters, KeepToTheLimitOfEachRoom) {
    Recipe recipe{
        50,
        36,
        Halls{},
        {Populate{
            {{.kind = "rat", .count = 3, .max_count = 500, .roles = {"normal"}, .max_per_room = 2}},
            0.5}}};
    const Dungeon map = *generate(recipe, 1);
    std::map<int, int> in_room;
    for (const Point rat : markers_of(map, "rat")) ++in_room[*map.room_at(rat)];
    EXPECT_GT(in_room.size(), 3U);
    EXPECT_THAT(in_room, testing::Each(testing::Pair(testing::_, 2)));
}

TEST(Encounters, RiseWithDepth) {
    const auto count_at = [](int depth, const Populate& options) {
        return generate({21, 21, Rooms{.min_room_size = 19}, {options}, depth}, 1)
            ->markers()
            .size();
    };
    const Populate counted{
        {{.kind = "rat", .count = 2, .max_count = 9, .min_depth = 1, .count_per_depth = 1.5}}, 0};
    EXPECT_EQ(count_at(1, counted), 2U);
    EXPECT_EQ(count_at(3, counted), 5U);
    EXPECT_EQ(count_at(1'000'000'000, counted), 9U);
    // The room has 361 tiles.
    const Populate drawn{.table = {{.kind = "rat"}}, .density = 0.1, .density_per_depth = 0.05};
    EXPECT_EQ(count_at(0, drawn), 36U);
    EXPECT_EQ(count_at(4, drawn), 108U);
}

TEST(Encounters, ThatCannotWorkAreRefused) {
    const auto with = [](Spawn row) { return halls_with({Populate{{std::move(row)}}}); };
    expect_refusal(with({.kind = "rat", .min_group = 4, .max_group = 2}),
                   "passes.0.table.0.max_group", "less than");
    expect_refusal(with({.kind = "key", .avoidable = true}), "passes.0.table.0.avoidable",
                   "not for keys");
    expect_refusal(with({.kind = "orc", .guards = "key", .avoidable = true}),
                   "passes.0.table.0.avoidable", "guard");
    expect_refusal({.layout = Caves{}, .passes = {Populate{{{.kind = "rat", .max_per_room = 1}}}}},
                   "passes.0.table.0.max_per_room", "no rooms");
    const Recipe unguarded{
        9, 9, Rooms{}, {Populate{{{.kind = "orc", .count = 1, .guards = "kye"}}}}};
    EXPECT_THAT(generate(unguarded, 1).error().message, testing::HasSubstr("kind \"kye\""));
}

}  // namespace
}  // namespace undercroft::test
