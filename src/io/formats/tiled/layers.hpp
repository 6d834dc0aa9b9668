#pragma once

#include <vector>

#include "io/formats/tiled/tiled_map.hpp"

namespace undercroft::io::writing {

/// Floor, walls and obstacles; then terrain, if the map has any; then what a game can take away.
std::vector<TileLayer> tile_layers_of(const Dungeon& map);

std::vector<ObjectLayer> object_layers_of(const Dungeon& map);

}  // namespace undercroft::io::writing
