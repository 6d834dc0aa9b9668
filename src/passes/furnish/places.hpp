#pragma once

#include <span>
#include <vector>

#include "passes/furnish/floor.hpp"

namespace undercroft::detail::passes::dressing {

/// A prop that has been placed.
struct Placed {
    Frame frame;
    const Furnishing* rule;
};

/// Where a rule's props might go in one bay, in the order to try them.
struct Places {
    /// Enough for the largest room, and a bound on the work of listing them.
    static constexpr std::size_t most = 400;

    std::vector<Frame> list;
    bool paired = false;   // Each two stand or fall together.
    bool thinned = false;  // The rule's chance has been applied.

    /// `earlier` are the bay's props so far. It charges its own work.
    void find(const Floor& floor, const Bay& bay, const Furnishing& rule,
              std::span<const Placed> earlier, Random& random);
};

}  // namespace undercroft::detail::passes::dressing
