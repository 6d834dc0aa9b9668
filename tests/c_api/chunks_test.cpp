#include <gtest/gtest.h>
#include <undercroft.h>

#include <array>

#include "c_api/owned.hpp"

namespace c_chunks_test {

TEST(CChunks, HaveAPlaceAndOpeningsAndAreJoined) {
    const auto world = own(uc_preset_recipe("underworld"));
    const auto west = own(uc_generate(own(uc_recipe_at_chunk(world.get(), -1, 5)).get(), 7));
    const auto east = own(uc_generate(own(uc_recipe_at_chunk(world.get(), 0, 5)).get(), 7));
    uc_chunk chunk{};
    ASSERT_TRUE(uc_dungeon_chunk(west.get(), &chunk));
    EXPECT_EQ(chunk.origin_x, -64);
    EXPECT_EQ(chunk.origin_y, 320);

    const auto openings = own(uc_chunk_openings(west.get()));
    const int32_t* first = uc_grid_data(openings.get());
    EXPECT_EQ(first[4], 0);
    EXPECT_EQ(uc_dungeon_tiles(west.get())[first[1] * 64 + first[0]], UC_FLOOR);

    const std::array<const uc_dungeon*, 2> both{east.get(), west.get()};
    const auto joined = own(uc_join_chunks(both.data(), 2));
    EXPECT_EQ(uc_dungeon_width(joined.get()), 128);
    EXPECT_FALSE(uc_dungeon_chunk(joined.get(), &chunk));
    EXPECT_NE(uc_dungeon_error(own(uc_join_chunks(both.data(), 0)).get()), nullptr);
}

}  // namespace c_chunks_test
