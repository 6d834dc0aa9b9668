#include "io/formats/tiled/tiled_map.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "io/formats/texts.hpp"
#include "io/formats/tiled/art_layers.hpp"
#include "io/formats/tiled/layers.hpp"
#include "io/tiled/classes.hpp"
#include "text/errors.hpp"

namespace undercroft::io::writing {
namespace {

/// The user's id for each type of tile, by the name of its option less `_id`.
auto chosen_ids(const ExportOptions& options) {
    const auto or_door = [&](std::optional<int> id) { return id ? id : options.door_id; };
    return std::to_array<std::pair<std::string_view, std::optional<int>>>({
        {"floor", options.floor_id},
        {"wall", options.wall_id},
        {"door", options.door_id},
        {"locked_door", or_door(options.locked_door_id)},
        {"secret_door", or_door(options.secret_door_id)},
        {"entrance", options.entrance_id},
        {"exit", options.exit_id},
        {"obstacle", options.obstacle_id},
    });
}

/// With what its terrain set implies.
Result<OwnTiles> checked_own_tiles(const ExportOptions& given) {
    const bool is_image = !is_tileset_file(given.tileset);
    const std::string_view needed = "is needed with a tileset of your own";
    if (given.wangset.empty() && !(given.floor_id && given.wall_id))
        return detail::bad_input(given.floor_id ? "wall_id" : "floor_id", needed);
    if (is_image && (!given.tileset_columns || !given.tileset_rows)) {
        return detail::bad_input(given.tileset_columns ? "tileset_rows" : "tileset_columns",
                                 "is needed with a tileset that is an image");
    }
    Result<OwnTiles> own = own_tiles_of(given);
    if (!own) return own;
    const ExportOptions& options = own->options;
    if (!options.floor_id || !options.wall_id)
        return detail::bad_input(options.floor_id ? "wall_id" : "floor_id", needed);
    if (!is_image) return own;
    const int count = *options.tileset_columns * *options.tileset_rows;
    for (const auto& [type, chosen] : chosen_ids(options)) {
        if (!chosen || *chosen < count) continue;
        return detail::bad_input(
            std::string(type) + "_id",
            std::to_string(*chosen) + " is outside the tileset's 0.." + std::to_string(count - 1));
    }
    return own;
}

TileFacts tile_facts(int id, std::string_view type, bool collides) {
    return {id, type, collides, {{"collides", collides}}};
}

TilesetEntry own_tileset(const ExportOptions& options) {
    TilesetEntry own{.file = options.tileset, .external = is_tileset_file(options.tileset)};
    if (own.external) return own;
    const std::string name = own.file.substr(own.file.find_last_of("/\\") + 1);
    own.name = name.substr(0, name.rfind('.'));
    own.columns = *options.tileset_columns;
    own.rows = *options.tileset_rows;
    own.tiles.push_back(tile_facts(*options.wall_id, "wall", true));
    if (options.obstacle_id && options.obstacle_id != options.wall_id) {
        own.tiles.push_back(tile_facts(*options.obstacle_id, "obstacle", true));
    }
    return own;
}

TilesetEntry built_in_tileset(const Dungeon& map, const tileset::Tileset& built_in) {
    TilesetEntry ours{.name = "undercroft", .columns = tileset::columns, .rows = built_in.rows()};
    for (int id = 0; id < built_in.count(); ++id) {
        const int index = id - tileset::first_terrain;
        const Terrain* terrain =
            index >= 0 && index < std::ssize(map.terrains()) ? &map.terrains()[index] : nullptr;
        const bool collides = terrain != nullptr
                                  ? terrain->blocks
                                  : id >= tileset::first_wall && id <= tileset::obstacle;
        ours.tiles.push_back(tile_facts(id, built_in.type_of(id), collides));
        if (terrain == nullptr) continue;
        for (Property& property : properties_of(*terrain, index)) {
            ours.tiles.back().properties.push_back(std::move(property));
        }
    }
    // The first wall has floor all round, so the brush could not tell it from the floor itself.
    ours.wang_tiles.push_back({tileset::floor, 0});
    for (int id = tileset::first_wall + 1; id < tileset::fixed_tiles; ++id) {
        ours.wang_tiles.push_back({id, tileset::wall_neighbours[id - tileset::first_wall]});
    }
    return ours;
}

/// Gives the user's tiles their gids. Terrain, and obstacles for which they name no tile, keep
/// ours. Returns whether the map shows any of ours.
bool use_own_tiles(const Dungeon& map, const ExportOptions& options, TiledMap& tiled) {
    for (int id = 0; id < tiled.built_in.count(); ++id) {
        const std::string_view own_type = tiled.built_in.type_of(id);
        const bool blocks = own_type == "obstacle" || own_type == "prop";
        if (blocks && !options.obstacle_id) continue;
        if (blocks || own_type == "decoration") tiled.gids[id] = 0;
        for (const auto& [type, chosen] : chosen_ids(options)) {
            if (type == own_type) tiled.gids[id] = chosen ? *chosen + 1 : 0;
        }
    }
    return !map.terrains().empty() ||
           (!options.obstacle_id &&
            std::any_of(map.tiles().begin(), map.tiles().end(), is_obstacle));
}

std::string ids_text(const ExportOptions& options) {
    std::string text;
    for (const auto& [type, chosen] : chosen_ids(options)) {
        if (chosen) text.append(type).append(" " + std::to_string(*chosen) + " ");
    }
    if (options.obstacle_id) text += "prop " + std::to_string(*options.obstacle_id) + " ";
    return text.substr(0, text.size() - 1);
}

/// As `placed_property` has it. A tile that is listed twice has what is listed last.
std::string placed_text(const Dungeon& map, const ExportOptions& options, const TiledMap& tiled) {
    std::string text;
    std::string last_word;
    const auto add = [&](std::string_view type, bool has_tile, Point tile) {
        const std::string word = (has_tile ? "" : "-") + std::string(type);
        if (std::exchange(last_word, word) != word) text += word + " ";
        text += std::to_string(tile.x) + "," + std::to_string(tile.y) + " ";
    };
    const auto add_fixtures = [&](bool has_tile) {
        for (const tileset::Fixture& fixture : tiled.built_in.fixtures()) {
            if (tiled.shows(fixture, map.width()) != has_tile) continue;
            for_each_tile(fixture.tiles, [&](Point tile) {
                add(tiled.built_in.type_of(fixture.id), has_tile, tile);
            });
        }
    };
    add_fixtures(false);
    // No tile tells these from walls or floor.
    if (options.obstacle_id &&
        (options.obstacle_id == options.wall_id || options.obstacle_id == options.floor_id)) {
        const TileView tiles(map);
        for_each_tile(tiles.bounds(), [&](Point tile) {
            if (is_obstacle(tiles.at(tile))) add("obstacle", false, tile);
        });
    }
    add_fixtures(true);
    return text.substr(0, text.size() - 1);
}

}  // namespace

Result<void> check_tiled(int /*width*/, int /*height*/, const ExportOptions& options) {
    if (options.wangset.empty() &&
        (options.nearest_tiles || options.autotile != Autotile::automatic)) {
        return detail::bad_input(options.nearest_tiles ? "nearest_tiles" : "autotile",
                                 "is for a terrain set, so give `wangset` too");
    }
    if (!options.tileset.empty()) {
        const Result<OwnTiles> own = checked_own_tiles(options);
        return own ? Result<void>() : own.error();
    }
    const std::string_view alone = "is for a tileset of your own, so give `tileset` too";
    for (const auto& [type, chosen] : chosen_ids(options)) {
        if (chosen) return detail::bad_input(std::string(type) + "_id", alone);
    }
    if (options.tileset_columns) return detail::bad_input("tileset_columns", alone);
    if (options.tileset_rows) return detail::bad_input("tileset_rows", alone);
    if (!options.wangset.empty()) return detail::bad_input("wangset", alone);
    if (!options.tile_ids.empty()) return detail::bad_input("tile_ids", alone);
    return {};
}

Properties TileLayer::properties() const {
    return art.empty() ? Properties{} : Properties{{io::tiled::art_property, true}};
}

bool TiledMap::shows(const tileset::Fixture& fixture, int map_width) const {
    const std::size_t first = fixture.tiles.y * map_width + fixture.tiles.x;
    return gids[fixture.id] != 0 && !std::ranges::binary_search(pictured, first) &&
           !(built_in.type_of(fixture.id).ends_with("door") &&
             std::binary_search(art.pictured_doors.begin(), art.pictured_doors.end(), first));
}

Result<TiledMap> begin_tiled_map(const Dungeon& map, const ExportOptions& given, bool as_json,
                                 Sink& sink) {
    const Result<OwnTiles> own_tiles =
        given.tileset.empty() ? OwnTiles{given} : checked_own_tiles(given);
    if (!own_tiles) return own_tiles.error();
    const ExportOptions& options = own_tiles->options;
    TiledMap tiled{.built_in = tileset::Tileset(map),
                   .tile_layers = tile_layers_of(map),
                   .object_layers = object_layers_of(map)};
    TilesetEntry ours = built_in_tileset(map, tiled.built_in);
    if (!options.tileset.empty()) {
        const TilesetEntry& own = tiled.tilesets.emplace_back(own_tileset(options));
        // Its file need not be read, so ours starts past any id that it may have.
        constexpr int most_tiles = 4096 * 4096;
        ours.first_gid += own.external ? most_tiles : own.columns * own.rows;
    }
    for (int id = 0; id < tiled.built_in.count(); ++id) tiled.gids.push_back(ours.first_gid + id);
    const bool needs_ours = options.tileset.empty() || use_own_tiles(map, options, tiled);
    if (auto ok = add_art_layers(map, *own_tiles, tiled); !ok) return ok.error();

    std::vector<std::string_view> layer_names{"terrain", "ground", "fixtures", "rooms",
                                              "doors",   "stairs", "markers",  "props"};
    for (const TileLayer& layer : tiled.tile_layers) layer_names.push_back(layer.name);
    Result<io::tiled::StampedArt> art =
        io::tiled::stamp_art(map, {.as_json = as_json,
                                   .tile_size = options.tile_size,
                                   .first_tileset = options.tileset,
                                   .next_gid = ours.first_gid + ours.columns * ours.rows,
                                   .next_layer_id = tiled.next_layer_id(),
                                   .next_object_id = count_things(map) + 1,
                                   .layer_names = layer_names});
    if (!art) return art.error();
    tiled.art = std::move(*art);
    tiled.tile_size = options.tile_size.value_or(tiled.art.tile_size.value_or(tiled.tile_size));
    tiled.properties = properties_of(map);
    tiled.properties.push_back(
        {io::tiled::placed_property, placed_text(map, options, tiled), true});
    tiled.properties.push_back({io::tiled::ids_property, ids_text(options), true});
    tiled.properties = written_properties(std::move(tiled.properties));
    if (!needs_ours) return tiled;

    ours.file = options.name + ".tileset.png";
    sink.side_file(ours.file, tiled.built_in.image_as_png(tiled.tile_size));
    // Otherwise what comes before the colon would be taken for the scheme of a URL.
    if (ours.file.find(':') != std::string::npos) ours.file = "./" + ours.file;
    tiled.tilesets.push_back(std::move(ours));
    return tiled;
}

Properties written_properties(Properties properties) {
    std::erase_if(properties, [](const Property& property) { return property.is_left_out(); });
    return properties;
}

Properties object_properties(const Thing& thing) {
    Properties properties = written_properties(thing.properties);
    // Otherwise the importer makes every object a solid body.
    properties.push_back({"godot_node_type", std::string("area")});
    return properties;
}

Output& operator<<(Output& out, WangTile tile) {
    Separator comma;
    for (int side = 0; side < 8; ++side) out << comma << ((tile.walls >> side & 1) != 0 ? 1 : 2);
    return out;
}

}  // namespace undercroft::io::writing
