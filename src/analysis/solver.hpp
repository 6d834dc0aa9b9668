#pragma once

#include <string>
#include <vector>

#include "analysis/regions.hpp"
#include "undercroft/check.hpp"

namespace undercroft::detail::analysis {

struct Finding {
    Verdict verdict = Verdict::playable;
    std::string reason{};
    /// If playable: the fewest small-key doors that lead to the exit, in an order that works.
    std::vector<LockSet> small_doors{};
};

/// Tries every order of spending small keys, for a player who finds no secret door and for one who
/// finds them all.
Task<Finding> solve(Work& work, const Map& map, const Regions& regions);

/// For a playable map: colours that are enough, with those small-key doors, and none to spare.
Task<LockSet> needed_colours(Work& work, const Map& map, const Regions& regions,
                             const Finding& finding);

/// "the red door at (3, 4)", for the first door that has this lock.
Task<std::string> name_door(Work& work, const LockList& locks, LockSet lock);

}  // namespace undercroft::detail::analysis
