#include "io/messages.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "undercroft/tile.hpp"

namespace undercroft::io {
namespace {

constexpr std::size_t longest_excerpt = 60;

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xc0) == 0x80; }

/// Lower case without separators, so that `minRoomSize` is `min_room_size`.
std::string bare_name(std::string_view name) {
    std::string bare;
    for (const char letter : name.substr(0, longest_excerpt)) {
        if (letter == '_' || letter == '-' || letter == ' ') continue;
        bare += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return bare;
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == b[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

Error input_error(std::string_view path, std::string_view problem) {
    std::string message(path);
    if (!message.empty()) message += ": ";
    message += problem;
    return {ErrorCode::bad_input, std::string(path), std::move(message)};
}

std::string child_path(std::string_view parent, std::string_view child) {
    std::string path(parent);
    if (!parent.empty() && !child.empty()) path += '.';
    return path += child;
}

Error error_within(std::string_view parent, const Error& error) {
    if (error.path.empty()) return input_error(parent, error.message);
    return {error.code, child_path(parent, error.path), child_path(parent, error.message)};
}

std::string comma_list(std::span<const std::string_view> names) {
    std::string list;
    for (const std::string_view name : names) (list += list.empty() ? "" : ", ") += name;
    return list;
}

std::string suggestion(std::string_view unknown, std::span<const std::string_view> known) {
    if (known.empty()) return "there are none";
    const std::string typed = bare_name(unknown);
    const auto distance = [&typed](std::string_view name) {
        return edit_distance(typed, bare_name(name));
    };
    const std::string_view nearest = *std::min_element(
        known.begin(), known.end(), [&](auto a, auto b) { return distance(a) < distance(b); });
    if (distance(nearest) * 2 > nearest.size()) return "choose from " + comma_list(known);
    return "did you mean \"" + std::string(nearest) + "\"?";
}

std::string abridged(std::string_view text) {
    std::string excerpt;
    while (!text.empty() && excerpt.size() < longest_excerpt) {
        const std::string_view character = first_character(text);
        text.remove_prefix(character.size());
        if (const auto byte = static_cast<unsigned char>(character[0]); byte < ' ') {
            excerpt.append(byte < 16 ? "\\u000" : "\\u001") += "0123456789abcdef"[byte % 16];
        } else {
            excerpt += character;
        }
    }
    return text.empty() ? excerpt : excerpt + "...";
}

std::string_view first_character(std::string_view text) {
    std::size_t length = 1;
    while (length < 4 && length < text.size() && continues_character(text[length])) ++length;
    return text.substr(0, length);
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

std::string place_in(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.find_last_of("\r\n") + 1);
    std::size_t lines = 0;
    char previous = 0;
    for (const char byte : before) {
        lines += byte == '\r' || (byte == '\n' && previous != '\r') ? 1 : 0;
        previous = byte;
    }
    const auto columns = std::count_if(line.begin(), line.end(),
                                       [](char byte) { return !continues_character(byte); });
    return "line " + std::to_string(lines + 1) + ", column " + std::to_string(columns + 1);
}

}  // namespace undercroft::io
