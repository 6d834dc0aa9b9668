#include "io/messages.hpp"

#include <algorithm>

#include "undercroft/tile.hpp"

namespace undercroft::io {
namespace {

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xc0) == 0x80; }

}  // namespace

bool same_name(std::string_view a, std::string_view b) {
    const auto lower = [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    };
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [&](char left, char right) { return lower(left) == lower(right); });
}

std::optional<std::size_t> find_name(std::string_view typed,
                                     std::span<const std::string_view> names) {
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (same_name(typed, names[i])) return i;
    }
    return {};
}

std::string integer_wanted(Range<int> range) {
    return "an integer in " + std::to_string(range.min) + ".." + std::to_string(range.max);
}

std::string past_side_limit(std::string_view lines) {
    return "more than " + std::to_string(max_side) + " " + std::string(lines) +
           ", the limit for a map";
}

std::string unequal_row(int length, int width) {
    return "has " + std::to_string(length) + (length == 1 ? " tile" : " tiles") +
           ", but the first row has " + std::to_string(width);
}

std::size_t line_number(std::string_view text, std::size_t offset) {
    std::size_t line = 1;
    char previous = 0;
    for (const char byte : text.substr(0, offset)) {
        line += byte == '\r' || (byte == '\n' && previous != '\r') ? 1 : 0;
        previous = byte;
    }
    return line;
}

std::string place_in(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.find_last_of("\r\n") + 1);
    const auto columns = std::count_if(line.begin(), line.end(),
                                       [](char byte) { return !continues_character(byte); });
    return "line " + std::to_string(line_number(text, offset)) + ", column " +
           std::to_string(columns + 1);
}

}  // namespace undercroft::io
