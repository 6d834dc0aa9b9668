#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "undercroft/geometry.hpp"
#include "undercroft/result.hpp"

namespace undercroft::detail {

/// The message is "path: problem", or the problem alone if the path is empty.
Error bad_input(std::string_view path, std::string_view problem);
Error unsatisfiable(std::string_view path, std::string_view problem);

/// An error such as "width: 3 is outside 7..8192", unless the value is in range.
Result<void> check_range(std::string_view path, std::int64_t value, std::int64_t min,
                         std::int64_t max);
/// An error such as "start.x: 80 is outside 0..79", unless the point is on a map of this size.
Result<void> check_point(std::string_view path, Point point, int width, int height);

/// "(3, 4)"
std::string point_text(Point point);
/// "80x50"
std::string size_text(int width, int height);

}  // namespace undercroft::detail
