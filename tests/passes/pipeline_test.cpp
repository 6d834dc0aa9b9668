#include <numeric>

#include "core/shuffled.hpp"
#include "passes/levels.hpp"
#include "soak/judge.hpp"
#include "support/sanitizers.hpp"
#include "undercroft/io/recipes.hpp"

namespace undercroft::test {
namespace {

const std::vector<Pass> all_passes{Shortcuts{}, Doors{}, Locks{}, Populate{}};

TEST(Passes, AreRefusedOutOfOrder) {
    for (std::size_t early = 0; early < all_passes.size(); ++early) {
        for (std::size_t late = early + 1; late < all_passes.size(); ++late) {
            expect_refusal(halls_with({all_passes[late], all_passes[early]}), "passes.1",
                           std::string(kind_name(all_passes[early])) + " must come before");
        }
    }
}

TEST(Passes, DrawByKindAndOccurrenceAndNotByPosition) {
    const Populate rats{{{.kind = "rat", .count = 5}}, 0};
    const Dungeon alone = *generate(halls_with({Doors{}, rats}), 4);
    EXPECT_EQ(generate(halls_with({Shortcuts{0}, Doors{}, Locks{0}, rats}), 4)->checksum(),
              alone.checksum());
    const Populate nothing{{}, 0};
    EXPECT_EQ(generate(halls_with({Doors{}, rats, nothing}), 4)->checksum(), alone.checksum());
    EXPECT_NE(generate(halls_with({Doors{}, nothing, rats}), 4)->checksum(), alone.checksum());
}

std::vector<Stage> stages_passed(const Recipe& recipe, Seed seed) {
    Job job = *Job::begin(recipe, seed);
    std::vector<Stage> stages{job.stage()};
    while (job.step(1) == Status::pending) {
        if (job.stage() != stages.back()) stages.push_back(job.stage());
    }
    return stages;
}

TEST(Passes, ShowTheirStagesAndEndInTheProof) {
    const std::vector<Stage> stages = stages_passed(halls_with(all_passes), 1);
    const auto first = std::find(stages.begin(), stages.end(), Stage::add_shortcuts);
    ASSERT_GE(stages.end() - first, 5);
    EXPECT_THAT(std::vector(first, first + 5),
                testing::ElementsAre(Stage::add_shortcuts, Stage::place_doors, Stage::place_locks,
                                     Stage::place_markers, Stage::prove_playable));
}

TEST(Passes, RetryAloneBeforeTheLayoutAndLeaveNothingBehind) {
    // On an open square, a second orc fits only if the first fell near a corner. That is the chance
    // of one try, and a layout gets three.
    const Populate table{{{.kind = "rat", .count = 3}, {.kind = "orc", .count = 2, .spacing = 21}},
                         0};
    const Recipe recipe{21, 21, Rooms{.min_room_size = 19}, {table}};
    const Dungeon bare = *generate({21, 21, recipe.layout}, 0);
    const std::vector<Point> floor = walkable_tiles(bare);
    const auto has_far_tile = [](Point tile) {
        const int x = std::max(tile.x - 1, 19 - tile.x);
        const int y = std::max(tile.y - 1, 19 - tile.y);
        return x * x + y * y >= 21 * 21;
    };
    const double miss = 1 - static_cast<double>(std::ranges::count_if(floor, has_far_tile)) / 361;
    int first_layouts = 0;
    for (Seed seed = 0; seed < 400; ++seed) {
        const Dungeon map = *generate(recipe, seed);
        ASSERT_EQ(map.markers().size(), 5U);
        first_layouts += map.origin().value().attempt == 1 ? 1 : 0;
    }
    EXPECT_NEAR(first_layouts / 400.0, 1 - miss * miss * miss, 0.1);
}

TEST(Passes, GiveTheSameMapAndTotalForAnyBudget) {
    for_all(60, [] {
        Recipe recipe = pick_level();
        recipe.passes = {Shortcuts{}, Doors{}, Locks{1, static_cast<Keys>(pick(0, 1))}, Populate{}};
        const Seed seed = pick_seed();
        Job whole = *Job::begin(recipe, seed);
        RC_ASSERT(whole.step(Job::unlimited) == Status::ready);
        Job stepped = *Job::begin(recipe, seed);
        const int work = pick(1, pick(1, 500));
        while (stepped.step(work) == Status::pending) {
        }
        RC_ASSERT(stepped.work_done() == whole.work_done());
        RC_ASSERT(stepped.take() == whole.take());
    });
}

TEST(Passes, WorkGrowsLinearly) {
    for (const Layout& layout : {Layout{Halls{}}, Layout{Maze{.loops = true}}, Layout{Rooms{}}}) {
        const auto work_per_tile = [&layout](int side) {
            Job job =
                *Job::begin({side,
                             side,
                             layout,
                             {Shortcuts{1'000'000}, Doors{}, Locks{12, Keys::small}, Populate{}}},
                            1);
            EXPECT_EQ(job.step(Job::unlimited), Status::ready);
            return job.work_done() / (side * side);
        };
        EXPECT_LE(work_per_tile(512), work_per_tile(128) * 3 / 2) << kind_name(layout);
    }
}

TEST(Passes, ShortcutsAndDoorsNeverFailOnDefaultHalls) {
    for_all(300, [] {
        Recipe recipe{
            pick(15, pick(15, 60)), pick(15, pick(15, 60)), Halls{}, {Shortcuts{}, Doors{}}};
        if (pick(0, 1) == 0) recipe.depth = pick(0, 99);
        RC_ASSERT(map_fault(*generate(recipe, pick_seed()), recipe) == "");
    });
}

TEST(Presets, SucceedOnEverySeedAndDepth) {
    const int seeds = is_sanitized ? 40 : 200;  // 40 reach each depth once.
    for (const io::Preset& preset : io::presets()) {
        Recipe recipe = *io::preset_recipe(preset.name);
        const int depths = recipe.floors.empty() ? 20 : static_cast<int>(recipe.floors.size());
        for (int seed = 0; seed < seeds; ++seed) {
            recipe.depth = seed % 2 == 0 ? std::nullopt : std::optional(seed / 2 % depths);
            const Result<Dungeon> map = generate(recipe, seed);
            ASSERT_TRUE(map) << preset.name << " " << seed << ": " << map.error().message;
            if (seed < 12) {
                const Recipe own =
                    recipe.floors.empty() ? recipe : floor_recipe(recipe, recipe.depth.value_or(0));
                ASSERT_EQ(map_fault(*map, own), "") << preset.name << " " << seed;
            }
        }
    }
}

TEST(Shuffled, DealsEachNumberOnce) {
    detail::Random random(1);
    for (int count = 0; count < 300; ++count) {
        std::vector<int> dealt;
        for (detail::Shuffled order(count, random); !order.empty();) dealt.push_back(order.deal());
        std::vector<int> all(static_cast<std::size_t>(count));
        std::iota(all.begin(), all.end(), 0);
        ASSERT_TRUE(count < 10 || dealt != all);
        std::sort(dealt.begin(), dealt.end());
        ASSERT_EQ(dealt, all);
    }
}

TEST(Shuffled, AnyNumberMayComeFirst) {
    detail::Random random(1);
    for (const int count : {2, 3, 5, 8, 21, 100}) {
        std::vector<int> firsts(static_cast<std::size_t>(count));
        for (int i = 0; i < 400 * count; ++i) ++firsts[detail::Shuffled(count, random).deal()];
        EXPECT_THAT(firsts, testing::Each(testing::AllOf(testing::Gt(300), testing::Lt(500))));
    }
}

}  // namespace
}  // namespace undercroft::test
