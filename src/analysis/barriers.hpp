#pragma once

#include <cstddef>
#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/ground.hpp"
#include "analysis/items.hpp"

namespace undercroft::detail::analysis {

/// Tiles that the solver keeps apart from the floor around them, because a step onto them needs or
/// changes something: one tile of a locked, secret or one-way door, a key's tile, or a short row of
/// a crossing, which is terrain that a key crosses.
struct Barrier {
    Point position{};
    int length = 1;  // Tiles to the east, its first included.
    const Door* door = nullptr;
    Item lock = no_item;
    bool secret = false;
    Item secret_item = no_item;
    Item latch_item = no_item;

    [[nodiscard]] bool has_direction() const { return door != nullptr && door->one_way; }
    [[nodiscard]] bool is_one_way() const { return door != nullptr && never_opens_back(*door); }
};

/// A key that fits some lock.
struct Key {
    const Marker* marker = nullptr;
    Item item = no_item;
    bool small = false;
};

/// A map's barriers and what opens them. It points into the map.
///
/// Only a one-way door without a latch can part a player from what lies behind them. So only on a
/// map that has one are small keys, latches and secret doors items, and keys' tiles barriers.
struct Barriers {
    /// Doors, then keys' tiles, then crossings; each kind in reading order.
    std::deque<Barrier> list;
    int first_key_tile = 0;
    int first_crossing = 0;
    std::vector<Key> keys;
    bool one_way = false;

    /// A lock is a unique key's tag, however much it opens, or one small-key door.
    std::vector<std::string_view> tags;  // Of each lock.
    ItemSet unique_locks;
    ItemSet small_doors;
    ItemSet small_keys;
    ItemSet items;  // All of them, the locks included.

    /// Past the checker's limits these still count, but items are no longer told apart.
    int lock_count = 0;
    int other_item_count = 0;
    int secret_doors = 0;

    /// What the player brings from elsewhere.
    ItemSet brought;
    int brought_small_keys = 0;

    [[nodiscard]] int size() const { return static_cast<int>(list.size()); }
    [[nodiscard]] ItemSet locks() const { return unique_locks | small_doors; }
    [[nodiscard]] bool takes_small_key(Item lock) const {
        return lock != no_item && small_doors.has(lock);
    }
    /// The index of the barrier that has this tile, or -1.
    [[nodiscard]] int find(Point tile) const;
};

Task<Barriers> list_barriers(Work& work, const Map& map, std::span<const std::string> brought);

}  // namespace undercroft::detail::analysis
