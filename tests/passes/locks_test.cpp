#include "passes/levels.hpp"
#include "soak/judge.hpp"

namespace undercroft::test {
namespace {

using testing::HasSubstr;

constexpr std::array both_kinds{Keys::unique, Keys::small};

std::vector<Point> doors_locked_by(const Dungeon& map, std::string_view tag) {
    return doors_where(map, [tag](const Door& door) { return door.key == tag; });
}

TEST(Locks, MakeASoundPuzzleOnEveryLayout) {
    for_all(200, [] {
        Recipe recipe = pick_level();
        recipe.passes = {Shortcuts{pick(0, 30), pick(1, 30)},
                         Doors{pick(0, 2) / 2.0, pick(0, 4) / 4.0},
                         Locks{pick(0, 4), both_kinds[pick(0, 1)]}};
        if (pick(0, 2) == 0) recipe.passes.emplace_back(Locks{pick(1, 3), both_kinds[pick(0, 1)]});
        Job job = *Job::begin(recipe, pick_seed());
        // A new attempt would hide a mistake that the proof caught.
        while (job.status() == Status::pending && job.stage() != Stage::prove_playable)
            job.step(50);
        const int attempt = job.attempt();
        job.step(Job::unlimited);
        RC_ASSERT(job.attempt() == attempt);
        const std::optional<Dungeon> map = job.take();
        if (!map) {
            RC_ASSERT(job.error()->path == "passes.2.count");
            RC_ASSERT(kind_name(recipe.layout).find("cave") != std::string_view::npos);
            return;
        }
        RC_ASSERT(map_fault(*map, recipe) == "");
        // Stronger than withholding its key: each colour bars the way even if all others are open.
        for (const Marker& key : map->markers()) {
            const auto steps =
                steps_avoiding(*map, map->entrance().value(), doors_locked_by(*map, key.tag));
            RC_ASSERT(steps[index_of(*map, map->exit().value())] == -1);
        }
    });
}

TEST(Locks, FitTheNarrowsOfCaves) {
    const Recipe recipe{.layout = Caves{}, .passes = {Locks{}}};
    for (Seed seed = 0; seed < 10; ++seed)
        EXPECT_EQ(map_fault(*generate(recipe, seed), recipe), "");
}

TEST(Locks, NoPlayerWhoTriesEverythingGetsStuck) {
    for (Seed seed = 0; seed < 8; ++seed) {
        const Recipe recipe{36,
                            24,
                            Halls{.max_room_size = 6},
                            {Shortcuts{4, 8}, Doors{0.5, 0.3}, Locks{3, both_kinds[seed % 2]}}};
        const Dungeon map = *generate(recipe, seed);
        ASSERT_LE(map.doors().size(), 32U);
        EXPECT_EQ(ExhaustivePlayer(map).verdict(), Verdict::playable) << sketch(map);
    }
}

TEST(Locks, ThreeOfEitherKindFitHallsAndMazesWithoutANewLayout) {
    for (const Keys keys : both_kinds) {
        for (Recipe recipe : {halls_with({Shortcuts{}, Doors{}}), Recipe{41, 31, Maze{}}}) {
            recipe.passes.emplace_back(Locks{3, keys});
            for (Seed seed = 0; seed < 500; ++seed) {
                const Dungeon map = *generate(recipe, seed);
                ASSERT_EQ(map.origin().value().attempt, 1) << seed;
                if (seed < 10) {
                    ASSERT_EQ(map_fault(map, recipe), "");
                }
            }
        }
    }
}

TEST(Locks, TwelveHaveTheTwelveColoursOrTwelveDoors) {
    for (const Keys keys : both_kinds) {
        const Recipe recipe = halls_with({Shortcuts{}, Doors{}, Locks{12, keys}});
        const Dungeon map = *generate(recipe, 1);
        EXPECT_EQ(map_fault(map, recipe), "");
        for (std::size_t i = 0; i < key_colors.size(); ++i) {
            EXPECT_EQ(map.markers()[i].tag, keys == Keys::small ? small_key : key_colors[i]);
        }
    }
}

TEST(Locks, ALoopPastAColourGetsADoorAndALoopPastASmallLockIsWalledUp) {
    int extra_doors = 0;
    int walled = 0;
    for (Seed seed = 0; seed < 15; ++seed) {
        Recipe recipe{.layout = Halls{.corridor_width = 1 + static_cast<int>(seed % 3)}};
        const Dungeon bare = *generate(recipe, seed);
        recipe.passes = {Shortcuts{30, 10}, Doors{1, 0.5}};
        const Dungeon looped = *generate(recipe, seed);
        recipe.passes.emplace_back(Locks{1, Keys::unique});
        const Dungeon coloured = *generate(recipe, seed);
        EXPECT_EQ(walkable_tiles(coloured), walkable_tiles(looped));
        extra_doors += static_cast<int>(doors_locked_by(coloured, "red").size()) - 1;

        recipe.passes.back() = Locks{2, Keys::small};
        const Dungeon small = *generate(recipe, seed);
        EXPECT_EQ(map_fault(small, recipe), "");
        walled += walkable_tiles(small) != walkable_tiles(looped) ? 1 : 0;
        for (const Point tile : walkable_tiles(bare))
            ASSERT_TRUE(walkable(small, tile)) << "only shortcuts may go";
    }
    EXPECT_GE(extra_doors, 5);
    EXPECT_GE(walled, 5);
}

TEST(Locks, KeysLieOffTheMainPath) {
    for (const Keys kind : both_kinds) {
        for (Recipe recipe : {halls_with({Shortcuts{}, Doors{}}), Recipe{41, 31, Maze{}}}) {
            recipe.passes.emplace_back(Locks{3, kind});
            int on_the_way = 0;
            for (Seed seed = 0; seed < 30; ++seed) {
                const Dungeon map = *generate(recipe, seed);
                const auto there = steps_avoiding(map, map.entrance().value(), secret_doors(map));
                const auto back = steps_avoiding(map, map.exit().value(), secret_doors(map));
                const int shortest = there[index_of(map, map.exit().value())];
                const std::vector<std::int32_t> rooms = map.room_grid();
                for (const Point key : markers_of(map, key_kind)) {
                    const auto passes_it = [&](Point tile) {
                        const int at = index_of(map, tile);
                        return there[at] + back[at] == shortest &&
                               (tile == key || (!rooms.empty() && rooms[at] != no_room &&
                                                rooms[at] == rooms[index_of(map, key)]));
                    };
                    on_the_way += std::ranges::any_of(walkable_tiles(map), passes_it) ? 1 : 0;
                }
            }
            EXPECT_LE(on_the_way, 2) << "of 90 keys on " << kind_name(recipe.layout);
        }
    }
}

TEST(Locks, AThirdOfTheSmallOnesGuardSideRooms) {
    int optional = 0;
    for (Seed seed = 0; seed < 10; ++seed) {
        const Dungeon map = *generate(halls_with({Locks{3, Keys::small}}), seed);
        for (const Point door : doors_locked_by(map, small_key)) {
            optional += steps_avoiding(map, map.entrance().value(),
                                       {door})[index_of(map, map.exit().value())] > 0
                            ? 1
                            : 0;
        }
    }
    EXPECT_EQ(optional, 10);
}

TEST(Locks, AMapWithNoNarrowPlaceSaysWhatToLoosen) {
    const Result<Dungeon> map = generate({20, 20, Caves{.density = 1}, {Doors{}, Locks{1}}}, 1);
    ASSERT_FALSE(map);
    EXPECT_EQ(map.error().code, ErrorCode::unsatisfiable);
    EXPECT_EQ(map.error().path, "passes.1.count");
    EXPECT_THAT(map.error().message,
                testing::AllOf(HasSubstr("lower count"), HasSubstr("attempts")));
}

TEST(Locks, RefuseTooManyAndKeysFromElsewhere) {
    expect_refusal(halls_with({Locks{13}}), "passes.0.count", "0..12");
    expect_refusal(halls_with({Locks{7}, Locks{6, Keys::small}}), "passes.0.count", "13 locks");
    const Populate blue{{{.kind = "key", .tag = "blue"}}};
    EXPECT_TRUE(validate(halls_with({Locks{1}, blue})));
    expect_refusal(halls_with({Locks{2}, blue}), "passes.0.keys", "\"blue\"");
    Prefab cell = drawn_cell();
    cell.legend[0].tag = small_key;
    expect_refusal({.layout = Halls{.prefabs = {cell}}, .passes = {Locks{1, Keys::small}}},
                   "passes.0.keys", "\"cell\"");
}

}  // namespace
}  // namespace undercroft::test
