#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "text/errors.hpp"
#include "text/utf8.hpp"
#include "undercroft/options.hpp"
#include "undercroft/result.hpp"

namespace undercroft::io {

using detail::abridged;
using detail::bad_input;
using detail::child_path;
using detail::comma_list;
using detail::error_within;
using detail::first_character;
using detail::is_utf8;
using detail::suggestion;

/// Whether they differ in case at most.
bool same_name(std::string_view a, std::string_view b);
/// The position of the same name.
std::optional<std::size_t> find_name(std::string_view typed,
                                     std::span<const std::string_view> names);

/// `an integer in 0..9`.
std::string integer_wanted(Range<int> range);

/// The refusal of a map with too many `rows` or `columns`.
std::string past_side_limit(std::string_view lines);

/// What is wrong with a row whose length is not the map's width.
std::string unequal_row(int length, int width);

/// Of a byte of text, from 1.
std::size_t line_number(std::string_view text, std::size_t offset);

/// `line 3, column 7`, of a byte of UTF-8 text. Columns count characters.
std::string place_in(std::string_view text, std::size_t offset);

}  // namespace undercroft::io
