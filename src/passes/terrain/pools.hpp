#pragma once

#include "passes/terrain/canvas.hpp"

namespace undercroft::detail::passes::dressing {

/// Whether a pool that blocks may cut the way. If so, `cross_cuts` must follow.
enum class Cutting : std::uint8_t { never, allowed };

/// Adds pools or patches of about `wanted` tiles in all to `wet`, or as many as fit.
Task<> lay_pools(Canvas& canvas, Random& random, const Landform& row, Cutting cutting, int wanted,
                 BitPlane& wet);

/// Adds to `wet` a pool of at most `most` tiles with dry floor behind it, which only crossing the
/// pool reaches. Gives the farthest tile of that floor, or nothing if there is no space.
Task<std::optional<Point>> lay_moat(Canvas& canvas, Random& random, const Landform& row, int most,
                                    BitPlane& wet);

}  // namespace undercroft::detail::passes::dressing
