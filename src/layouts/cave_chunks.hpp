#pragma once

// The parts of `caves` that differ in a chunk.

#include "core/draft.hpp"

namespace undercroft::detail {

/// The chunk's part of the world's smoothed noise, with floor on every edge. Each floor tile on an
/// edge has floor on its inner side, but for corners, which have it on both of theirs.
Task<BitPlane> world_caves(Draft& draft, const Caves& options);

/// Clears the plane's edges, which tunnels must keep off. `restore_edges` writes them to the tiles.
Task<BitPlane> without_edges(Work& work, const BitPlane& floor);
Task<> restore_edges(Draft& draft, const BitPlane& floor);

}  // namespace undercroft::detail
