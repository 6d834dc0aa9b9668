#pragma once

#include "algorithms/components.hpp"

namespace undercroft::detail {

/// Joins the components by a minimum spanning tree of L-shaped tunnels, each between the nearest
/// tiles of two components. The components must be those of the tiles' floor.
Task<> dig_shortest_bridges(Work& work, const Components& components, Tiles tiles);

}  // namespace undercroft::detail
