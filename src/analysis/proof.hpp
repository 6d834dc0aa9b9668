#pragma once

#include "core/draft.hpp"

namespace undercroft::detail {

/// Enters `Stage::prove_playable` and verifies, on the finished tiles, doors and keys, that the map
/// is connected and playable and has the locks that the recipe asks for, each of them needed.
/// Otherwise it gives an `unsatisfiable` error with the reason.
Task<Result<void>> prove_playable(Draft& draft);

}  // namespace undercroft::detail
