#pragma once

#include "core/map.hpp"

namespace undercroft::detail::analysis {

struct Topology {
    int loops = 0;
    int dead_ends = 0;
};

/// Every door and crossing counts as open both ways.
Task<Topology> measure_topology(Work& work, const Map& map);

}  // namespace undercroft::detail::analysis
