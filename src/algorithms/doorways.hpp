#pragma once

#include "core/bit_plane.hpp"

namespace undercroft::detail {

/// Await it: sets the bit of every tile in `area`.
[[nodiscard]] inline auto mark_area(Work& work, BitPlane& plane, Rect area) {
    return work.spans(area,
                      [&plane](int y, int begin, int end) { return plane.set_run(y, begin, end); });
}

/// What a wall becomes when a path is dug through it: a door if it is just outside a room.
inline Tile dug_tile(const BitPlane& rooms, Point wall) {
    const bool beside = std::any_of(directions.begin(), directions.end(),
                                    [&rooms, wall](Point step) { return rooms.test(wall + step); });
    return beside && !rooms.test(wall) ? Tile::door : Tile::floor;
}

}  // namespace undercroft::detail
