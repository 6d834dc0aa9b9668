#pragma once

// A key that is carried between floors must be in reach on its own, and a player who went on
// without it must be able to climb back for it. Each floor can prove its own part of that.

#include <span>
#include <string>
#include <string_view>

#include "analysis/solver.hpp"

namespace undercroft::detail::analysis {

struct KeySource {
    /// `playable` if the key can be fetched from wherever the player gets to.
    Finding finding{};
    /// Nobody gets to the floor's exit without picking it up.
    bool is_unavoidable = false;
};

/// Of a floor that is playable with the keys `brought`. Of small keys, all must be in reach.
Task<KeySource> judge_source(Work& work, const Map& map, std::span<const std::string> brought,
                             std::string_view tag);

/// Whether a player who lacks this key can get back to the entrance from wherever they get to.
Task<Finding> judge_way_back(Work& work, const Map& map, std::span<const std::string> brought,
                             std::string_view tag);

/// The part of the floor at `depth` in the journeys of all these keys.
Task<Result<void>> prove_journeys(Work& work, const Map& map, std::span<const std::string> brought,
                                  std::span<const CarriedKey> keys, int depth);

}  // namespace undercroft::detail::analysis
