#pragma once

#include "passes/terrain/canvas.hpp"

namespace undercroft::detail::passes::dressing {

/// Adds a river of about `wanted` tiles to `wet`, on floor and in rock, and by way of `through` if
/// that is given. If it blocks it may cut the way, and `cross_cuts` must follow.
Task<> lay_river(Canvas& canvas, Random& random, const Landform& row, int wanted,
                 std::optional<Point> through, BitPlane& wet);

}  // namespace undercroft::detail::passes::dressing
