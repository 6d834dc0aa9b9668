#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "undercroft/dungeon.hpp"
#include "undercroft/result.hpp"

namespace undercroft::io {

/// The most bytes in a map file.
inline constexpr std::size_t max_map_bytes = std::size_t{1} << 30;

/// Reads a map from our JSON, from a JSON grid (alone, or as an object's `grid`), or from text as
/// the `ascii` format writes it. A saved map may have been edited, so its checksum need not match.
Result<Dungeon> read_map(std::string_view contents);

/// What a map file says.
struct MapFile {
    Dungeon dungeon;
    /// As it was saved. If the dungeon's own differs, the file has been edited.
    std::optional<std::string> checksum{};
    std::vector<Warning> warnings{};
};

/// As `read_map`, with the saved checksum.
Result<MapFile> read_map_file(std::string_view contents);

/// The JSON Schema of the `json` format.
std::string map_schema();

}  // namespace undercroft::io
