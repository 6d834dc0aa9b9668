#pragma once

#include <string_view>

#include "undercroft/dungeon.hpp"

namespace undercroft::io {

/// Reads the characters of the `ascii` format. Blank lines around the map, an indent that all rows
/// share, and trailing spaces are ignored.
Result<DungeonParts> parts_from_text(std::string_view text);

}  // namespace undercroft::io
