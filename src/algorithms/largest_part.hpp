#pragma once

#include "core/bit_plane.hpp"

namespace undercroft::detail {

/// Walls up every part of `walkable` but the first of the largest, in `tiles`, and gives the size
/// of that one.
Task<int> keep_largest_part(Work& work, const BitPlane& walkable, Tiles tiles);

}  // namespace undercroft::detail
