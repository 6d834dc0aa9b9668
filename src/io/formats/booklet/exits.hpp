#pragma once

// The ways out of each room, and where they lead, worked out from the tiles.

#include <vector>

#include "undercroft/dungeon.hpp"

namespace undercroft::io::writing::booklet {

/// A door, or else terrain that only the holder of a key may cross.
struct Barrier {
    const Door* door = nullptr;
    const Terrain* crossing = nullptr;
    bool backwards = false;  ///< A one-way door, met from the side that it leads to.
};

/// The shortest way from an exit to a room.
struct Route {
    int room;
    int steps;                        ///< Tiles between the two rooms.
    std::vector<Barrier> barriers{};  ///< Past the exit itself, without the plain doors.
};

struct Exit {
    Direction wall;
    Rect tiles;  ///< Just outside the room.
    Barrier barrier{};
    /// Nearest first. There is one back to the same room only if there is no other.
    std::vector<Route> routes{};
    bool leads_farther = false;  ///< The search was cut short.
    bool has_stairs = false;     ///< In the passage.
};

constexpr bool is_plain(const Door& door) {
    return !door.secret && door.key.empty() && !door.one_way;
}

/// For each room, by wall from the north, and along a wall from the west or north.
std::vector<std::vector<Exit>> exits_of(const Dungeon& map);

}  // namespace undercroft::io::writing::booklet
