#pragma once

// What the passes that put obstacles on the floor have in common.

#include "core/bit_tricks.hpp"
#include "passes/level.hpp"

namespace undercroft::detail::passes::dressing {

/// The tiles of a word that are set, or beside one that is.
inline Word beside(const BitPlane& plane, int y, int word) {
    const auto [here, north, east, south, west] = Neighbours(plane, y, word);
    return here | north | east | south | west;
}

/// The same, diagonals included.
inline Word around(const BitPlane& plane, int y, int word) {
    Word near = 0;
    for (const int row : {y - 1, y, y + 1}) {
        const Word* at = plane.row(row) + word;
        near |= *at | east_of(at) | west_of(at);
    }
    return near;
}

/// A plane the size of the map, whose words are `bits(y, word)`.
template <class Bits>
Task<BitPlane> plane_of(const Level& level, Bits bits) {
    BitPlane plane = co_await clear_plane(level.work, level.map.width, level.map.height);
    co_await plane.each_word(level.work, [&](int y, int word) {
        plane.row(y)[word] = bits(y, word) & column_mask(word, 0, plane.width());
        return cost::entry;
    });
    co_return plane;
}

/// Await it: calls `body(tile)` for each tile that is set, in reading order.
template <class Body>
[[nodiscard]] auto each_set(Work& work, const BitPlane& plane, int cost_each, Body body) {
    const auto all = [&plane](int y, int word) { return plane.row(y)[word]; };
    return plane.each_tile(work, all, cost_each, body);
}

Task<int> count_set(Work& work, const BitPlane& plane);

/// The ways between the parts of a level. An obstacle that keeps off them and their approaches, and
/// splits no piece of `open`, changes nothing about what can be reached with which keys.
struct Openings {
    BitPlane in_room;     // Walkable tiles only.
    BitPlane covered;     // By terrain or a prop.
    BitPlane doorways;    // With or without a door, and terrain that a key crosses.
    BitPlane approaches;  // The floor before a doorway, a bridge or any other way into a room.
    BitPlane open;        // What is walkable, less the doorways.

    static Task<Openings> survey(const Level& level);
};

/// Moves each room's centre that is no longer in `open` to the room's nearest tile that is.
Task<> recenter_rooms(Level& level, const BitPlane& open);

}  // namespace undercroft::detail::passes::dressing
