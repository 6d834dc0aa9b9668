#pragma once

// What the XML and the JSON of a Tiled map have in common.

#include <array>
#include <string>

#include "io/formats/things.hpp"
#include "io/formats/tiled/tileset.hpp"

namespace undercroft::io::writing {

enum class TilesetSource : std::uint8_t { built_in, image, tileset_file };

struct TiledMap {
    int tile_size = 16;
    TilesetSource source = TilesetSource::built_in;
    std::string tileset_name = "undercroft";
    std::string file;  ///< The image or the tileset, relative to the map.
    int columns = tileset::columns;
    int rows = tileset::rows;
    /// The id in the tileset of each tile of the built-in one; -1 for none.
    std::array<int, tileset::columns * tileset::rows> ids{};
};

/// Writes the built-in tileset's image, if it is used. The options have passed `check_tiled`.
TiledMap begin_tiled_map(const ExportOptions& options, Sink& sink);

struct TileLayer {
    std::string_view name;
    /// Tiles are separated by commas, and rows by line ends too.
    void (*write_gids)(const Dungeon& map, const TiledMap& tiled, Output& out);
};

/// Floor and walls; then doors and stairs, which a game can take away.
extern const std::array<TileLayer, 2> tile_layers;

struct ObjectLayer {
    std::string_view name;
    Color color;
    ThingType first;
    ThingType last;
};

inline constexpr std::array<ObjectLayer, 4> object_layers{{
    {"rooms", 0x7f9cc4, ThingType::room, ThingType::room},
    {"doors", door_color, ThingType::door, ThingType::door},
    {"stairs", entrance_color, ThingType::entrance, ThingType::exit},
    {"markers", 0xd62f2f, ThingType::marker, ThingType::marker},
}};

inline constexpr int next_layer_id = 1 + 2 + 4;

constexpr std::string_view tiled_type_of(const Property& property) {
    return std::array<std::string_view, 3>{"bool", "int", "string"}[property.value.index()];
}

/// A wall's place in the terrain set, with which Tiled's brushes go on autotiling.
struct WangId {
    tileset::Neighbours neighbours;
};
Output& operator<<(Output& out, WangId id);

}  // namespace undercroft::io::writing
