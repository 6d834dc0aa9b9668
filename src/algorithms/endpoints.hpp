#pragma once

#include "algorithms/flood.hpp"
#include "core/draft.hpp"

namespace undercroft::detail {

/// Lets the flood over the terrain that a key crosses. Gives how many of its tiles were closed.
Task<int> open_crossings(Work& work, const Map& map, Flood& flood);

/// The last stages of a layout. Verifies, on the tiles alone, a solid border, a single connected
/// floor of at least two tiles, and walkable room centres and endpoints. Then it chooses the
/// endpoints that neither the stairs nor the layout fixed: the entrance is farthest from the exit,
/// or from the first floor tile, and the exit is farthest from the entrance.
Task<Result<void>> verify_and_select_endpoints(Draft& draft);

}  // namespace undercroft::detail
