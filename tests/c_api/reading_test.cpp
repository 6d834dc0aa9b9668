#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <undercroft.h>

#include <array>
#include <string>
#include <string_view>

#include "c_api/owned.hpp"

namespace c_reading_test {

/// The first row's tiles as digits, or the error.
std::string read_row(std::string_view text, const char* options,
                     const char* const* files = nullptr) {
    const auto map = own(uc_read_map_with_options(text.data(), text.size(), options, files));
    if (const uc_error* error = uc_dungeon_error(map.get())) return error->message;
    std::string digits;
    for (int x = 0; x < uc_dungeon_width(map.get()); ++x)
        digits += std::to_string(uc_dungeon_tiles(map.get())[x]);
    return digits;
}

TEST(CReading, TakesALegend) {
    EXPECT_EQ(read_row("#<T>#", R"({"legend": {"T": {"tile": "obstacle"}}})"), "10301");
    EXPECT_THAT(read_row("#<T>#", R"({"legnd": {}})"), testing::StartsWith("legnd"));
}

TEST(CReading, TakesATiledMapsTilesets) {
    const char* tileset =
        R"(<tileset name="art" tilewidth="8" tileheight="8" tilecount="2" columns="2">
<tile id="1">
<properties>
<property name="collides" type="bool" value="true"/>
</properties>
</tile>
</tileset>)";
    const char* tiled =
        R"(<map orientation="orthogonal" width="4" height="1" tilewidth="8" tileheight="8">
<tileset firstgid="1" source="art/walls.tsx"/>
<layer name="All" width="4" height="1">
<data encoding="csv">2,1,1,2</data>
</layer>
</map>)";
    for (const char* name : {"art/walls.tsx", "walls.tsx"}) {
        const std::array<const char*, 5> files{"other.tsx", "", name, tileset, nullptr};
        EXPECT_EQ(read_row(tiled, nullptr, files.data()), "1001");
    }
    EXPECT_THAT(read_row(tiled, nullptr), testing::HasSubstr("walls.tsx"));
    const std::array<const char*, 2> half{"walls.tsx", nullptr};
    EXPECT_THAT(read_row(tiled, nullptr, half.data()), testing::HasSubstr("NULL"));
}

}  // namespace c_reading_test
