#pragma once

// Why a map is not playable, in words.

#include "analysis/names.hpp"
#include "analysis/one_way.hpp"
#include "analysis/solver.hpp"

namespace undercroft::detail::analysis {

/// The exit or a key is out of reach even through secret doors. Every game on `graph` has just been
/// tried: one of them was `won` or none, and `missed_key`, unless null, was taken in none.
Task<Finding> explain_loss(Work& work, const Map& map, const Places& places, ZoneGraph& graph,
                           bool won, const Key* missed_key);

/// The key, or the exit if it is null, lies beyond a secret door.
Task<Finding> explain_secret(Work& work, const Map& map, const Key* missed_key);

Task<Finding> explain_stranding(Work& work, const Map& map, const Barriers& barriers,
                                const Stranding& stranding);

}  // namespace undercroft::detail::analysis
