#pragma once

// Adventures: recipes that have `floors`. `generate` makes the floor at the recipe's `depth`, and
// `Dungeon::is_last_floor` tells the one that has the goal.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "undercroft/check.hpp"
#include "undercroft/dungeon.hpp"
#include "undercroft/recipe.hpp"

namespace undercroft {

/// Every floor, from the top, whatever the recipe's `depth`. Each is what `generate` gives at its
/// depth. A recipe with no `floors` gives its one map.
Result<std::vector<Dungeon>> generate_floors(const Recipe& recipe, Seed seed);

/// What `stock` called the key with this tag, such as `the Heron Key`; otherwise empty. It lasts as
/// long as the map.
std::string_view key_name(const Dungeon& floor, std::string_view tag);

struct AdventureReport {
    /// Each floor's own, for a player who brings the keys that are carried to it.
    std::vector<CheckReport> floors{};
    /// The locks whose keys lie on earlier floors. The depths are positions in the list.
    std::vector<CarriedKey> carried{};
    Verdict verdict = Verdict::playable;
    std::string reason{};  ///< Why it is not playable, with the floor; otherwise empty.

    /// Playable, and each floor connected.
    [[nodiscard]] bool passed() const;
};

/// Examines floors as one level: each exit must lie above the next entrance, and stairs lead both
/// ways. A lock takes the key on its own floor if there is one, and else one from an earlier floor.
/// The keys of `options` are held from the start.
AdventureReport check_floors(std::span<const Dungeon> floors, const CheckOptions& options = {});

}  // namespace undercroft
