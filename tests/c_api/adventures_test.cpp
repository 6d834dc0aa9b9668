// Recipes with floors in the C interface.

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <undercroft.h>

#include <array>

#include "c_api/owned.hpp"

namespace c_adventures_test {

using testing::HasSubstr;

TEST(CAdventures, FloorsAreMadeOneByOneAndCheckedTogether) {
    const auto recipe = own(uc_read_recipe(R"({"width": 40, "height": 30, "floors": [{}, {}],
        "layout": {"kind": "halls"},
        "passes": [{"kind": "locks", "count": 0, "carried": [{"tag": "skull"}]}]})"));
    ASSERT_EQ(uc_recipe_floor_count(recipe.get()), 2);
    const auto first = own(uc_generate(own(uc_recipe_at_depth(recipe.get(), 0)).get(), 7));
    const auto last = own(uc_generate(own(uc_recipe_at_depth(recipe.get(), 1)).get(), 7));
    EXPECT_EQ(uc_dungeon_is_last_floor(first.get()), 0);
    EXPECT_EQ(uc_dungeon_is_last_floor(last.get()), 1);

    const std::array<const uc_dungeon*, 2> floors{first.get(), last.get()};
    EXPECT_THAT(uc_text_data(own(uc_check_floors(floors.data(), 2, nullptr)).get()),
                HasSubstr(R"("reason":null,"carried":[{"tag":"skull")"));
    EXPECT_THAT(uc_text_data(own(uc_check_floors(&floors[1], 1, nullptr)).get()),
                HasSubstr(R"({"passed":false)"));

    EXPECT_NE(uc_recipe_error(own(uc_recipe_at_depth(recipe.get(), 2)).get()), nullptr);
    EXPECT_NE(uc_text_error(own(uc_check_floors(nullptr, 2, nullptr)).get()), nullptr);
    EXPECT_EQ(uc_recipe_floor_count(nullptr), 0);
    EXPECT_EQ(uc_dungeon_is_last_floor(nullptr), 0);
}

}  // namespace c_adventures_test
