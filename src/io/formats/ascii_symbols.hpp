#pragma once

// The characters of the `ascii` format, for its writer and its reader. Every door is `+`, and
// text keeps no tags, locks or rooms. Stairs hide a door, and a door hides a marker.

#include <array>
#include <string>
#include <string_view>

namespace undercroft::io::ascii {

inline constexpr char floor = '.';
inline constexpr char wall = '#';
inline constexpr char door = '+';
inline constexpr char obstacle = '*';
inline constexpr char entrance = '<';
inline constexpr char exit = '>';

struct MarkerLetter {
    char letter;
    std::string_view kind;
};

inline constexpr std::array<MarkerLetter, 4> marker_letters{
    {{'k', "key"}, {'m', "monster"}, {'t', "treasure"}, {'x', "trap"}}};

/// Any ASCII letter is floor with a marker on it.
constexpr bool is_marker(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

/// A kind without a letter of its own gets its first in capitals, or else X.
constexpr char letter_of(std::string_view kind) {
    for (const MarkerLetter& known : marker_letters) {
        if (known.kind == kind) return known.letter;
    }
    if (kind.empty() || !is_marker(kind[0])) return 'X';
    return kind[0] >= 'a' ? static_cast<char>(kind[0] - 'a' + 'A') : kind[0];
}

/// A letter that stands for no known kind is its own kind.
inline std::string kind_of(char letter) {
    for (const MarkerLetter& known : marker_letters) {
        if (known.letter == letter) return std::string(known.kind);
    }
    return {letter};
}

}  // namespace undercroft::io::ascii
