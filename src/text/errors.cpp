#include "text/errors.hpp"

namespace undercroft::detail {

Error bad_input(std::string_view path, std::string_view problem) {
    std::string message(path);
    if (!message.empty()) message += ": ";
    message += problem;
    return {ErrorCode::bad_input, std::string(path), printable(message)};
}

Error unsatisfiable(std::string_view path, std::string_view problem) {
    Error error = bad_input(path, problem);
    error.code = ErrorCode::unsatisfiable;
    return error;
}

Error write_failed(std::string_view path, std::string_view problem) {
    Error error = bad_input(path, problem);
    error.code = ErrorCode::write_failed;
    return error;
}

Warning warning(std::string_view path, std::string_view problem) {
    return {std::string(path), bad_input(path, problem).message};
}

std::string child_path(std::string_view parent, std::string_view child) {
    std::string path(parent);
    if (!parent.empty() && !child.empty()) path += '.';
    return path += child;
}

Error error_within(std::string_view parent, const Error& error) {
    if (error.path.empty()) {
        return {error.code, std::string(parent), bad_input(parent, error.message).message};
    }
    return {error.code, child_path(parent, error.path),
            child_path(printable(parent), error.message)};
}

Result<void> check_range(std::string_view path, std::int64_t value, std::int64_t min,
                         std::int64_t max) {
    if (value >= min && value <= max) return {};
    return bad_input(path, std::to_string(value) + " is outside " + std::to_string(min) + ".." +
                               std::to_string(max));
}

Result<void> check_point(std::string_view path, Point point, int width, int height) {
    if (Rect{0, 0, width, height}.contains(point)) return {};
    if (point.x < 0 || point.x >= width)
        return check_range(child_path(path, "x"), point.x, 0, width - 1);
    return check_range(child_path(path, "y"), point.y, 0, height - 1);
}

}  // namespace undercroft::detail
