#pragma once

#include <vector>

#include "io/formats/tiled/tiled_map.hpp"

namespace undercroft::io::writing {

/// Floor, walls and obstacles; then terrain, if the map has any; then what a game can take away.
std::vector<TileLayer> tile_layers_of(const Dungeon& map);

void write_art_gids(const Dungeon& map, const TiledMap& tiled, const TileLayer& layer, Output& out);

std::vector<ObjectLayer> object_layers_of(const Dungeon& map);

}  // namespace undercroft::io::writing
