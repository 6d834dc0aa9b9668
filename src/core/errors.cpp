#include "core/errors.hpp"

namespace undercroft::detail {

Error bad_input(std::string_view path, std::string_view problem) {
    std::string message(path);
    if (!message.empty()) message += ": ";
    message += problem;
    return {ErrorCode::bad_input, std::string(path), std::move(message)};
}

Error unsatisfiable(std::string_view path, std::string_view problem) {
    Error error = bad_input(path, problem);
    error.code = ErrorCode::unsatisfiable;
    return error;
}

Result<void> check_range(std::string_view path, std::int64_t value, std::int64_t min,
                         std::int64_t max) {
    if (value >= min && value <= max) return {};
    return bad_input(path, std::to_string(value) + " is outside " + std::to_string(min) + ".." +
                               std::to_string(max));
}

Result<void> check_point(std::string_view path, Point point, int width, int height) {
    if (Rect{0, 0, width, height}.contains(point)) return {};
    const std::string prefix = path.empty() ? "" : std::string(path) + ".";
    if (point.x < 0 || point.x >= width) return check_range(prefix + "x", point.x, 0, width - 1);
    return check_range(prefix + "y", point.y, 0, height - 1);
}

std::string point_text(Point point) {
    return "(" + std::to_string(point.x) + ", " + std::to_string(point.y) + ")";
}

std::string size_text(int width, int height) {
    return std::to_string(width) + "x" + std::to_string(height);
}

}  // namespace undercroft::detail
