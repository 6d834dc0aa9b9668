#pragma once

#include "pipeline/failures.hpp"

namespace undercroft::detail {

/// A width and a height at which a recipe that failed does succeed with this seed, if a short
/// search finds one. It leaves the recipe's size as it was.
Task<std::optional<Point>> find_working_size(Work& work, const Plan& plan, Seed seed,
                                             const Failures& failures);

}  // namespace undercroft::detail
