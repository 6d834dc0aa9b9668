#pragma once

// The pieces that messages are made of.

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "undercroft/geometry.hpp"

namespace undercroft::detail {

/// `(3, 4)`
std::string point_text(Point point);
/// `80x50`
std::string size_text(int width, int height);
/// `a, b, c`
std::string comma_list(std::span<const std::string_view> names);

/// The text with control characters and stray bytes escaped, so that no terminal obeys it.
std::string printable(std::string_view text);
/// A user's text for a message: printable, and cut short between characters.
std::string abridged(std::string_view text);

/// Lower case without separators, so that `minRoomSize` is `min_room_size`.
std::string bare_name(std::string_view name);
/// The known name that was probably meant, if one is near enough.
std::optional<std::string_view> nearest_name(std::string_view unknown,
                                             std::span<const std::string_view> known);
/// The end of a message about an unknown name: the nearest known one, or else all of them.
std::string suggestion(std::string_view unknown, std::span<const std::string_view> known);

}  // namespace undercroft::detail
