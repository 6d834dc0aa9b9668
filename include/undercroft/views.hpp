#pragma once

// A map as the players may see it. Each view is a map in its own right, of the same size.

#include "undercroft/dungeon.hpp"

namespace undercroft {

/// Every room, but nothing that the game master keeps back: secret doors are wall, and there are
/// no markers, notes, roles, purposes or origin. A drawn room's name is `?`. Locks, one-way doors,
/// terrain, props and the title stay.
Dungeon without_spoilers(const Dungeon& map);

/// As `without_spoilers`, and with wall for all that lies behind secret doors and for the
/// corridors that lead only to them. Rooms and terrains are numbered afresh.
Dungeon player_view(const Dungeon& map);

}  // namespace undercroft
