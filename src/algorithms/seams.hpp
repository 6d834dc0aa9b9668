#pragma once

// The edges of a chunk: keeping passes off them, and verifying them.

#include <vector>

#include "core/draft.hpp"
#include "undercroft/chunks.hpp"

namespace undercroft::detail {

/// Those of one side. It visits the whole edge.
std::vector<ChunkOpening> openings_on(ConstTiles tiles, Direction side);

/// The tile that nothing ever blocks, so that the side stays open. The side must have an opening.
Point main_crossing(ConstTiles tiles, Direction side);

/// Passes and the proof need both endpoints, so a chunk borrows two of its crossings. Chunk (0, 0)
/// has a real entrance, near its middle.
Task<Result<void>> lend_endpoints(Draft& draft);
void withdraw_endpoints(Draft& draft);

/// Records the edges as they are, which every neighbour agrees with, and has later passes keep them
/// in reach. Call it again after changing them in a way that the neighbours do too.
Task<> settle_edges(Draft& draft);

/// Verifies that the edges are as settled, and that all their tiles are joined with no key and no
/// secret. Then it takes back the borrowed endpoints.
Task<Result<void>> finish_chunk(Draft& draft);

}  // namespace undercroft::detail
