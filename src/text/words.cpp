#include "text/words.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "text/utf8.hpp"

namespace undercroft::detail {
namespace {

constexpr std::size_t longest_excerpt = 60;  // In bytes.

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

/// Moves the first character of `text` to `shown`.
void show_character(std::string_view& text, std::string& shown) {
    const std::size_t length = utf8_length(text);
    const std::string_view character = text.substr(0, std::max<std::size_t>(length, 1));
    text.remove_prefix(character.size());
    // The second block of control characters, U+0080 to U+009F, is 0xc2 and then the code.
    const auto code = static_cast<unsigned char>(character.back());
    const bool control =
        length == 1 ? code < ' ' || code == 0x7f : character[0] == '\xc2' && code < 0xa0;
    if (length != 0 && !control) {
        shown += character;
        return;
    }
    shown += length == 0 ? "\\x" : "\\u00";
    for (const int digit : {code / 16, code % 16}) shown += "0123456789abcdef"[digit];
}

}  // namespace

std::string point_text(Point point) {
    return "(" + std::to_string(point.x) + ", " + std::to_string(point.y) + ")";
}

std::string size_text(int width, int height) {
    return std::to_string(width) + "x" + std::to_string(height);
}

std::string comma_list(std::span<const std::string_view> names) {
    std::string list;
    for (const std::string_view name : names) (list += list.empty() ? "" : ", ") += name;
    return list;
}

std::string printable(std::string_view text) {
    // Every failed attempt builds a message, and nearly all are plain.
    const auto is_plain = [](unsigned char byte) { return byte >= ' ' && byte < 0x7f; };
    const auto plain = std::find_if_not(text.begin(), text.end(), is_plain) - text.begin();
    std::string shown(text.substr(0, plain));
    text.remove_prefix(plain);
    while (!text.empty()) show_character(text, shown);
    return shown;
}

std::string abridged(std::string_view text) {
    std::string shown;
    while (!text.empty() && shown.size() < longest_excerpt) show_character(text, shown);
    return text.empty() ? shown : shown + "...";
}

std::string bare_name(std::string_view name) {
    std::string bare;
    for (const char letter : name.substr(0, longest_excerpt)) {
        if (letter == '_' || letter == '-' || letter == ' ') continue;
        bare += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return bare;
}

std::optional<std::string_view> nearest_name(std::string_view unknown,
                                             std::span<const std::string_view> known) {
    const std::string typed = bare_name(unknown);
    const auto distance = [&typed](std::string_view name) {
        return edit_distance(typed, bare_name(name));
    };
    const auto nearest = std::min_element(
        known.begin(), known.end(), [&](auto a, auto b) { return distance(a) < distance(b); });
    if (nearest == known.end() || distance(*nearest) * 2 > nearest->size()) return std::nullopt;
    return *nearest;
}

std::string suggestion(std::string_view unknown, std::span<const std::string_view> known) {
    if (known.empty()) return "there are none";
    const std::optional<std::string_view> nearest = nearest_name(unknown, known);
    return nearest ? "did you mean \"" + std::string(*nearest) + "\"?"
                   : "choose from " + comma_list(known);
}

}  // namespace undercroft::detail
