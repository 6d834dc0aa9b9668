#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "undercroft/io/names.hpp"
#include "undercroft/result.hpp"

namespace undercroft::io {

/// Bad input, with the message `path: problem`.
Error input_error(std::string_view path, std::string_view problem);

/// `parent.child`, or whichever of them is not empty.
std::string child_path(std::string_view parent, std::string_view child);

/// `a, b, c`.
std::string comma_list(std::span<const std::string_view> names);

/// The same error, of something that lies at `parent`.
Error error_within(std::string_view parent, const Error& error);

/// The start of a long text, cut between characters, so that a message stays short.
std::string abridged(std::string_view text);

/// `line 3, column 7`, of a byte of UTF-8 text. Columns count characters.
std::string place_in(std::string_view text, std::size_t offset);

}  // namespace undercroft::io
