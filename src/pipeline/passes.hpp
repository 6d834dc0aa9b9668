#pragma once

#include "core/draft.hpp"

namespace undercroft::detail {

/// Whether the passes suit each other and the layout, once each option is in its range.
Result<void> check_passes(const Recipe& recipe);

/// Runs the recipe's passes on a finished layout, and proves the result playable.
Task<Result<void>> run_passes(Draft& draft);

}  // namespace undercroft::detail
