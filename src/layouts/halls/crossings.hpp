#pragma once

// The corridors by which a chunk of `halls` meets its neighbours.

#include "layouts/halls/growth.hpp"

namespace undercroft::detail::halls {

/// A place on the chunk's edge, and the ground inside it that rooms are kept off.
struct Crossing {
    Port port;
    Rect lane;
};

/// One or two on each side, where the neighbour has them too. It reserves their lanes.
std::vector<Crossing> plan_crossings(const ChunkFrame& chunk, const Brief& brief, Site& site);

/// Digs the shortest corridor of at most one bend from each to a room. False if one has none.
Task<bool> dig_crossings(Draft& draft, Site& site, std::deque<BuiltRoom>& rooms,
                         const std::vector<Crossing>& crossings);

}  // namespace undercroft::detail::halls
