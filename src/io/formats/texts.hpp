#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "undercroft/io/formats.hpp"

namespace undercroft::io::writing {

/// In bytes.
inline constexpr std::size_t longest_title = 1000;

/// Of the ASCII letters alone.
std::string lower_case(std::string_view text);

/// The text that a format can hold. XML has no way to write most control characters.
enum class Alphabet : std::uint8_t { any_bytes, unicode, xml };

bool xml_can_hold(std::string_view text);

/// Refuses the first text of the map or the options that would not come back unchanged.
Result<void> check_texts(const Dungeon& map, const ExportOptions& options, Alphabet alphabet);

}  // namespace undercroft::io::writing
