#pragma once

#include "passes/terrain/canvas.hpp"

namespace undercroft::detail::passes::dressing {

/// `flooded` is floor that was just taken out of the canvas's `open`, whatever that cut. This joins
/// again all that was joined, and gives the tiles that it took back for that, which leave
/// `flooded`. Scraps of floor that are not worth a crossing are flooded too.
Task<BitPlane> cross_cuts(Canvas& canvas, BitPlane& flooded);

}  // namespace undercroft::detail::passes::dressing
