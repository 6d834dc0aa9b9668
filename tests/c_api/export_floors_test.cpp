#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <undercroft.h>

#include <array>
#include <string>

#include "c_api/owned.hpp"

namespace c_export_floors_test {

TEST(CExportFloors, GoIntoOneFile) {
    const auto recipe = own(uc_read_recipe("{}"));
    const auto upper = own(uc_generate(recipe.get(), 1));
    const auto lower = own(uc_generate(recipe.get(), 2));
    const auto failed = own(uc_read_map(nullptr, 0));
    const std::array<const uc_dungeon*, 3> floors{upper.get(), lower.get(), failed.get()};
    const auto written = [](const uc_dungeon* const* maps, int count, const char* format) {
        const auto files = own(uc_export_floors(maps, count, format, nullptr, nullptr, 0));
        const uc_error* error = uc_files_error(files.get());
        return std::string(error != nullptr ? error->message : uc_files_data(files.get(), 0));
    };
    EXPECT_EQ(written(floors.data(), 2, "checksum"), std::string("1 ") +
                                                         uc_dungeon_checksum(upper.get()) + "\n2 " +
                                                         uc_dungeon_checksum(lower.get()) + "\n");
    EXPECT_THAT(written(floors.data(), 2, "png"), testing::HasSubstr("holds one floor"));
    EXPECT_EQ(written(floors.data(), 3, "html"), uc_dungeon_error(failed.get())->message);
    EXPECT_THAT(written(floors.data(), -1, "html"), testing::HasSubstr("none to write"));
    EXPECT_EQ(written(nullptr, 2, "html"), "the array of floors is NULL");
}

}  // namespace c_export_floors_test
