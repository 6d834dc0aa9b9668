#pragma once

#include "undercroft/dungeon.hpp"

namespace undercroft::io::writing {

/// What explorers who find no secret door would draw. It has no markers or roles, `?` for the name
/// of each drawn room, and no origin, from which the rest could be made again.
Result<Dungeon> player_view(const Dungeon& map);

}  // namespace undercroft::io::writing
