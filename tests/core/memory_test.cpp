#include <gtest/gtest.h>

#include "pipeline/diagnostics.hpp"
#include "support/allocations.hpp"
#include "undercroft/undercroft.hpp"

namespace undercroft::test {
namespace {

std::vector<Recipe> small_recipes() {
    return {{13, 17, Rooms{.loops = true}},
            {15, 11, Caves{}},
            {9, 9, Maze{.loops = true}},
            {7, 7, Caves{.density = 0}},
            {.width = 15, .height = 15, .layout = Halls{}, .depth = 2},
            {16, 20, Classic{}},
            {10, 10, ClassicCave{}},
            {.width = 20,
             .height = 15,
             .layout = Halls{.prefabs = {{.name = "a shrine with a long name",
                                          .rows = {"#+#", "+A+", "#+#"},
                                          .legend = {{"A", "altar"}}}}},
             .passes = {Shortcuts{.min_saving = 4}, Doors{}, Locks{1}, Populate{}},
             .require = {"walkthrough_length>=1"}},
            {11, 9, Maze{.loops = true}, {Doors{.secret = 0.5}, Locks{2, Keys::small}}}};
}

TEST(Memory, CancellingAtAnyStepFreesEverything) {
    for (const Recipe& recipe : small_recipes()) {
        const long before = live_allocations;
        // A job pauses only between pieces of work, so one more than is owed finds the next pause.
        for (std::int64_t work = 0; work >= 0;) {
            {
                Job job = *Job::begin(recipe, 1);
                const bool pending = job.step(work) == Status::pending;
                work = pending ? work + detail::Diagnostics::of(job).debt + 1 : -1;
            }
            ASSERT_EQ(live_allocations, before) << "before " << work << " units";
        }
    }
}

TEST(Memory, RunningOutAtAnyAllocationThrowsAndFreesEverything) {
    for (const Recipe& recipe : small_recipes()) {
        const long before = live_allocations;
        for (long allowed = 0, ran_out = 1; ran_out != 0; ++allowed) {
            Job job = *Job::begin(recipe, 1);
            allocations_left = allowed;
            bool threw = false;
            try {
                job.step(Job::unlimited);
            } catch (const std::bad_alloc&) {
                threw = true;
            }
            ran_out = std::exchange(allocations_left, -1) < 0 ? 1 : 0;
            ASSERT_EQ(threw, ran_out != 0);
            if (!threw) continue;
            ASSERT_EQ(job.step(Job::unlimited), Status::failed);
            ASSERT_FALSE(job.take());
        }
        EXPECT_EQ(live_allocations, before);
    }
}

TEST(Memory, UnsmoothedCavesDoNotKeepEveryBridge) {
    bytes_allocated = 0;
    ASSERT_TRUE(generate({512, 512, Caves{.density = 0.4, .smoothing = 0}}, 1));
    EXPECT_LE(bytes_allocated, 16U * 512 * 512);
}

}  // namespace
}  // namespace undercroft::test
