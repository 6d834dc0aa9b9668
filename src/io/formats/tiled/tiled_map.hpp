#pragma once

// What the XML and the JSON of a Tiled map have in common.

#include <array>
#include <string>
#include <vector>

#include "io/formats/things.hpp"
#include "io/formats/tiled/tileset.hpp"
#include "io/tiled/layer_data.hpp"
#include "io/tiled/stamping.hpp"

namespace undercroft::io::writing {

/// What a tileset says about one of its tiles.
struct TileFacts {
    int id;
    std::string_view type;
    /// Phaser reads it as a property, and Godot's importer as a rectangle over the tile.
    bool collides;
    Properties properties;
};

/// A tile's place in the terrain set, with which Tiled's brushes go on autotiling.
struct WangTile {
    int id;
    tileset::Neighbours walls;  ///< The other sides and corners are floor.
};
/// Its `wangid`, without brackets.
Output& operator<<(Output& out, WangTile tile);

struct WangColor {
    std::string_view name;
    Color color;
};
inline constexpr std::array<WangColor, 2> wang_colors{{{"wall", 0x787388}, {"floor", floor_color}}};

struct TilesetEntry {
    int first_gid = 1;
    std::string file{};     ///< The image or the tileset, relative to the map.
    bool external = false;  ///< The file is a tileset, and says all that follows.
    std::string name{};
    int columns = 0;
    int rows = 0;
    std::vector<TileFacts> tiles{};
    std::vector<WangTile> wang_tiles{};
};

struct TiledMap;

struct TileLayer {
    std::string_view name;
    /// Tiles are separated by commas, and rows by line ends too.
    void (*write_gids)(const Dungeon& map, const TiledMap& tiled, const TileLayer& layer,
                       Output& out);
    /// Of a layer that is only for looks.
    std::vector<io::tiled::Gid> art{};
    bool is_shifted = false;  ///< By half a tile, to the north and west.

    [[nodiscard]] Properties properties() const;
    /// The stamped art of rooms goes just below it.
    [[nodiscard]] bool has_fixtures() const { return name == "fixtures"; }
};

struct ObjectLayer {
    std::string_view name;
    Color color;
    ThingType first;
    ThingType last;
};

struct TiledMap {
    tileset::Tileset built_in;
    int tile_size = 16;
    std::vector<TilesetEntry> tilesets{};
    /// What stands on the map for each tile of the built-in tileset; 0 for nothing.
    std::vector<io::tiled::Gid> gids{};
    std::vector<TileLayer> tile_layers{};
    std::vector<ObjectLayer> object_layers{};
    Properties properties{};
    /// Its ids come after ours.
    io::tiled::StampedArt art{};
    /// The tiles where a prop or a door has a tile of the user's on a layer of art; ascending.
    std::vector<std::size_t> pictured{};

    [[nodiscard]] std::size_t next_layer_id() const {
        return 1 + tile_layers.size() + object_layers.size() + art.layers.size();
    }
    /// Whether a tile of ours shows it. A room's art may have a door of its own.
    [[nodiscard]] bool shows(const tileset::Fixture& fixture, int map_width) const;
};

Result<void> check_tiled(int width, int height, const ExportOptions& options);

/// Writes the built-in tileset's image, if it is used. The options have passed `check_tiled`.
Result<TiledMap> begin_tiled_map(const Dungeon& map, const ExportOptions& given, bool as_json,
                                 Sink& sink);

/// Those that are not left out.
Properties written_properties(Properties properties);
/// The same, with what Godot's importer needs to know of an object.
Properties object_properties(const Thing& thing);

inline std::string_view tiled_type_of(const Property& property) {
    return std::array<std::string_view, 3>{"bool", "int", "string"}[property.value.index()];
}

}  // namespace undercroft::io::writing
