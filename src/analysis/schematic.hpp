#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/work.hpp"

namespace undercroft::detail::analysis {

/// A level as rooms and the ways between them, with no tiles.
struct Schematic {
    struct Place {
        std::string_view id;
        std::span<const std::string> keys;
    };
    struct Way {
        int from = 0;
        int to = 0;
        std::string_view lock{};
        std::string_view crossing{};  // The terrain that stands in for the locked door.
        bool secret = false;
        bool one_way = false;
        bool latch = false;
    };

    std::vector<Place> rooms{};
    std::vector<Way> ways{};
    int entrance = 0;
    int exit = 0;
    std::span<const std::string> brought_keys{};
};

/// Why no map of this level could be proved playable; empty if it is playable. Its crossings must
/// be few enough for one map's terrains.
Task<std::string> find_fault(Work& work, const Schematic& level);

}  // namespace undercroft::detail::analysis
