#pragma once

#include "core/bit_plane.hpp"
#include "core/world.hpp"
#include "undercroft/passes/terrain.hpp"

namespace undercroft::detail::passes::dressing {

/// Where one row of terrain would lie in a chunk, whatever is there.
struct FieldShapes {
    BitPlane body;
    BitPlane rim;  // It takes in the body.
};

/// They depend on `field` and the place in the world alone, so they run on across the seams.
Task<FieldShapes> shapes_in_chunk(Work& work, const ChunkFrame& chunk, Random field,
                                  const Landform& row);

}  // namespace undercroft::detail::passes::dressing
