#pragma once

#include "layouts/flow/floor_plan.hpp"

namespace undercroft::detail::flow {

/// Gives every room of the plan's graph a place and every edge a corridor. Otherwise the error
/// names the room that was hardest to place.
Task<Result<void>> arrange(Draft& draft, FloorPlan& plan, int max_corridor, Random& random);

}  // namespace undercroft::detail::flow
