#pragma once

#include <span>
#include <vector>

#include "io/formats/picture/marks.hpp"

namespace undercroft::io::writing {

/// Each tile's terrain, with what a bridge spans in place of the bridge, so that a river is drawn
/// as one. A bridge that touches no other terrain has none.
std::vector<int> terrain_under_bridges(const Dungeon& map);

/// Planks across the way, and a rail along each side that cannot be walked off.
void draw_bridge(const Dungeon& map, std::span<const Point> deck, Color color, Canvas& canvas);

}  // namespace undercroft::io::writing
