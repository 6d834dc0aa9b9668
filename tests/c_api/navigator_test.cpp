#include <gtest/gtest.h>
#include <undercroft.h>

#include <array>

#include "c_api/owned.hpp"

namespace c_navigator_test {

/// Its dungeon is freed first.
Owned<uc_navigator> locked_corridor() {
    const std::array<uint8_t, 4> tiles{UC_FLOOR, UC_FLOOR, UC_DOOR, UC_FLOOR};
    const auto map = own(uc_dungeon_from_parts(
        4, 1, tiles.data(), nullptr, nullptr,
        R"({"doors": [{"x": 2, "y": 0, "key": "small"}], "markers": [{"x": 1, "y": 0, "kind": "rat"}]})"));
    return own(uc_navigator_new(map.get()));
}

TEST(CNavigator, KeepsDoorsAndKeys) {
    const auto owned = locked_corridor();
    uc_navigator* play = owned.get();
    uc_tile_list list{};
    EXPECT_EQ(uc_navigator_find_path(play, 0, 0, 3, 0, 0, UC_MAX_TRAVEL_COST, &list), 0);
    EXPECT_EQ(uc_navigator_field_of_view(play, 0, 0, UC_MAX_SIGHT_RADIUS, &list), 3);
    EXPECT_EQ(uc_navigator_is_visible(play, 3, 0), 0);
    EXPECT_EQ(uc_navigator_add_key(play, "small", 1), 1);
    ASSERT_EQ(uc_navigator_find_path(play, 0, 0, 3, 0, 0, UC_MAX_TRAVEL_COST, &list), 4);
    EXPECT_EQ(list.tiles[3].x, 3);
    EXPECT_EQ(list.costs[3], 3);
    EXPECT_EQ(uc_navigator_can_step(play, 1, 0, 2, 0, UC_USES_NO_KEYS), 0);
    EXPECT_EQ(uc_navigator_step(play, 1, 0, 2, 0, 0), 1);
    EXPECT_EQ(uc_navigator_key_count(play, "small"), 0);
    EXPECT_EQ(uc_navigator_line_of_sight(play, 0, 0, 3, 0), 1);

    uc_tile_info info{};
    ASSERT_EQ(uc_navigator_at(play, 2, 0, &info), 0);
    EXPECT_EQ(info.door_state, UC_DOOR_OPEN);
    ASSERT_EQ(uc_navigator_set_blocked(play, 1, 0, 1), 0);
    ASSERT_EQ(uc_navigator_at(play, 1, 0, &info), 0);
    EXPECT_TRUE(info.blocked == 1 && info.door == -1 && info.marker_count == 1);

    const uc_point goal{3, 0};
    uc_point next{};
    EXPECT_EQ(uc_navigator_distance_field(play, &goal, 1, UC_OPENS_NO_DOORS, 9, nullptr), 3);
    EXPECT_EQ(uc_navigator_distance(play, 0, 0), -1);
    ASSERT_EQ(uc_navigator_next_step(play, 1, 0, &next), 1);
    EXPECT_EQ(next.x, 2);
}

TEST(CNavigator, AFailedCallSaysWhyAndSpoilsNothing) {
    const auto play = locked_corridor();
    EXPECT_EQ(uc_navigator_set_door(play.get(), 0, 0, UC_DOOR_HIDDEN), -1);
    EXPECT_STREQ(uc_navigator_error(play.get())->path, "tile");
    EXPECT_EQ(uc_navigator_add_key(play.get(), nullptr, 1), -1);
    EXPECT_EQ(uc_navigator_set_door(play.get(), 2, 0, UC_DOOR_HIDDEN), 0);
    EXPECT_EQ(uc_navigator_error(play.get()), nullptr);

    const auto failed = own(uc_navigator_new(nullptr));
    EXPECT_EQ(uc_navigator_step(failed.get(), 0, 0, 1, 0, 0), -1);
    EXPECT_NE(uc_navigator_error(failed.get()), nullptr);
}

}  // namespace c_navigator_test
