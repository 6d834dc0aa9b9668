#pragma once

#include "io/formats/picture/canvas.hpp"
#include "io/formats/tile_view.hpp"

namespace undercroft::io::writing {

/// Shades the rock near the floor with patches of parallel strokes. Strokes run on over the
/// floor, which is to be drawn after them.
void draw_hatching(const TileView& tiles, Canvas& canvas);

}  // namespace undercroft::io::writing
