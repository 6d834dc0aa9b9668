#include <gmock/gmock.h>

#include "pipeline/diagnostics.hpp"
#include "support/oracle.hpp"
#include "support/recipes.hpp"

namespace undercroft::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const Recipe hopeless_caves{7, 7, Caves{.density = 0}};

TEST(Jobs, GiveTheSameMapAndTotalForAnyBudget) {
    for_all(200, [] {
        const Recipe recipe = pick_bare_recipe();
        const Seed seed = pick_seed();
        Job whole = *Job::begin(recipe, seed);
        whole.step(Job::unlimited);

        Job stepped = *Job::begin(recipe, seed);
        const int most = pick(1, pick(1, 3000));
        for (int turn = 0; stepped.status() == Status::pending; ++turn) {
            stepped.step(turn * 7 % (most + 1) + turn % 2);
        }
        RC_ASSERT(stepped.status() == whole.status());
        RC_ASSERT(stepped.work_done() == whole.work_done());
        RC_ASSERT(stepped.take() == whole.take());
    });
}

std::int64_t greatest_debt(const Recipe& recipe) {
    Job job = *Job::begin(recipe, 1);
    std::int64_t greatest = 0;
    // A step of one unit more than the debt does exactly one more piece.
    for (std::int64_t debt = 0; job.step(debt + 1) == Status::pending;) {
        debt = detail::Diagnostics::of(job).debt;
        greatest = std::max(greatest, debt);
    }
    EXPECT_EQ(job.status(), Status::ready);
    return greatest;
}

TEST(Jobs, OverspendByOnePieceThatDoesNotGrowWithTheMap) {
    const std::vector<Pass> passes{Shortcuts{}, Doors{}, Locks{1}, Populate{}};
    const std::vector<std::string> require{"loops>=0", "backtracking>=0"};
    for (const Layout& layout : {Layout{Rooms{}}, Layout{Caves{}}, Layout{Maze{}}, Layout{Halls{}},
                                 Layout{ClassicRooms{}}}) {
        for (const Point size : {Point{60, 40}, Point{3000, 30}, Point{30, 3000}}) {
            const std::int64_t debt = greatest_debt({size.x, size.y, layout, passes, {}, require});
            EXPECT_GT(debt, 0);
            EXPECT_LE(debt, 1024) << kind_name(layout) << " " << size.x << "x" << size.y;
        }
    }
}

TEST(Jobs, DoNotDisturbEachOther) {
    const std::vector<Recipe> recipes{{}, {.layout = Caves{}}, {.layout = Maze{}}, {}};
    std::vector<Job> jobs;
    jobs.reserve(recipes.size());
    for (const Recipe& recipe : recipes) jobs.push_back(*Job::begin(recipe, 11));
    for (bool busy = true; busy;) {
        busy = false;
        for (Job& job : jobs) busy |= job.step(37) == Status::pending;
    }
    for (std::size_t i = 0; i < jobs.size(); ++i) {
        EXPECT_EQ(jobs[i].take(), *generate(recipes[i], 11));
    }
}

std::vector<std::string_view> stages_of(const Recipe& recipe) {
    Job job = *Job::begin(recipe, 1);
    std::vector<std::string_view> names{stage_name(job.stage())};
    while (job.status() == Status::pending) {
        job.step(1);
        if (stage_name(job.stage()) != names.back()) names.push_back(stage_name(job.stage()));
    }
    return names;
}

TEST(Jobs, ShowEachStageInOrder) {
    EXPECT_THAT(stages_of({.layout = Rooms{.loops = true}}),
                ElementsAre("allocate", "split_rooms", "carve_rooms", "join_rooms", "add_loops",
                            "verify_connectivity", "select_endpoints", "complete"));
    EXPECT_THAT(stages_of({.layout = Maze{}}),
                ElementsAre("allocate", "carve_maze", "verify_connectivity", "select_endpoints",
                            "complete"));
    EXPECT_THAT(
        stages_of({.layout = Caves{}}),
        ElementsAre("allocate", "populate_caves", "smooth_caves", "label_components",
                    "connect_components", "verify_connectivity", "select_endpoints", "complete"));
    EXPECT_THAT(stages_of(hopeless_caves), testing::Contains("retry").Times(3));
}

TEST(Jobs, GiveTheirMapOnceAndItOutlivesThem) {
    std::optional<Dungeon> map;
    {
        Recipe recipe;
        Job job = *Job::begin(recipe, 3);
        recipe.width = 9;
        EXPECT_EQ(job.step(0), Status::pending);
        EXPECT_EQ(job.work_done(), 0);
        EXPECT_FALSE(job.take());
        Job moved = std::move(job);
        EXPECT_EQ(moved.step(Job::unlimited), Status::ready);
        map = moved.take();
        EXPECT_EQ(moved.step(Job::unlimited), Status::ready);
        EXPECT_FALSE(moved.take());
        EXPECT_EQ(moved.error(), nullptr);
    }
    EXPECT_EQ(map, *generate({}, 3));
}

TEST(Jobs, RefuseNegativeWorkAndGoOn) {
    Job job = *Job::begin({}, 3);
    job.step(50);
    EXPECT_EQ(job.step(-1), Status::failed);
    EXPECT_THAT(job.error()->message, HasSubstr("work: -1 is outside 0.."));
    EXPECT_EQ(job.status(), Status::pending);
    EXPECT_EQ(job.step(Job::unlimited), Status::ready);
    EXPECT_EQ(job.take(), *generate({}, 3));
}

TEST(Jobs, KeepTheirFailure) {
    Job job = *Job::begin(hopeless_caves, 10);
    for (int again = 0; again < 2; ++again) {
        EXPECT_EQ(job.step(Job::unlimited), Status::failed);
        EXPECT_EQ(job.attempt(), 4);
        EXPECT_EQ(job.error()->code, ErrorCode::unsatisfiable);
        EXPECT_THAT(job.error()->message, HasSubstr("raise density"));
        EXPECT_FALSE(job.take());
    }
}

}  // namespace
}  // namespace undercroft::test
