#pragma once

#include <span>
#include <string>

#include "core/map.hpp"
#include "undercroft/stats.hpp"

namespace undercroft::detail::analysis {

/// The statistics that cost more than a scan of the tiles, in groups that are found together.
struct Wanted {
    bool topology = true;
    bool path = true;
    bool places = true;
    bool walkthrough = true;                      // It needs the places.
    std::span<const std::string> brought_keys{};  // For the walkthrough.
};

Wanted wanted_by(std::span<const Condition> conditions);

Task<Stats> measure_map(Work& work, const Map& map, Wanted wanted);

}  // namespace undercroft::detail::analysis
