#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "undercroft/options.hpp"
#include "undercroft/result.hpp"

namespace undercroft::io {

/// Bad input, with the message `path: problem`.
Error input_error(std::string_view path, std::string_view problem);

/// `parent.child`, or whichever of them is not empty.
std::string child_path(std::string_view parent, std::string_view child);

/// `a, b, c`.
std::string comma_list(std::span<const std::string_view> names);

/// The end of a message about an unknown name: the nearest known one, or else all of them.
std::string suggestion(std::string_view unknown, std::span<const std::string_view> known);

/// The same error, of something that lies at `parent`.
Error error_within(std::string_view parent, const Error& error);

/// A user's text for a message: cut short between characters, with control characters escaped.
std::string abridged(std::string_view text);

/// Of UTF-8 text that is not empty.
std::string_view first_character(std::string_view text);

/// `an integer in 0..9`.
std::string integer_wanted(Range<int> range);

/// The refusal of a map with too many `rows` or `columns`.
std::string past_side_limit(std::string_view lines);

/// What is wrong with a row whose length is not the map's width.
std::string unequal_row(int length, int width);

/// `line 3, column 7`, of a byte of UTF-8 text. Columns count characters.
std::string place_in(std::string_view text, std::size_t offset);

}  // namespace undercroft::io
