#pragma once

#include "core/draft.hpp"

namespace undercroft::detail {

/// Whether the recipe's `require` conditions can be read.
Result<void> check_requirements(const Recipe& recipe);

/// An `unsatisfiable` error if the finished map misses one of them.
Task<Result<void>> meet_requirements(Draft& draft);

}  // namespace undercroft::detail
