#include <gmock/gmock.h>

#include <set>

#include "formats/exports.hpp"
#include "support/oracle.hpp"
#include "support/recipes.hpp"
#include "support/square_font.hpp"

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

TEST(InkedSvg, ExplainsTheRicherLevel) {
    const std::string svg = exported(forge(), "svg", {.style = Style::ink});
    for (const std::string words :
         {"The Forge of Łódź", "Double door", "One-way door", "Barred door", "Statue", "Table",
          "Obstacle", "Water", "Lava", "Chasm", "Deep moss"}) {
        EXPECT_THAT(svg, HasSubstr(">" + words + "</text>"));
    }
    EXPECT_THAT(svg, HasSubstr("<title>forge (boss)&#10;special: The anvil is"));
    EXPECT_THAT(svg, HasSubstr("<desc>hook: The smith has not come home.</desc>"));
    const std::string shown = exported(forge(), "svg", {.style = Style::ink, .notes = false});
    for (const char* secret : {"anvil", "smith", "forge", "imp"}) {
        EXPECT_THAT(shown, Not(HasSubstr(secret)));
    }
}

TEST(Pictures, ShowEachTerrainOnItsOwnTiles) {
    const Dungeon map = forge();
    constexpr std::array<std::uint32_t, 3> colors{0xa9cfe6, 0xee7a30, 0x463f4d};
    constexpr int size = 30;
    for (const Style style : {Style::plain, Style::ink}) {
        const Pixels pixels(
            exported(map, "png", {.style = style, .tile_size = size, .legend = false}));
        const Point corner = style == Style::ink ? Point{2, 5} : Point{};
        for (int i = 0; i < map.width() * map.height(); ++i) {
            const Point tile{i % map.width(), i / map.width()};
            for (int terrain = 0; terrain < 3; ++terrain) {
                int count = 0;
                for (int k = 0; k < size * size; ++k) {
                    count += pixels.at((corner + tile) * size + Point{k % size, k / size}) ==
                             colors[terrain];
                }
                EXPECT_EQ(count > size * size / 8, *map.terrain_at(tile) == terrain)
                    << tile.x << ", " << tile.y;
            }
        }
    }
}

TEST(PlainPng, PointsAOneWayDoorItsWay) {
    for (const Direction way :
         {Direction::north, Direction::east, Direction::south, Direction::west}) {
        DungeonParts parts = drawn_parts({"+"});
        parts.doors = {{.one_way = way}};
        const Pixels pixels(exported(*Dungeon::from_parts(parts), "png", {.tile_size = 100}));
        const Point tip = step_of(way) * 30;
        EXPECT_EQ(pixels.at(Point{50, 50} + tip), 0xffffffU);
        EXPECT_EQ(pixels.at(Point{50, 50} - tip), 0xb0703aU);
    }
}

TEST(Lettering, HasTheLettersOfEuropeAndTellsThemApart) {
    std::set<std::string> pictures;
    for (const char* title : {"ß", "Ł", "L", "…", "ő", "Æ", "“", "a\tb"}) {
        pictures.insert(
            exported(vault(), "png",
                     {.style = Style::ink, .tile_size = 4, .title = title, .legend = false}));
    }
    EXPECT_EQ(pictures.size(), 8U);
}

TEST(Lettering, RefusesACharacterThatTheFontLacks) {
    const std::string advice = "; give one that has it with --font FILE, or write svg";
    EXPECT_EQ(refusal_of(vault(), "png", {.style = Style::ink, .title = "Café 龍"}),
              "title: the font lacks \"龍\" in \"Café 龍\"" + advice);
    DungeonParts parts = vault_parts();
    parts.markers[1].tag = "龍";
    const Dungeon map = *Dungeon::from_parts(parts);
    EXPECT_EQ(refusal_of(map, "png", {.style = Style::ink}),
              "font: the font lacks \"龍\" in \"龍\"" + advice);
    EXPECT_FALSE(exported(map, "png", {.style = Style::ink, .font_data = square_font()}).empty());
}

TEST(Lettering, UsesTheGivenFont) {
    const Pixels pixels(exported(
        vault(), "png",
        {.style = Style::ink, .tile_size = 20, .title = "龍", .font_data = square_font()}));
    // The title's capitals are a tile and a half high, about a point three tiles down.
    for (int i = 0; i < 40 * 40; ++i) {
        const Point p{i % 40 - 20, i / 40 - 20};
        const bool inked = pixels.at(Point{pixels.width / 2, 60} + p) == 0x221d1a;
        ASSERT_EQ(inked, (Rect{-15, -15, 30, 30}.contains(p))) << p.x << ", " << p.y;
    }
}

TEST(Lettering, RefusesWhatIsNoFont) {
    const auto refused = [](std::string bytes) {
        return refusal_of(vault(), "png", {.font = "a.ttf", .font_data = std::move(bytes)});
    };
    EXPECT_THAT(refused(""), HasSubstr("font: its file was not read"));
    EXPECT_THAT(refused("<!doctype html><title>Not found</title>"),
                HasSubstr("font: is not a TrueType"));
    const std::string font = square_font();
    for (std::size_t size = 1; size < font.size(); ++size) {
        EXPECT_THAT(refused(font.substr(0, size)), HasSubstr(size < 16 ? "is not a" : "cut short"));
    }
    EXPECT_THAT(refused(std::string(font).replace(font.find("glyf"), 4, "CBDT")),
                HasSubstr("has no outlines"));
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
