#include "passes/levels.hpp"
#include "soak/judge.hpp"

namespace undercroft::test {
namespace {

Recipe table_on_halls(std::vector<Spawn> table, double density = 0.02) {
    return halls_with({Populate{std::move(table), density}});
}

Spawn pick_spawn(int number, bool has_rooms) {
    Spawn spawn{.kind = pick(0, 1) == 0 ? "monster" : "treasure",
                .tag = std::to_string(number),
                .weight = pick(0, 5)};
    if (pick(0, 1) == 0) spawn.count = pick(0, 3);
    if (pick(0, 1) == 0) spawn.max_count = pick(3, 9);
    if (pick(0, 2) == 0) spawn.roles = {"corridor"};
    if (has_rooms && pick(0, 2) == 0) spawn.roles = {"normal", "exit", "treasure"};
    spawn.min_distance = pick(0, 15);
    spawn.spacing = pick(0, spawn.count ? 5 : pick(0, 3) * pick(0, 3) * 9);
    if (pick(0, 3) == 0) spawn.min_depth = pick(0, 5);
    if (pick(0, 2) == 0) spawn.max_depth = pick(5, 7);
    return spawn;
}

TEST(Populate, ObeysEveryColumnOfTheTable) {
    std::size_t seen = 0;
    for_all(150, [&seen] {
        Recipe recipe = pick_level();
        const bool has_rooms = !generate(recipe, 1)->rooms().empty();
        Populate options{{}, pick(0, pick(0, 20)) / 20.0};
        for (int row = pick(0, 4); row > 0; --row)
            options.table.push_back(pick_spawn(row, has_rooms));
        recipe.passes = {Doors{}, Locks{has_rooms ? pick(0, 1) : 0}, options};
        const Dungeon map = *generate(recipe, pick_seed());
        RC_ASSERT(markers_fault(map, recipe) == "");
        seen += map.markers().size();
    });
    EXPECT_GT(seen, 2000U);
}

TEST(Populate, DrawsTheDensityByWeight) {
    const Dungeon map = *generate(table_on_halls({{.kind = "rat", .weight = 3},
                                                  {.kind = "bat"},
                                                  {.kind = "none", .weight = 0},
                                                  {.kind = "few", .weight = 100, .max_count = 4}},
                                                 0.5),
                                  1);
    const auto floor = static_cast<double>(walkable_tiles(map).size());
    EXPECT_NEAR(static_cast<double>(map.markers().size()), floor / 2, 0.5);
    EXPECT_NEAR(static_cast<double>(markers_of(map, "rat").size()), floor * 3 / 8, floor / 40);
    EXPECT_EQ(markers_of(map, "few").size(), 4U);
    EXPECT_TRUE(markers_of(map, "none").empty());
}

TEST(Populate, CanUseEveryTileThatTheRulesAllow) {
    Recipe recipe =
        halls_with({Doors{}, Locks{}, Populate{{{.kind = "moss", .min_distance = 30}}, 1}});
    const Dungeon map = *generate(recipe, 1);
    const std::vector<int> steps = plain_flood(map, map.entrance().value()).distances;
    const std::vector<Point> keys = markers_of(map, key_kind);
    const auto is_free = [&](Point tile) {
        return *map.tile(tile) == Tile::floor && steps[index_of(map, tile)] >= 30 &&
               tile != map.exit() && std::count(keys.begin(), keys.end(), tile) == 0;
    };
    EXPECT_EQ(std::ssize(markers_of(map, "moss")),
              std::ranges::count_if(walkable_tiles(map), is_free));
    EXPECT_EQ(markers_fault(map, recipe), "");
}

TEST(Populate, LeavesNoGapThatSpacingWouldAllow) {
    for (const int spacing : {2, 5, 13, 60, 10'000}) {
        const Recipe recipe = table_on_halls({{.kind = "torch", .spacing = spacing}}, 1);
        const Dungeon map = *generate(recipe, spacing);
        EXPECT_EQ(markers_fault(map, recipe), "");
        for (const Point tile : walkable_tiles(map)) {
            const auto is_near = [tile, spacing](const Marker& marker) {
                const Point gap = marker.position - tile;
                return gap.x * gap.x + gap.y * gap.y < spacing * spacing;
            };
            ASSERT_TRUE(tile == map.entrance() || tile == map.exit() ||
                        std::ranges::any_of(map.markers(), is_near));
        }
    }
}

TEST(Populate, FindsDrawnRoomsByRoleAndSparesTheirMarkers) {
    const Recipe recipe{.layout = Halls{.prefabs = {drawn_cell()}},
                        .passes = {Populate{{{.kind = "rat", .count = 7, .roles = {"jail"}}}, 0}}};
    const Dungeon map = *generate(recipe, 1);
    EXPECT_EQ(map.markers().size(), 9U);
    for (const Marker& marker : map.markers())
        EXPECT_EQ(map.rooms()[*map.room_at(marker.position)].name, "cell");
    EXPECT_EQ(markers_fault(map, recipe), "");
}

/// Out of the markers of a kind, on twenty maps.
template <class Judge>
double share_where(const Recipe& recipe, std::string_view kind, Judge judge_for) {
    int hits = 0;
    int all = 0;
    for (Seed seed = 0; seed < 20; ++seed) {
        const Dungeon map = *generate(recipe, seed);
        const auto holds = judge_for(map);
        for (const Point tile : markers_of(map, kind)) {
            ++all;
            hits += holds(tile) ? 1 : 0;
        }
    }
    return static_cast<double>(hits) / all;
}

TEST(Populate, TreasureFavoursDeadEndsAndSecretRooms) {
    const Populate table{{{.kind = "treasure", .count = 6},
                          {.kind = "monster", .count = 6},
                          {.kind = "shy", .count = 6, .placement = Placement::hidden}},
                         0};
    const Recipe maze{41, 31, Maze{}, {table}};
    const auto dead_ends = [](const Dungeon& map) {
        return [map](Point tile) { return open_sides(map, tile) == 1; };
    };
    EXPECT_GT(share_where(maze, "treasure", dead_ends), 0.8);
    EXPECT_GT(share_where(maze, "shy", dead_ends), 0.8);
    EXPECT_LT(share_where(maze, "monster", dead_ends), 0.15);
    const Populate scattered{{{.kind = "treasure", .count = 6, .placement = Placement::anywhere}},
                             0};
    EXPECT_LT(share_where({41, 31, Maze{}, {scattered}}, "treasure", dead_ends), 0.15);

    const Recipe halls = halls_with({Doors{}, table});
    const auto secret_places = [](const Dungeon& map) {
        return [map, steps = steps_avoiding(map, map.entrance().value(), secret_doors(map))](
                   Point tile) { return steps[index_of(map, tile)] < 0; };
    };
    EXPECT_GT(share_where(halls, "treasure", secret_places),
              2.5 * share_where(halls, "monster", secret_places));
}

TEST(Populate, NoSecretRoomOrTreasureRoomStaysEmptyWhileThereIsTreasure) {
    for (Seed seed = 0; seed < 20; ++seed) {
        const Dungeon map = *generate(
            halls_with({Doors{}, Populate{{{.kind = "treasure", .count = 14}}, 0}}), seed);
        const std::vector<int> steps =
            steps_avoiding(map, map.entrance().value(), secret_doors(map));
        for (int i = 0; i < std::ssize(map.rooms()); ++i) {
            const Room& room = map.rooms()[i];
            if (room.role != "treasure" && steps[index_of(map, room.center)] >= 0) continue;
            const auto is_inside = [&](const Marker& marker) {
                return *map.room_at(marker.position) == i;
            };
            EXPECT_TRUE(std::ranges::any_of(map.markers(), is_inside)) << seed;
        }
    }
}

TEST(Populate, ALockedSideRoomIsTheFirstToGetTreasure) {
    int rewarded = 0;
    for (Seed seed = 0; seed < 30; ++seed) {
        const Populate one{{{.kind = "treasure", .count = 1}}, 0};
        const Dungeon map = *generate(halls_with({Locks{3, Keys::small}, one}), seed);
        const int room = *map.room_at(map.markers().back().position);
        const auto leads_there = [&](const Door& door) {
            return std::ranges::any_of(north_east_south_west, [&](Point step) {
                return *map.room_at(door.position + step) == room;
            });
        };
        rewarded += room != no_room && !doors_where(map, leads_there).empty() ? 1 : 0;
    }
    EXPECT_GE(rewarded, 24);
}

TEST(Populate, ACountThatCannotFitSaysWhatToLoosen) {
    Recipe recipe =
        table_on_halls({{.kind = "rat", .count = 2}, {.kind = "orc", .count = 2, .spacing = 99}});
    recipe.width = recipe.height = 20;
    const Result<Dungeon> map = generate(recipe, 1);
    ASSERT_FALSE(map);
    EXPECT_EQ(map.error().code, ErrorCode::unsatisfiable);
    EXPECT_THAT(
        map.error().message,
        testing::StartsWith(
            "passes.0.table.1.count: there is space for 1 of 2 markers; lower count, spacing"));
}

TEST(Populate, RefusesRowsThatCanNeverWork) {
    const auto refuses = [](const Spawn& row, const std::string& option, const std::string& words) {
        expect_refusal(table_on_halls({{.kind = "rat"}, row}), "passes.0.table.1." + option, words);
    };
    refuses({}, "kind", "missing");
    refuses({.kind = "orc", .count = 4001}, "count", "80x50");
    refuses({.kind = "orc", .count = 3, .max_count = 2}, "max_count", "less than count");
    refuses({.kind = "orc", .min_depth = 3, .max_depth = 2}, "max_depth", "less than min_depth");
    refuses({.kind = "orc", .roles = {"normal", "tresure"}}, "roles",
            "\"tresure\"; its roles are corridor");
    refuses({.kind = "orc", .roles = {"exit", "exit"}}, "roles", "twice");
    refuses({.kind = "orc", .roles = {"boss"}}, "roles", "no room with such a role");
    expect_refusal(
        {.layout = Caves{}, .passes = {Populate{{{.kind = "orc", .roles = {"normal"}}}}}},
        "passes.0.table.0.roles", "caves");
}

}  // namespace
}  // namespace undercroft::test
