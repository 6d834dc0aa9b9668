#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "undercroft/geometry.hpp"
#include "undercroft/passes/locks.hpp"

namespace undercroft::detail {

/// What a recipe's layout and passes declare of the level before it is made. Passes and the proof
/// read this, and never ask which layout or which other passes there are.
struct Traits {
    /// A role that only some layouts give.
    struct Role {
        std::string_view name;
        bool occurs = true;  // Otherwise it is only named, as by a drawing that is never placed.
    };
    /// A key that is placed whatever the locks are.
    struct Key {
        enum class Use : std::uint8_t {
            placed,
            needed,    // Only a lock has the tag, so the key may come from an earlier floor.
            reserved,  // It may be placed, but no other floor can count on it.
        };

        std::string_view tag;
        std::string placed_by;  // For a message.
        Use use = Use::placed;
    };
    /// What a floor knows of the others. It is set before anything is declared.
    struct Adventure {
        int floors = 0;                         // 0 if the recipe has none.
        Point stairwell{};                      // The size that fits in every floor.
        std::vector<std::string> keys_above{};  // The tags that earlier floors place.
        std::vector<CarriedKey> carried{};      // Of all floors, once all are declared.
    };

    /// It has rooms, with the roles `start`, `exit` and `normal` and those of `roles`.
    bool has_rooms = false;
    /// It is promised to be in one piece, and to have both endpoints.
    bool connected = true;
    /// Floor is only on tiles with two odd coordinates and between them. Passes keep it so.
    bool lattice = false;
    /// Every way into a room is a doorway between two walls, and no corridor runs along a room or
    /// ends in nothing. Passes keep it so.
    bool tidy = false;
    /// The layout may place locked, secret or one-way doors, or terrain that a key crosses. It
    /// lists them in the map and its locks in the draft's claims, and is proved even with no
    /// passes.
    bool has_barriers = false;
    /// The designer said how the rooms connect, so passes wall up and hide only what they dug.
    bool exact_graph = false;
    /// It starts from the user's map. That has no other size, and its doors may be made secret.
    bool is_given = false;
    /// Only a part of the map is new, and the draft's `settled` says which.
    bool is_partial = false;
    /// The layout can meet its neighbours in an endless world.
    bool makes_chunks = false;
    /// It is a chunk of one, so it has no exit. This is set before anything is declared.
    bool is_chunk = false;
    /// In tiles, of doorways and so of the passages that passes dig.
    int door_width = 1;
    /// The attempts that the layout gets alone, if its specification fixes them.
    std::optional<int> attempts{};
    std::vector<Role> roles{};
    std::vector<Key> keys{};
    /// The recipe's, or 0.
    int depth = 0;
    Adventure adventure{};
};

/// The parts of a map that a step may change and that a statistic depends on. They combine by `|`.
using Aspects = unsigned;

namespace aspect {
inline constexpr Aspects rooms = 1;   // How many there are.
inline constexpr Aspects ground = 2;  // Which tiles are walkable, and the endpoints.
inline constexpr Aspects doors = 4;
inline constexpr Aspects keys = 8;
inline constexpr Aspects all = rooms | ground | doors | keys;
}  // namespace aspect

}  // namespace undercroft::detail
