#pragma once

#include "analysis/solver.hpp"

namespace undercroft::detail::analysis {

/// Steps between the endpoints with every door open; 0 if there is no way.
Task<int> path_length(Work& work, const Map& map);

/// Walks a map that `solve` found playable. A route grows unpaid, so jobs must not ask for one.
Task<Walkthrough> walk_through(Work& work, const Map& map, const Regions& regions,
                               const Finding& finding, bool with_route);

}  // namespace undercroft::detail::analysis
