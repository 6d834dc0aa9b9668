#pragma once

#include <cstdint>
#include <span>

#include "io/readers/readers.hpp"
#include "io/readers/text.hpp"

namespace undercroft::io::reading {

/// A cell with no tile, as Tiled writes it.
inline constexpr std::int32_t empty_cell = -1;

/// Reads a rectangle of tile numbers, row by row: the legend's, and then our own.
Result<ParsedMap> read_tile_numbers(std::span<const std::int32_t> cells, int width,
                                    const ReadOptions& options, const PlaceName& place);

}  // namespace undercroft::io::reading
