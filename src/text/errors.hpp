#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "text/words.hpp"
#include "undercroft/geometry.hpp"
#include "undercroft/result.hpp"

namespace undercroft::detail {

/// The message is "path: problem", or the problem alone if the path is empty. It is printable.
Error bad_input(std::string_view path, std::string_view problem);
Error unsatisfiable(std::string_view path, std::string_view problem);
Error write_failed(std::string_view path, std::string_view problem);
Warning warning(std::string_view path, std::string_view problem);

/// `parent.child`, or whichever of them is not empty.
std::string child_path(std::string_view parent, std::string_view child);
/// The same error, of something that lies at `parent`.
Error error_within(std::string_view parent, const Error& error);

/// An error such as "width: 3 is outside 7..8192", unless the value is in range.
Result<void> check_range(std::string_view path, std::int64_t value, std::int64_t min,
                         std::int64_t max);
/// An error such as "start.x: 80 is outside 0..79", unless the point is on a map of this size.
Result<void> check_point(std::string_view path, Point point, int width, int height);

}  // namespace undercroft::detail
