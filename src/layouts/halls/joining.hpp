#pragma once

#include "layouts/halls/growth.hpp"

namespace undercroft::detail::halls {

/// Digs one straight link from a room of tree 1 to a room of tree 0: the one that makes the way
/// between their first rooms longest. False if no two rooms face each other.
Task<bool> join_trees(Draft& draft, Site& site, std::deque<BuiltRoom>& rooms, int corridor_width);

}  // namespace undercroft::detail::halls
