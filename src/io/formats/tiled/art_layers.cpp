#include "io/formats/tiled/art_layers.hpp"

#include <algorithm>

#include "io/formats/tiled/autotiles.hpp"
#include "io/formats/tiled/layers.hpp"

namespace undercroft::io::writing {
namespace {

using Gids = std::vector<io::tiled::Gid>;

/// The terrain and the obstacles that the autotiles cover but do not show.
Gids overlay_of(const Dungeon& map, const OwnTiles& own, const Autotiles& laid,
                const TiledMap& tiled) {
    const TileView tiles(map);
    const TerrainView terrain(map);
    std::vector<std::optional<int>> ids;
    for (const Terrain& each : map.terrains()) {
        const auto color = own.set ? own.set->color_named(each.name) : std::nullopt;
        const std::optional<int> given = own.tile_for(each.name);
        ids.push_back(color && !given ? own.set->whole_tile(*color) : given);
    }
    Gids gids(map.tiles().size());
    for_each_tile(tiles.bounds(), [&](Point tile) {
        const std::size_t at = tiles.index_of(tile);
        const int index = terrain.at(tile);
        if (index == no_terrain || (own.set && laid.shows_terrain[at])) return;
        const std::optional<int> id = ids[index];
        if (id || own.set) gids[at] = id ? *id + 1 : tiled.gids[tileset::first_terrain + index];
    });
    if (!own.set) return gids;
    for (const Point tile : bare_obstacles(map))
        gids[tiles.index_of(tile)] = tiled.gids[tileset::obstacle];
    return gids;
}

}  // namespace

Result<void> add_art_layers(const Dungeon& map, const OwnTiles& own, TiledMap& tiled) {
    if (!own.set && own.by_kind.empty()) return {};
    Result<Autotiles> laid = own.set ? autotiles_of(map, own) : Autotiles{};
    if (!laid) return laid.error();

    const TileView tiles(map);
    const TerrainView terrain(map);
    Gids things(map.tiles().size());
    laid->underlay.resize(things.size());
    for (const Prop& prop : map.props()) {
        const std::optional<int> id = own.tile_for(prop.kind);
        for_each_tile(prop.bounds, [&](Point tile) {
            const std::size_t at = tiles.index_of(tile);
            const bool is_on_floor = prop.blocks && terrain.at(tile) == no_terrain;
            if (is_on_floor && (id || own.set)) laid->underlay[at] = tiled.gids[tileset::floor];
            if (id) things[at] = *id + 1;
            // With the user's obstacle, our prop has no tile, and the layer below is now covered.
            if (!id && prop.blocks && own.set && own.options.obstacle_id)
                things[at] = tiled.gids[tileset::obstacle];
            if (id) tiled.pictured.push_back(at);
        });
    }
    for (const WholeDoor& whole : whole_doors(map)) {
        std::optional<int> id = own.tile_for("upright_door", whole.door->key);
        if (!id || !whole.upright) id = own.tile_for("door", whole.door->key);
        if (!id || whole.door->secret) continue;
        for_each_tile(whole.tiles, [&](Point tile) { things[tiles.index_of(tile)] = *id + 1; });
        tiled.pictured.push_back(tiles.index_of(whole.door->position));
    }
    std::ranges::sort(tiled.pictured);
    for (const Marker& marker : map.markers()) {
        if (const std::optional<int> id = own.tile_for(marker.kind, marker.tag))
            things[tiles.index_of(marker.position)] = *id + 1;
    }

    const auto add = [&](std::string_view name, int from_top, Gids gids, bool is_shifted = false) {
        if (std::ranges::count(gids, 0) == std::ssize(gids)) return;
        tiled.tile_layers.insert(tiled.tile_layers.end() - from_top,
                                 TileLayer{name, write_art_gids, std::move(gids), is_shifted});
    };
    Gids overlay = overlay_of(map, own, *laid, tiled);
    add("underlay", 1, std::move(laid->underlay));
    add("autotiles", 1, std::move(laid->gids), laid->is_shifted);
    add("overlay", 1, std::move(overlay));
    add("things", 0, std::move(things));
    return {};
}

}  // namespace undercroft::io::writing
