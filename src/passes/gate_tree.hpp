#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "passes/level.hpp"

namespace undercroft::detail::passes {

inline constexpr int none = -1;

/// A place that has a door or could have one: a chokepoint between two walls that touches no door
/// and no other gate. The layout's barriers and the doors inside drawings are no gates.
struct Gate {
    int tile;                  // Its first.
    std::array<int, 2> sides;  // Areas. In the tree, the one nearer the entrance is first.
    Direction onward;          // From the first side to the second.
    std::int8_t width;
    bool is_doorway;  // Otherwise it is only the mouth of a shortcut.
    bool is_dug;
    bool in_tree;  // Otherwise it closes a loop, or is out of reach.
    bool has_door;
    bool secret;
    std::int8_t lock;  // Which lock it gets, or `none`.

    [[nodiscard]] Point step_to(int side) const { return step_of(onward) * (2 * side - 1); }
    /// From one of its tiles to the next.
    [[nodiscard]] Point across() const {
        return step_of(onward).x == 0 ? Point{1, 0} : Point{0, 1};
    }
};

/// A straight line of tiles, for a range loop.
struct TileLine {
    Point at;
    Point step;
    int count;

    [[nodiscard]] TileLine begin() const { return *this; }
    [[nodiscard]] static int end() { return 0; }
    Point operator*() const { return at; }
    void operator++() { *this = {at + step, step, count - 1}; }
    bool operator!=(int last) const { return count != last; }
};

inline TileLine tiles_of(const Level& level, const Gate& gate) {
    return {level.map.tiles().point_of(gate.tile), gate.across(), gate.width};
}

/// Calls `body(tile)` for the exit, each key, and the floor that must never be secret.
template <class Body>
Task<> each_goal(Level& level, Body body) {
    co_await level.work.each_of(level.map.markers, cost::neighbours, [&body](const Marker& marker) {
        if (marker.kind == key_kind) body(marker.position);
    });
    co_await level.work.each_of(level.draft.never_secret, cost::lookup, body);
    body(level.exit);
}

/// What gates bound: a room, a corridor or a stretch of cave.
struct Area {
    int gate;  // Towards the entrance. `none` for the entrance's own, and if out of reach.
    int tiles;
    int rooms;
    bool is_cramped;  // A few tiles between gates.
    bool reached;
    bool is_room;
    bool has_loop;
    bool has_goal;  // One of `each_goal`.
};

/// The level as areas and gates, with a spanning tree from the entrance. The tree avoids shortcuts,
/// so on a layout without loops it is the layout's own. An area's `tiles`, `rooms`, `has_loop` and
/// `has_goal` take in everything beyond it in the tree.
struct GateTree {
    Buffer<Gate> gates;  // The narrow ones in reading order, then the wide ones.
    Buffer<Area> areas;
    Buffer<int> order;  // The areas in reach, each after its parent.
    int reached = 0;
    int exit_area = 0;

    /// A shortcut has a gate at one end, or with `both_mouths` at each.
    static Task<GateTree> grow(Level& level, bool both_mouths = false);

    [[nodiscard]] int gate_count() const { return static_cast<int>(gates.size()); }
    [[nodiscard]] const Area& root() const { return areas[order[0]]; }
    [[nodiscard]] int parent_of(int area) const { return gates[areas[area].gate].sides[0]; }
    [[nodiscard]] const Area& beyond(const Gate& gate) const { return areas[gate.sides[1]]; }
};

/// Brings the map's door tiles and list of doors in line with the gates, and drops the doors that
/// were walled up. `key_tags` has an entry for each lock.
Task<> hang_doors(Level& level, const GateTree& tree, std::span<const std::string_view> key_tags);

}  // namespace undercroft::detail::passes
