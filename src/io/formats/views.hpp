#pragma once

#include "undercroft/dungeon.hpp"

namespace undercroft::io::writing {

/// The map with wall for its secret doors. It has no markers or roles, `?` for the name of each
/// drawn room, and no origin, from which the rest could be made again.
Dungeon without_notes(const Dungeon& map);

/// As `without_notes`, and without all that only secret doors lead to.
Dungeon player_view(const Dungeon& map);

}  // namespace undercroft::io::writing
