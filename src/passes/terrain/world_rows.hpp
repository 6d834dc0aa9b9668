#pragma once

#include "passes/level.hpp"

namespace undercroft::detail::passes::dressing {

/// Lays the rows in a chunk, from fields that its neighbours share. It keeps the chunk in one
/// piece, and each side open. A row's share holds over the world, and not in each chunk.
Task<Result<void>> lay_rows_in_chunk(Level& level, std::span<const Landform> table);

}  // namespace undercroft::detail::passes::dressing
