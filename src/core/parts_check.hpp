#pragma once

#include "undercroft/dungeon.hpp"

namespace undercroft::detail {

/// The first place where the parts disagree with each other. Paths are those of the map's JSON.
Result<void> check_parts(const DungeonParts& parts);

/// The faults of a terrain alone. Paths start within it.
Result<void> check_terrain(const Terrain& terrain);

}  // namespace undercroft::detail
