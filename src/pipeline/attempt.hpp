#pragma once

#include "pipeline/failures.hpp"

namespace undercroft::detail {

/// The seed of the attempt with this number, from 1.
Seed effective_seed(Seed seed, int attempt);

/// Runs the plan's steps once, as the attempt that `progress` names. Gives the map, or else notes
/// in `failures` what stopped it.
Task<std::optional<Map>> attempt_map(Work& work, Progress& progress, const Plan& plan, Seed seed,
                                     Failures& failures);

}  // namespace undercroft::detail
