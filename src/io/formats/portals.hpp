#pragma once

#include <vector>

#include "io/formats/tile_view.hpp"

namespace undercroft::io::writing {

/// The line that a shut door draws across its passage on a virtual tabletop, in half tiles.
struct Portal {
    Point from;
    Point to;
    const Door* door;  ///< Its first tile, in the map's list.
};

/// One for each of `whole_doors`: through the middle of its tiles or, if it is secret, flush with
/// the wall that the players come to. Then a second for each secret door whose other face is on the
/// players' map too.
std::vector<Portal> portals_of(const Dungeon& map);

}  // namespace undercroft::io::writing
