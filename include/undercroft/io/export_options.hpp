#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "undercroft/options.hpp"

namespace undercroft::io {

enum class Style : std::uint8_t { plain, ink };
enum class View : std::uint8_t { master, player };
enum class Paper : std::uint8_t { a4, letter, a3, tabloid };
enum class Autotile : std::uint8_t { automatic, walls, floor };

/// Each format reads the options that mean something to it; `describe` says what each does.
struct ExportOptions {
    std::string name = "map";
    Style style = Style::plain;
    View view = View::master;
    std::optional<int> tile_size{};
    std::string title{};
    bool legend = true;
    bool grid = true;
    bool smooth = true;
    bool notes = true;
    bool color = false;

    double tile_meters = 2;
    double wall_height = 3;

    std::string tileset{};
    std::optional<int> tileset_columns{};
    std::optional<int> tileset_rows{};
    std::optional<int> floor_id{};
    std::optional<int> wall_id{};
    std::optional<int> door_id{};
    std::optional<int> locked_door_id{};
    std::optional<int> secret_door_id{};
    std::optional<int> entrance_id{};
    std::optional<int> exit_id{};

    /// The path of a TrueType or OpenType file. `save_map` reads it; for `write_map` and
    /// `export_map`, which read no files, fill `font_data`.
    std::string font{};
    /// The bytes of the font that letters a `png` or `uvtt`; empty for the built-in one.
    std::string font_data{};
    /// Players see the pictures of `uvtt`, `foundry` and a battle map, so those have what `notes`
    /// draws only if this is set.
    bool spoilers = false;
    std::optional<int> obstacle_id{};
    /// Inked maps and `uvtt` pictures use black and white alone.
    bool monochrome = false;
    /// The recipe's folder, from that of the map. Rooms drawn in Tiled name their tilesets from it.
    std::string art_folder{};

    Paper paper = Paper::a4;    ///< What `html` prints on.
    std::string scale = "5ft";  ///< The side of a tile in the game, in `ft` or `m`.
    /// The side of a tile on paper, in `in`, `cm` or `mm`. If given, `html` is a battle map.
    std::string square{};
    /// Where a `foundry` scene looks for its picture, from Foundry's `Data` folder.
    std::string picture_folder{};

    /// The terrain set of `tileset` to autotile with or, if that is an image, its layout.
    std::string wangset{};
    Autotile autotile = Autotile::automatic;  ///< Whose tiles take the set's shapes.
    bool nearest_tiles = false;               ///< Stand in for tiles that the set lacks.
    std::string tile_ids{};                   ///< Like `altar=12, key:red=30`.
    /// What is in the file `tileset`, which `wangset` needs. `save_map` reads it.
    std::string tileset_text{};
};

}  // namespace undercroft::io

namespace undercroft::detail {

inline void describe_game_night(OptionVisitor& visitor, io::ExportOptions& options) {
    visitor.choice_of({"paper", "html: the paper that it prints on.", "1.1"}, options.paper,
                      std::array<std::string_view, 4>{"a4", "letter", "a3", "tabloid"});
    visitor.text({"scale",
                  "html, md, foundry: a square in the game, in feet or metres, such as 10ft or "
                  "1.5m.",
                  "1.1"},
                 options.scale);
    visitor.text({"square",
                  "html: print a battle map across sheets, with squares of this size, such as 1in "
                  "or 25mm.",
                  "1.1"},
                 options.square);
    visitor.text({"picture_folder",
                  "foundry: where you will put the pictures, from Foundry's Data folder.", "1.1"},
                 options.picture_folder);
}

inline void describe_autotiling(OptionVisitor& visitor, io::ExportOptions& options) {
    visitor.text({"wangset",
                  "tmx, tmj: the terrain set of your tileset to autotile with. For an image, its "
                  "layout: sides-16, sides-4x4, corners-16, corners-4x4, blob-47, blob-7x7 or "
                  "blob-12x4.",
                  "1.1"},
                 options.wangset);
    visitor.choice_of({"autotile",
                       "Whose tiles take the shapes of the wangset. With auto it is the walls', "
                       "unless the set has more shapes for floor.",
                       "1.1"},
                      options.autotile, std::array<std::string_view, 3>{"auto", "walls", "floor"});
    visitor.flag({"nearest_tiles", "Where the wangset lacks a tile, use the most alike.", "1.1"},
                 options.nearest_tiles);
    visitor.text({"tile_ids",
                  "Your tiles for kinds of prop, marker, door and terrain, such as altar=12, "
                  "key:red=30, door:red=8, water=7.",
                  "1.1"},
                 options.tile_ids);
    visitor.text(
        {"tileset_text",
         "The contents of your tileset's file, for wangset, where no file can be read.", "1.1"},
        options.tileset_text);
}

}  // namespace undercroft::detail

