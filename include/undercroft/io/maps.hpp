#pragma once

#include <string>
#include <string_view>

#include "undercroft/dungeon.hpp"
#include "undercroft/result.hpp"

namespace undercroft::io {

/// Reads a map from our JSON, from a JSON object with just a `grid`, or from text as the `ascii`
/// format writes it.
Result<Dungeon> read_map(std::string_view contents);

/// The JSON Schema of the `json` format.
std::string map_schema();

}  // namespace undercroft::io
