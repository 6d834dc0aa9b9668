#include <gtest/gtest.h>
#include <undercroft.h>

#include <string>

#include "c_api/owned.hpp"

namespace c_reroll_test {

TEST(CReroll, IsARecipeThatChangesOnlyItsArea) {
    const auto before = own(uc_generate(own(uc_preset_recipe("crypt")).get(), 7));
    const auto recipe =
        own(uc_reroll_recipe(before.get(), R"({"area": {"x": 0, "y": 0, "w": 40, "h": 50}})"));
    const auto after = own(uc_generate(recipe.get(), 1));
    ASSERT_EQ(uc_dungeon_error(after.get()), nullptr);
    int changed = 0;
    for (int i = 0; i < 80 * 50; ++i) {
        if (uc_dungeon_tiles(after.get())[i] == uc_dungeon_tiles(before.get())[i]) continue;
        EXPECT_LT(i % 80, 40);
        ++changed;
    }
    EXPECT_GT(changed, 100);
}

TEST(CReroll, PassesErrorsOn) {
    const auto map = own(uc_generate(own(uc_preset_recipe("crypt")).get(), 7));
    for (const char* options : {R"({"rooms": [999]})", "{}", static_cast<const char*>(nullptr)})
        EXPECT_NE(uc_recipe_error(own(uc_reroll_recipe(map.get(), options)).get()), nullptr);
    EXPECT_NE(uc_recipe_error(own(uc_reroll_recipe(nullptr, "{}")).get()), nullptr);
}

}  // namespace c_reroll_test
