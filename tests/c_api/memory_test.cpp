// Running out of memory, at each allocation in turn. Replacing `operator new` reaches into a shared
// library only on Linux.
#ifdef __linux__

#include <gtest/gtest.h>

#include <string>
#include <utility>

#include "c_api/owned.hpp"
#include "support/allocations.hpp"

namespace c_memory_test {

using undercroft::test::allocations_left;
using undercroft::test::live_allocations;

/// Fails each allocation of `make` in turn, until a call has none left to fail.
template <class Make>
void expect_errors_then(const std::string& checksum, Make make) {
    for (int allowed = 0;; ++allowed) {
        const long live = live_allocations;
        allocations_left = allowed;
        auto dungeon = own(make());
        const bool starved = std::exchange(allocations_left, -1) < 0;
        if (!starved) {
            EXPECT_GT(allowed, 5);
            EXPECT_EQ(uc_dungeon_checksum(dungeon.get()), checksum);
            return;
        }
        const uc_error* error = uc_dungeon_error(dungeon.get());
        ASSERT_NE(error, nullptr) << allowed;
        ASSERT_EQ(error->code, UC_OUT_OF_MEMORY) << allowed << ": " << error->message;
        dungeon.reset();
        ASSERT_EQ(live_allocations, live) << allowed;
    }
}

TEST(CApi, ReportsRunningOutOfMemory) {
    const auto recipe = own(uc_read_recipe(R"({"width": 30, "height": 20})"));
    const std::string checksum = uc_dungeon_checksum(own(uc_generate(recipe.get(), 3)).get());
    expect_errors_then(checksum, [&] { return uc_generate(recipe.get(), 3); });
    expect_errors_then(checksum, [&] {
        const auto job = own(uc_job_begin(recipe.get(), 3));
        while (uc_job_step(job.get(), 50) == UC_PENDING) {
        }
        return uc_job_take(job.get());
    });
}

}  // namespace c_memory_test

#endif
