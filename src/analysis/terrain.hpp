#pragma once

#include "core/map.hpp"

namespace undercroft::detail::analysis {

Task<int> count_walls(Work& work, ConstTiles tiles);

struct Topology {
    int loops = 0;
    int dead_ends = 0;
};

Task<Topology> measure_terrain(Work& work, const Map& map);

}  // namespace undercroft::detail::analysis
