#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "io/readers/readers.hpp"

namespace undercroft::io::reading {

/// Names a character for a message, such as `line 3, column 7`. Both numbers start at 0.
using PlaceName = std::function<std::string(std::size_t row, std::size_t column)>;

/// Reads rows of characters, one a tile: those of the `ascii` format, the legend's, and spaces for
/// the outside. There is at least one row, and at most `max_side`.
Result<ParsedMap> read_text_rows(std::span<const std::string_view> rows, const ReadOptions& options,
                                 const PlaceName& place);

}  // namespace undercroft::io::reading
