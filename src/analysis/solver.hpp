#pragma once

#include <string>

#include "analysis/places.hpp"
#include "undercroft/check.hpp"

namespace undercroft::detail::analysis {

struct Finding {
    Verdict verdict = Verdict::playable;
    std::string reason{};
};

/// Decides whether the map is playable, and if not, why.
Task<Finding> solve(Work& work, const Map& map, const Places& places);

/// The finding for a search that stopped at one of the checker's limits.
Finding too_many_games(const Barriers& barriers);

}  // namespace undercroft::detail::analysis
