#pragma once

// What a map from elsewhere lacks, worked out from its tiles. `Map::doors` must be complete.

#include "core/map.hpp"

namespace undercroft::detail {

/// Gives a map that has no rooms those that its tiles show, in reading order, with a room grid.
/// Their role is `normal`. A cave or a maze gets none.
Task<> infer_rooms(Work& work, Map& map);

/// Gives a map the entrance and the exit that it lacks: on floor without a marker, in a room if
/// possible, and as far apart as can be walked without a secret door. It needs two such tiles.
Task<> infer_endpoints(Work& work, Map& map);

}  // namespace undercroft::detail
