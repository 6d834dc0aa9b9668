#pragma once

#include "algorithms/flood.hpp"
#include "core/draft.hpp"

namespace undercroft::detail {

/// Lets the flood over the terrain that a key crosses, on a map that `has_crossings`. Gives how
/// many of its tiles were closed.
Task<int> open_crossings(Work& work, const Map& map, Flood& flood);

/// Every tile that a player with all the keys can get to, nearest the entrance first.
struct Walk {
    Flood flood;  // Of its last sweep.
    int tiles;
};

/// The last stages of a layout. Verifies, on the tiles alone, a solid border, a single connected
/// floor of at least two tiles, and walkable room centres and endpoints. Then it chooses the
/// endpoints that neither the stairs nor the layout fixed: the entrance is farthest from the exit,
/// or from the first floor tile, and the exit is farthest from the entrance. On success it
/// fills `walk`, if one is given, which a maze must not. A chunk's border is open, and its
/// endpoints are only lent.
Task<Result<void>> verify_and_select_endpoints(Draft& draft, std::optional<Walk>* walk = nullptr);

}  // namespace undercroft::detail
