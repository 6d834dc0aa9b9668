#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "passes/level.hpp"

namespace undercroft::detail::passes {

inline constexpr int none = -1;

/// A tile that has a door or could have one: a chokepoint between two walls that touches no door
/// and no other gate.
struct Gate {
    int tile;
    std::array<int, 2> sides;  // Areas. In the tree, the one nearer the entrance is first.
    bool is_doorway;           // Otherwise it is only the mouth of a shortcut.
    bool is_dug;
    bool in_tree;  // Otherwise it closes a loop, or is out of reach.
    bool has_door;
    bool secret;
    std::int8_t lock;  // Which lock it gets, or `none`.
};

/// What gates bound: a room, a corridor or a stretch of cave.
struct Area {
    int gate;  // Towards the entrance. `none` for the entrance's own, and if out of reach.
    int tiles;
    int rooms;
    bool is_cramped;  // A few tiles between gates.
    bool reached;
    bool is_room;
    bool has_loop;
    bool has_goal;  // The exit or a key.
};

/// The level as areas and gates, with a spanning tree from the entrance. The tree avoids shortcuts,
/// so on a layout without loops it is the layout's own. An area's `tiles`, `rooms`, `has_loop` and
/// `has_goal` take in everything beyond it in the tree.
struct GateTree {
    Buffer<Gate> gates;  // In reading order.
    Buffer<Area> areas;
    Buffer<int> order;  // The areas in reach, each after its parent.
    int reached = 0;
    int exit_area = 0;

    static Task<GateTree> grow(Level& level);

    [[nodiscard]] int gate_count() const { return static_cast<int>(gates.size()); }
    [[nodiscard]] const Area& root() const { return areas[order[0]]; }
    [[nodiscard]] int parent_of(int area) const { return gates[areas[area].gate].sides[0]; }
    [[nodiscard]] const Area& beyond(const Gate& gate) const { return areas[gate.sides[1]]; }
};

/// Brings the map's door tiles and list of doors in line with the gates, and drops the doors that
/// were walled up. `key_tags` has an entry for each lock.
Task<> hang_doors(Level& level, const GateTree& tree, std::span<const std::string_view> key_tags);

}  // namespace undercroft::detail::passes
