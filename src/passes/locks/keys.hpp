#pragma once

#include "passes/gate_tree.hpp"

namespace undercroft::detail::passes {

/// The locks on the way to the exit cut the level into zones, counted from 0 at the entrance.
struct PlannedLock {
    int gate = none;  // Its door in the tree; none if only the key is on this floor.
    int zone = 0;     // The one that it leads out of.
    bool guards_exit = true;
    std::string_view tag{};
    bool is_optional = false;  // The recipe asked for a vault, so the exit never needs its key.
    bool has_key = true;  // Otherwise that lies on an earlier floor, and its tile means nothing.
};

/// A tile for each lock's key, in its zone or an earlier one, and in reach without a secret door.
/// Whatever a player has opened, they can then reach a key for every lock before them, so no order
/// of spending strands them. Empty if there is no space.
///
/// `locks` is in order of zone, and each zone's last guards the exit. The gates carry their locks,
/// and `walled` has the gates that are about to be walled up. A key lies in the middle of a room,
/// or with `by_a_wall` at its edge.
Task<std::vector<Point>> choose_key_tiles(Level& level, Random& random, const GateTree& tree,
                                          const std::vector<PlannedLock>& locks,
                                          std::span<const int> walled, bool by_a_wall);

}  // namespace undercroft::detail::passes
