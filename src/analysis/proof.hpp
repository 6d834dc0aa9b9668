#pragma once

#include <span>
#include <string>

#include "core/claims.hpp"
#include "core/map.hpp"

namespace undercroft::detail {

/// Verifies, on the finished tiles, doors and keys, that the map is playable and that the claims
/// are true. Otherwise it gives an `unsatisfiable` error with the reason.
Task<Result<void>> prove_playable(Work& work, const Map& map, const Claims& claims);

/// The claims that are true of a map from elsewhere, or the reason that it is not playable. It may
/// be split. `brought` has the tags of the keys that the player starts with.
Task<Result<Claims>> claims_of(Work& work, const Map& map, std::span<const std::string> brought);

}  // namespace undercroft::detail