namespace undercroft::io {

inline void describe(OptionVisitor& visitor, ExportOptions& options) {
    visitor.text({"name", "The file's name without its extension; side files are named after it."},
                 options.name);
    visitor.choice_of({"style", "svg, png: plain tiles, or an inked map for printing."},
                      options.style, std::array<std::string_view, 2>{"plain", "ink"});
    visitor.choice_of({"view",
                       "The player's view hides secret doors and what lies behind them, keys and "
                       "markers."},
                      options.view, std::array<std::string_view, 2>{"master", "player"});
    visitor.optional_integer({"tile_size", "Pixels to a tile. Each format has its own default."},
                             options.tile_size, {1, 512});
    visitor.text({"title", "Inked maps: a heading, in place of the map's own title."},
                 options.title);
    visitor.flag({"legend", "Inked maps: explain the symbols below the map."}, options.legend);
    visitor.flag({"grid", "Inked maps, uvtt: rule the floor into squares."}, options.grid);
    visitor.flag(
        {"smooth", "Inked maps: draw round rooms round and caves rough, not tile by tile."},
        options.smooth);
    visitor.flag(
        {"notes", "svg, png: draw room numbers, keys, markers and the marks of secret doors."},
        options.notes);
    visitor.flag({"color", "ascii: colour the map with ANSI escape codes."}, options.color);

    const Range<double> meters{0.01, 1000};
    visitor.number({"tile_meters", "glb: the side of a tile, in metres."}, options.tile_meters,
                   meters);
    visitor.number({"wall_height", "glb: the height of walls, in metres."}, options.wall_height,
                   meters);

    const Range<int> side{1, 4096};
    const Range<int> id{0, side.max * side.max - 1};
    visitor.text(
        {"tileset", "tmx, tmj: your own tileset (.tsx, .tsj or an image), relative to the map."},
        options.tileset);
    visitor.optional_integer({"tileset_columns", "Tiles across your tileset, if it is an image."},
                             options.tileset_columns, side);
    visitor.optional_integer({"tileset_rows", "Tiles down your tileset, if it is an image."},
                             options.tileset_rows, side);
    visitor.optional_integer({"floor_id", "Your tileset's floor tile, counting from 0."},
                             options.floor_id, id);
    visitor.optional_integer({"wall_id", "Your tileset's wall tile."}, options.wall_id, id);
    visitor.optional_integer({"door_id", "Your tileset's door tile; else its floor."},
                             options.door_id, id);
    visitor.optional_integer({"locked_door_id", "Your tileset's locked door; else its door."},
                             options.locked_door_id, id);
    visitor.optional_integer({"secret_door_id", "Your tileset's secret door; else its door."},
                             options.secret_door_id, id);
    visitor.optional_integer({"entrance_id", "Your tileset's stairs up; else its floor."},
                             options.entrance_id, id);
    visitor.optional_integer({"exit_id", "Your tileset's stairs down; else its floor."},
                             options.exit_id, id);
    visitor.text({"font", "png, uvtt: a .ttf or .otf file to letter with, for any script.", "1.1"},
                 options.font);
    visitor.flag({"spoilers",
                  "uvtt, foundry, battle maps: draw room numbers, keys, markers and secret doors, "
                  "for players to see.",
                  "1.1"},
                 options.spoilers);
    visitor.optional_integer({"obstacle_id", "Your tileset's obstacle; else ours.", "1.1"},
                             options.obstacle_id, id);
    visitor.flag({"monochrome", "Inked maps, uvtt: draw in black only, for any printer.", "1.1"},
                 options.monochrome);
    visitor.text({"art_folder",
                  "tmx, tmj: the recipe's folder, relative to the map, for the tilesets of rooms "
                  "drawn in Tiled.",
                  "1.1"},
                 options.art_folder);
    detail::describe_game_night(visitor, options);
    detail::describe_autotiling(visitor, options);
}

}  // namespace undercroft::io
