#pragma once

#include "layouts/halls/growth.hpp"

namespace undercroft::detail::halls {

/// The tile of the box at the middle of the side that faces `out`.
inline Point middle_of_side(Rect box, Point out) {
    return {out.x == 0  ? box.center().x
            : out.x < 0 ? box.x
                        : box.right() - 1,
            out.y == 0  ? box.center().y
            : out.y < 0 ? box.y
                        : box.bottom() - 1};
}

/// Chooses each endpoint that the map lacks in the room farthest from the other, and never behind a
/// drawing's barriers. Then it puts both where the recipe wants them in their rooms, unless a depth
/// has fixed them. The map has its rooms, in the order of `rooms`.
Task<Result<void>> place_stairs(Draft& draft, const std::deque<BuiltRoom>& rooms,
                                StairPlacement placement);

}  // namespace undercroft::detail::halls
