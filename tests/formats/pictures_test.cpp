#include <gmock/gmock.h>

#include "formats/exports.hpp"
#include "support/oracle.hpp"
#include "support/recipes.hpp"

namespace undercroft::test {
namespace {

using io::ExportOptions;
using io::Style;
using testing::HasSubstr;
using testing::Not;

TEST(PlainPng, ColoursEveryPixelByItsTile) {
    for_all(30, [] {
        const Dungeon map = pick_scatter();
        const int size = pick(1, 9);
        const Pixels pixels(exported(map, "png", {.tile_size = size}));
        RC_ASSERT(pixels.width == map.width() * size && pixels.height == map.height() * size);
        std::vector<std::uint32_t> colors;
        for (const Tile tile : map.tiles())
            colors.push_back(is_walkable(tile) ? 0xe9e2d0 : 0x2a2833);
        for (const Door& door : map.doors()) {
            colors[index_of(map, door.position)] = door.secret ? 0x6f62a8 : 0xb0703a;
        }
        for (int i = 0; i < pixels.width * pixels.height; ++i) {
            const Point tile{i % pixels.width / size, i / pixels.width / size};
            if (tile != map.entrance()) RC_ASSERT(pixels.colors[i] == colors[index_of(map, tile)]);
        }
    });
}

/// Smooth walls leave their tiles, but never so far that a square changes sides.
TEST(InkedPng, HasFloorAtTheMiddleOfExactlyTheWalkableTiles) {
    for_all(24, [] {
        Recipe recipe{.width = 36, .height = 28, .layout = Caves{}};
        if (pick(0, 3) > 0) recipe.layout = pick_halls();
        const Result<Dungeon> map = generate(recipe, pick_seed());
        RC_PRE(static_cast<bool>(map));
        constexpr int size = 5;  // Too small for shadows and rubble.
        const Pixels pixels(
            exported(*map, "png",
                     {.style = Style::ink, .tile_size = size, .legend = false, .notes = false}));
        const int margin = (pixels.width / size - map->width()) / 2;
        int inked_over = 0;
        for (int i = 0; i < map->width() * map->height(); ++i) {
            const Point tile{i % map->width(), i / map->width()};
            const std::uint32_t color =
                pixels.at((tile + Point{margin, margin}) * size + Point{2, 2});
            if (color == 0xfffdf7) RC_ASSERT(walkable(*map, tile));
            if (walkable(*map, tile) && color != 0xfffdf7) ++inked_over;
            if (walkable(*map, tile)) RC_ASSERT(color != 0xffffff && color != 0xf3ede0);
        }
        RC_ASSERT(inked_over * 6 < std::ssize(walkable_tiles(*map)));
    });
}

TEST(InkedSvg, ExplainsEachSymbolThatItUses) {
    const std::string svg = exported(vault(), "svg", {.style = Style::ink, .title = "Vault"});
    for (const std::string words :
         {"Vault", "Entrance", "Exit", "Door", "Secret door", "Red lock", "Red key", "Lich", "Gold",
          "Pit trap", "Sun altar", "Throne (boss): 2"}) {
        EXPECT_THAT(svg, HasSubstr(">" + words + "</text>"));
    }
}

TEST(InkedSvg, WithoutNotesKeepsTheRoomsButNoSecrets) {
    const std::string svg = exported(vault(), "svg", {.style = Style::ink, .notes = false});
    EXPECT_THAT(svg, HasSubstr("class=\"exit\""));
    for (const char* secret : {"Secret", "lich", "key", "hrone", "class=\"room\""}) {
        EXPECT_THAT(svg, Not(HasSubstr(secret)));
    }
}

TEST(Pictures, WithoutNotesShowASecretDoorAsAnyOtherWall) {
    DungeonParts walled = vault_parts();
    walled.tiles[2 * walled.width + 8] = Tile::wall;
    walled.doors.erase(walled.doors.begin());
    for (const Style style : {Style::plain, Style::ink}) {
        const ExportOptions options{.style = style, .notes = false};
        EXPECT_TRUE(exported(vault(), "png", options) ==
                    exported(*Dungeon::from_parts(walled), "png", options));
    }
}

TEST(InkedMap, KeepsALongLegendShort) {
    DungeonParts parts = vault_parts();
    for (int i = 0; i < 300; ++i) {
        const std::string name = std::to_string(i) + std::string(i, 'w');
        parts.markers.push_back({{2, 3}, name, name});
        parts.rooms.push_back({{1, 1, 2, 2}, {1, 1}, name});
    }
    const ExportOptions options{
        .style = Style::ink, .tile_size = 1, .title = std::string(999, 'W')};
    const Dungeon crowded = *Dungeon::from_parts(parts);
    EXPECT_THAT(exported(crowded, "svg", options), HasSubstr(">and 250 more<"));
    const Pixels pixels(exported(crowded, "png", options));
    EXPECT_LT(std::max(pixels.width, pixels.height), 150);
}

TEST(InkedPng, RefusesATitleThatItCannotLetter) {
    EXPECT_EQ(refusal_of(vault(), "png", {.style = Style::ink, .title = "Café 龍"}),
              "title: png has no letter for \"龍\"; svg takes any script");
}

TEST(Pictures, PastTheLimitAreRefusedWithASizeThatFits) {
    const Dungeon map = *Dungeon::from_parts({1000, 1000, std::vector(1'000'000, Tile::wall)});
    const std::string expected =
        "tile_size: 17 makes a picture of 17000x17000, past the limit of 268 million pixels; 16 "
        "would fit";
    for (const char* format : {"png", "uvtt"}) {
        EXPECT_EQ(refusal_of(map, format, {.tile_size = 17}), expected);
        EXPECT_TRUE(io::check_export(1000, 1000, format, {.tile_size = 16}));
    }
    EXPECT_THAT(refusal_of(map, "png", {.style = Style::ink}), HasSubstr("; 13 would fit"));
    EXPECT_TRUE(io::check_export(max_side, max_side, "png", {.tile_size = 2}));
    EXPECT_FALSE(io::check_export(max_side, max_side, "png", {.tile_size = 512}));
    EXPECT_FALSE(io::check_export(0, 5, "png", {}));
}

}  // namespace
}  // namespace undercroft::test
