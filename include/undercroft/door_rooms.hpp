#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "undercroft/dungeon.hpp"

namespace undercroft {

/// Indices into `Dungeon::rooms`: to the north or west of a door, and to its south or east.
using DoorRooms = std::array<std::int32_t, 2>;

/// For each of `Dungeon::doors`, the rooms that it joins: on each side, the one that is the fewest
/// steps away, or `no_room`. A door inside a room has that room on both sides, and the tiles of a
/// wide door agree. It is worked out from the tiles at each call. The searches share 64 visits for
/// each tile of the map, and doors that come after those are spent get `no_room`.
std::vector<DoorRooms> door_rooms(const Dungeon& dungeon);

}  // namespace undercroft
