#pragma once

// A map's parts in words, for tooltips and legends.

#include <span>
#include <string>
#include <string_view>

#include "undercroft/parts.hpp"

namespace undercroft::io::writing {

/// With its first letter a capital, if that is ASCII.
std::string capitalized(std::string_view words);

/// What sets a room apart besides its role: its name, its purpose or its node. It may be empty.
const std::string& name_of(const Room& room);

std::string title_of(const Room& room);
std::string title_of(const Door& door);
std::string title_of(const Marker& marker);

/// A line for each, after a line end.
std::string lines_of(std::span<const Note> notes);

}  // namespace undercroft::io::writing
