#pragma once

#include "layouts/halls/growth.hpp"

namespace undercroft::detail::halls {

/// Digs one straight link from a room of tree 1 to a room of tree 0: the one that makes the way
/// between their first rooms longest. If no two rooms face each other and the brief is not plain,
/// it digs the shortest of any length that has at most one bend. False if there is none.
Task<bool> join_trees(Draft& draft, const Brief& brief, Site& site, std::deque<BuiltRoom>& rooms);

/// Digs the shortest link of at most one bend from a port on the map's edge, whose own tiles stay
/// as they are, to any room. False if there is none.
Task<bool> join_from_edge(Work& work, Site& site, std::deque<BuiltRoom>& rooms, const Port& from);

}  // namespace undercroft::detail::halls
