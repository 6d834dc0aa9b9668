#pragma once

#include "passes/level.hpp"
#include "undercroft/passes/stock.hpp"

namespace undercroft::detail::passes::stock {

/// Writes the title and all the notes, and marks what they add.
Task<Result<void>> write_key(Level& level, Random random, const Stock& options);

}  // namespace undercroft::detail::passes::stock
