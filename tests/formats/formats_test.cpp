#include <gmock/gmock.h>

#include <algorithm>
#include <sstream>

#include "formats/exports.hpp"
#include "support/property.hpp"
#include "undercroft/io/maps.hpp"

namespace undercroft::test {
namespace {

using io::ExportOptions;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

TEST(Formats, AreFoundByNameAndByExtension) {
    EXPECT_EQ(io::find_format("dd2vtt")->name, "uvtt");
    EXPECT_EQ(io::format_of_file("maps.v2/Crypt.TMX")->name, "tmx");
    EXPECT_EQ(io::find_format("ASCII")->name, "ascii");
    EXPECT_FALSE(io::format_of_file("crypt.bmp"));
    EXPECT_THAT(refusal_of(vault(), "bmp"), HasSubstr("\"bmp\" is none of ascii, "));
}

TEST(Formats, WriteAnyTilesTheSameWayTwice) {
    for_all(15, [] {
        const Dungeon map = pick_rich_scatter();
        const ExportOptions options{.style = static_cast<io::Style>(pick(0, 1)),
                                    .view = static_cast<io::View>(pick(0, 1)),
                                    .tile_size = pick(1, 7)};
        for (const io::Format& format : io::formats()) {
            const std::string bytes = exported(map, format.name, options);
            RC_ASSERT(!bytes.empty() && bytes == exported(map, format.name, options));
        }
    });
}

TEST(Ascii, ShowsStairsDoorsAndMarkers) {
    EXPECT_THAT(exported(vault(), "ascii"), HasSubstr("#<...#####.m.##\n"
                                                      "#....+x.+.....#\n"
                                                      "#....##.#.....#\n"
                                                      "#A..k##+#..>..#\n"
                                                      "#######t##...##\n"));
}

TEST(Ascii, KeepsObstaclesAndColoursTerrain) {
    const Dungeon map = forge();
    EXPECT_TRUE(std::ranges::equal(io::read_map(exported(map, "ascii"))->tiles(), map.tiles()));
    const std::string colored = exported(map, "ascii", {.color = true});
    EXPECT_THAT(colored, HasSubstr("1;7;38;5;202m~~~\x1b")) << "lava, which blocks";
    EXPECT_THAT(colored, HasSubstr("[0;38;5;39m~~~~\x1b")) << "water";
    EXPECT_THAT(colored, HasSubstr("m&&\x1b")) << "the table";
}

TEST(Csv, ReadsBack) {
    for_all(30, [] {
        const Dungeon map = pick_rich_scatter();
        std::istringstream lines(exported(map, "csv"));
        std::vector<Tile> tiles;
        for (std::string line; std::getline(lines, line);) {
            RC_ASSERT(std::count(line.begin(), line.end(), ',') == map.width() - 1);
            std::istringstream cells(line);
            for (std::string cell; std::getline(cells, cell, ',');) {
                tiles.push_back(static_cast<Tile>(std::stoi(cell)));
            }
        }
        RC_ASSERT(std::ranges::equal(tiles, map.tiles()));
    });
}

TEST(Texts, ThatAFormatCannotHoldAreRefusedByPlace) {
    DungeonParts parts = vault_parts();
    parts.markers[2].tag = "bell\a";
    const Dungeon with_control = *Dungeon::from_parts(parts);
    for (const char* format : {"svg", "tmx"}) {
        EXPECT_THAT(refusal_of(with_control, format), StartsWith("markers.2.tag: has a control"));
    }
    EXPECT_THAT(exported(with_control, "tmj"), HasSubstr("bell\\u0007"));

    parts.rooms[1].name = "caf\xe9";
    for (const char* format : {"svg", "tmx", "tmj", "ldtk", "glb"}) {
        EXPECT_EQ(refusal_of(*Dungeon::from_parts(parts), format), "rooms.1.name: is not UTF-8");
    }
    EXPECT_THAT(exported(vault(), "svg", {.title = "\xef\xbf\xbd"}), HasSubstr("\xef\xbf\xbd"));
    EXPECT_THAT(refusal_of(vault(), "svg", {.title = std::string(1001, 'a')}),
                StartsWith("title: is past the limit"));
}

TEST(Texts, OfTheRicherLevelAreCheckedToo) {
    const auto refused = [](auto change) {
        DungeonParts parts = forge().parts();
        change(parts) = "\a";
        const std::string message = refusal_of(*Dungeon::from_parts(parts), "tmx");
        return message.substr(0, message.find(':'));
    };
    EXPECT_EQ(refused([](auto& p) -> auto& { return p.title; }), "title");
    EXPECT_EQ(refused([](auto& p) -> auto& { return p.props[1].kind; }), "props.1.kind");
    EXPECT_EQ(refused([](auto& p) -> auto& { return p.terrains[2].name; }), "terrains.2.name");
    EXPECT_EQ(refused([](auto& p) -> auto& { return p.rooms[1].notes[0].text; }),
              "rooms.1.notes.0.text");
}

TEST(Tiled, NamesItsTilesetAfterTheMap) {
    for (const std::string format : {"tmx", "tmj"}) {
        const auto files = io::export_map(vault(), format, {.name = "floor 2", .tile_size = 10});
        ASSERT_EQ(files->size(), 2U);
        EXPECT_EQ(files->at(0).name, "floor 2." + format);
        EXPECT_EQ(files->at(1).name, "floor 2.tileset.png");
        EXPECT_THAT(files->at(0).bytes, HasSubstr("\"floor 2.tileset.png\""));
        EXPECT_EQ(Pixels(files->at(1).bytes).width, 80);
    }
}

TEST(Tiled, WritesRowsOfAnyWidthWithTheLargestIds) {
    const Dungeon wide = *Dungeon::from_parts({max_side, 2, std::vector(2 * max_side, Tile::wall)});
    const std::string text =
        exported(wide, "tmx", {.tileset = "a.TSX", .floor_id = 0, .wall_id = 16'777'215});
    std::string row;
    for (int x = 0; x < max_side; ++x) row += "16777216,";
    EXPECT_NE(text.find("\n" + row + "\n" + row.substr(0, row.size() - 1) + "\n</data>"),
              text.npos);
    EXPECT_THAT(text, Not(HasSubstr("<image")));
}

TEST(Tiled, RefusesAnIncompleteTileset) {
    const auto refused = [](const ExportOptions& options) {
        const std::string message = refusal_of(vault(), "tmx", options);
        return message.substr(0, message.find(':'));
    };
    EXPECT_EQ(refused({.wall_id = 1}), "wall_id");
    EXPECT_EQ(refused({.tileset_rows = 1}), "tileset_rows");
    ExportOptions options{.tileset = "art/a.png"};
    EXPECT_EQ(refused(options), "floor_id");
    options.floor_id = 0;
    EXPECT_EQ(refused(options), "wall_id");
    options.wall_id = 6;
    EXPECT_EQ(refused(options), "tileset_columns");
    options.tileset_columns = 3;
    EXPECT_EQ(refused(options), "tileset_rows");
    options.tileset_rows = 2;
    EXPECT_EQ(refusal_of(vault(), "tmj", options), "wall_id: 6 is outside the tileset's 0..5");
    options.wall_id = 5;
    EXPECT_EQ(io::export_map(vault(), "tmj", options)->size(), 1U);
}

}  // namespace
}  // namespace undercroft::test
