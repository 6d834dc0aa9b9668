#pragma once

#include "io/formats/tiled/own_tiles.hpp"
#include "io/formats/tiled/tiled_map.hpp"

namespace undercroft::io::writing {

/// Adds the layers that dress a map in the user's tiles. They cover ours, which still say what each
/// tile is. Props that get a tile of the user's lose ours.
Result<void> add_art_layers(const Dungeon& map, const OwnTiles& own, TiledMap& tiled);

}  // namespace undercroft::io::writing
