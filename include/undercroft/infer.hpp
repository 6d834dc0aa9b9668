#pragma once

#include "undercroft/dungeon.hpp"

namespace undercroft {

/// The same map with what it lacks, worked out from its tiles.
///
/// If it has no rooms, each open area of at least 3x3 tiles is one, and so is a small rectangle
/// behind a door. A cave or a maze has none. A missing entrance or exit goes on free floor, as far
/// from the other as can be walked without a secret door. What the map has already is kept.
Dungeon infer_parts(const Dungeon& dungeon);

}  // namespace undercroft
