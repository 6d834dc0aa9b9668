#pragma once

#include <span>

#include "passes/populate/spots.hpp"

namespace undercroft::detail::passes {

/// Adds up to `wanted` markers or packs of one row of the table to its `earlier` ones, and gives
/// how many.
Task<int> place_markers(Level& level, Random& random, Spots& spots, const Spawn& spawn,
                        std::span<const Marker> earlier, int wanted);

}  // namespace undercroft::detail::passes
