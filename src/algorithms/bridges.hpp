#pragma once

#include "algorithms/components.hpp"

namespace undercroft::detail {

/// Joins the components of the tiles' floor by a tree of L-shaped tunnels. The tree is a minimum
/// one, unless that needs a tunnel which turns after more than 64 columns.
Task<> dig_shortest_bridges(Work& work, const BitPlane& floor, const Components& components,
                            Tiles tiles);

}  // namespace undercroft::detail
