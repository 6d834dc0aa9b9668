#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string_view>

#include "undercroft/result.hpp"

namespace undercroft::io {

struct CsvRow {
    int number = 0;  ///< As a spreadsheet counts, from 1.
    /// Without their quotes, or the spaces around them. They last until the next row.
    std::span<const std::string_view> cells{};
};

/// Gives `take` each row that has anything in it, and stops at its first error. The separator is
/// the comma, semicolon or tab that the first such row has most of. A byte-order mark, any line
/// ending, and line breaks within quotes, which become LF, are allowed. A row may have `max_cells`.
Result<void> read_csv_rows(std::string_view contents, std::size_t max_cells,
                           const std::function<Result<void>(const CsvRow& row)>& take);

}  // namespace undercroft::io
