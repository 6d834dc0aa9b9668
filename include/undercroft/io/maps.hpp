#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "undercroft/dungeon.hpp"
#include "undercroft/io/read_options.hpp"
#include "undercroft/result.hpp"

namespace undercroft::io {

/// The most bytes in a map file.
inline constexpr std::size_t max_map_bytes = std::size_t{1} << 30;

/// Reads a map in any format that we know, which is told from its contents: our JSON, a JSON grid,
/// text, CSV, Tiled, LDtk or Watabou's JSON. A saved map may have been edited, so its checksum need
/// not match.
Result<Dungeon> read_map(std::string_view contents);

/// What a map file says.
struct MapFile {
    Dungeon dungeon;
    /// As it was saved. If the dungeon's own differs, the file has been edited.
    std::optional<std::string> checksum{};
    std::vector<Warning> warnings{};  ///< Of all that was skipped or guessed at.
};

/// As `read_map`, with the saved checksum and the warnings.
Result<MapFile> read_map_file(std::string_view contents);
Result<MapFile> read_map_file(std::string_view contents, const ReadOptions& options);

/// The fields of `DungeonParts` that have a value for each tile.
struct MapGrids {
    int width = 0;
    int height = 0;
    std::vector<Tile> tiles{};
    std::vector<std::int32_t> room_grid{};
    std::vector<std::int32_t> terrain_grid{};
};

/// `Dungeon::from_parts` for a language binding: the grids as they are, and the rest as a map's
/// JSON.
Result<MapFile> read_map_parts(MapGrids grids, std::string_view json);

/// A report from `report_json` with the key `warnings` added: a list of `{path, message}`.
std::string with_warnings(std::string report, std::span<const Warning> warnings);

/// The JSON Schema of the `json` format.
std::string map_schema();

}  // namespace undercroft::io
