#pragma once

#include "algorithms/flood.hpp"
#include "core/bit_plane.hpp"

namespace undercroft::detail {

/// The same result as `Flood::sweep`, from a set bit of the plane, but up to 64 tiles at a time.
/// It is several times faster across open ground, and slower along narrow passages.
Task<Sweep> sweep_wide(Work& work, const BitPlane& walkable, Point from);

}  // namespace undercroft::detail
