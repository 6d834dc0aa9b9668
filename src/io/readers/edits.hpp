#pragma once

#include "io/readers/readers.hpp"

namespace undercroft::io::reading {

/// Lets the tiles of an edited map overrule what stood on them. Doors, markers and props that were
/// painted over are left out and an endpoint steps aside, with warnings. What lies off the map, or
/// is wrong in any other way, stays for `Dungeon::from_parts` to refuse. The grids are the map's
/// size, or empty.
void fit_to_tiles(ParsedMap& map);

}  // namespace undercroft::io::reading
