#pragma once

#include "core/random.hpp"
#include "layouts/flow/cycles/mission.hpp"
#include "undercroft/layouts/cycles.hpp"

namespace undercroft::detail::cycles {

/// A loop from the entrance to the exit's antechamber, with patterns nested in it until it has
/// exactly this many rooms. It is planar, and playable in any order.
Mission write_mission(int rooms, const PatternWeights& weights, Random& random);

}  // namespace undercroft::detail::cycles
