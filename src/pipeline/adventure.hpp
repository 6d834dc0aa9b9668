#pragma once

#include "pipeline/plan.hpp"

namespace undercroft::detail {

/// Checks every floor of a recipe that has `floors`, and plans the one at its depth. `floor`
/// becomes that floor's own recipe, and must outlive the plan.
Result<Plan> plan_floor(const Recipe& adventure, Recipe& floor);

/// An error of one floor, with a path that says where in the whole recipe its option is.
Error error_of_floor(const Recipe& adventure, int depth, const Error& error);

}  // namespace undercroft::detail
