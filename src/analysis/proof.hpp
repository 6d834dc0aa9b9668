#pragma once

#include "core/claims.hpp"
#include "core/map.hpp"

namespace undercroft::detail {

/// Verifies, on the finished tiles, doors and keys, that the map is playable and that the claims
/// are true. Otherwise it gives an `unsatisfiable` error with the reason.
Task<Result<void>> prove_playable(Work& work, const Map& map, const Claims& claims);

}  // namespace undercroft::detail
