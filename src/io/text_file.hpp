#pragma once

#include <cstddef>
#include <string_view>

#include "undercroft/result.hpp"

namespace undercroft::io {

std::string_view without_byte_order_mark(std::string_view contents);

/// The contents without a byte-order mark. UTF-16 and binary data are errors.
Result<std::string_view> text_of_file(std::string_view contents);

/// Takes the first line off `text`. Lines end with LF, CRLF or CR.
std::string_view take_line(std::string_view& text);

/// The refusal of a file past its limit, which is a whole number of MiB. `what` is like `a map`.
Error too_large(std::string_view what, std::size_t limit);

}  // namespace undercroft::io
