#pragma once

#include <vector>

#include "layouts/flow/floor_plan.hpp"

namespace undercroft::detail::flow {

/// Writes the finished plan into the draft, in the middle of the map unless there are stairs. Gives
/// the center of each node's room.
Task<Result<std::vector<Point>>> carve_plan(Draft& draft, const FloorPlan& plan);

}  // namespace undercroft::detail::flow
