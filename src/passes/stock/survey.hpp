#pragma once

// What each room holds already, and what it is to get.

#include <vector>

#include "passes/level.hpp"
#include "undercroft/passes/stock.hpp"

namespace undercroft::detail::passes::stock {

/// Things of one kind and tag in a room.
struct Tally {
    std::string_view kind;
    std::string_view tag;
    int count = 0;
    Point first{};
};

struct Contents {
    std::vector<Tally> props{};
    std::vector<Tally> markers{};
    std::vector<int> terrains{};
    std::array<bool, 4> secret_doors{};  // By the direction of their wall.
    int vacant = 0;                      // Tiles that could take a marker.
    bool is_final = false;               // The adventure ends here.
    bool is_written = false;             // It came with notes, and is left as it is.

    std::string_view encounter{};  // The kind of note that the shares give it, if any.
    bool gets_treasure = false;

    [[nodiscard]] bool has_marker(std::string_view kind) const {
        return std::ranges::any_of(markers,
                                   [kind](const Tally& each) { return each.kind == kind; });
    }
    [[nodiscard]] bool has(std::string_view kind) const {
        return encounter == kind || has_marker(kind);
    }
};

/// A map with no depth is a whole adventure, and an endless stack has no end.
bool ends_adventure(const Draft& draft);

Task<std::vector<Contents>> survey_rooms(Level& level);

/// Shares out the encounters and the treasure. Markers that are there already count towards them.
Task<> allot(Level& level, Random& random, const Stock& options, std::vector<Contents>& rooms);

}  // namespace undercroft::detail::passes::stock
