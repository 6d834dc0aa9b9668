#pragma once

// The tables of `stock`, as a spreadsheet saves them.

#include <string_view>

#include "io/json.hpp"
#include "undercroft/options.hpp"

namespace undercroft::io {

inline constexpr Option table_file_option{
    "file",
    "A CSV file of more entries, relative to the recipe. Its header names the columns: table, text "
    "and any of the others."};

/// Adds the file's rows to a list of entries, and checks them all. An error in the file has no
/// path, and names the row. One in an entry that was there before has a path such as `7.text`.
Result<void> add_table_file(Json& entries, std::string_view contents);

}  // namespace undercroft::io
