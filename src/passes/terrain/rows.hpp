#pragma once

#include "passes/terrain/canvas.hpp"

namespace undercroft::detail::passes::dressing {

/// Adds one row's layers to the canvas, with about `wanted` tiles of its own terrain. The paths of
/// its errors start within the row.
Task<Result<void>> lay_row(Canvas& canvas, Random& random, const Landform& row, int wanted);

}  // namespace undercroft::detail::passes::dressing
