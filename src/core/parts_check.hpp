#pragma once

#include "undercroft/dungeon.hpp"

namespace undercroft::detail {

/// The first place where the parts disagree with each other. Paths are those of the map's JSON.
Result<void> check_parts(const DungeonParts& parts);

/// An error unless it is `#rrggbb`.
Result<void> check_color(std::string_view path, std::string_view color);

/// The faults of a terrain alone. Paths start within it.
Result<void> check_terrain(const Terrain& terrain);

}  // namespace undercroft::detail
