#pragma once

#include "io/formats/picture/figure.hpp"
#include "io/formats/tile_view.hpp"

namespace undercroft::io::writing {

/// The outlines of the floor in the units of a drawing, exactly along the tiles.
Figure square_walls(const TileView& tiles);

/// As `square_walls`, but round rooms and pillars are round and caves are rough. The middle of
/// every tile stays on its own side of the line.
Figure smooth_walls(const Dungeon& map);

}  // namespace undercroft::io::writing
