#pragma once

#include <span>
#include <string>
#include <string_view>

namespace undercroft::io {

/// The end of a message about an unknown name: the nearest known one, or else all of them.
std::string suggestion(std::string_view unknown, std::span<const std::string_view> known);

}  // namespace undercroft::io
