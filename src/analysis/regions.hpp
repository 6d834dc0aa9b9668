#pragma once

#include <array>

#include "algorithms/components.hpp"
#include "analysis/locks.hpp"

namespace undercroft::detail::analysis {

inline constexpr int nowhere = -1;

/// The walkable tiles as places: first the areas that gates bound, then each gate.
struct Regions {
    LockList locks;
    Components areas;
    std::vector<std::array<int, 4>> sides;  // The places around each gate, or `nowhere`.

    [[nodiscard]] int places() const { return areas.count + static_cast<int>(sides.size()); }
    /// Null for an area.
    [[nodiscard]] const Gate* gate(int place) const {
        return place < areas.count ? nullptr : &locks.gates[place - areas.count];
    }
    /// `nowhere` for a wall.
    [[nodiscard]] int place_at(Point tile) const;
};

Task<Regions> find_regions(Work& work, const Map& map);

/// The number of connected parts, with every door open.
Task<int> count_components(Work& work, const Regions& regions);

}  // namespace undercroft::detail::analysis
