#pragma once

#include <cstddef>
#include <string_view>

namespace undercroft::detail {

/// The bytes of the first character; 0 if the text is empty or does not start with valid UTF-8.
constexpr std::size_t utf8_length(std::string_view text) {
    if (text.empty()) return 0;
    const auto byte = [text](std::size_t i) { return static_cast<unsigned char>(text[i]); };
    const unsigned lead = byte(0);
    if (lead < 0x80) return 1;
    const std::size_t length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    if (lead < 0xc2 || lead > 0xf4 || text.size() < length) return 0;
    // The second byte rules out overlong forms, surrogates and values past U+10FFFF.
    if (byte(1) < (lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80)) return 0;
    if (byte(1) > (lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf)) return 0;
    for (std::size_t i = 2; i < length; ++i) {
        if ((byte(i) & 0xc0) != 0x80) return 0;
    }
    return length;
}

/// Of text that is not empty. A stray byte counts as a character.
constexpr std::string_view first_character(std::string_view text) {
    const std::size_t length = utf8_length(text);
    return text.substr(0, length == 0 ? 1 : length);
}

constexpr bool is_utf8(std::string_view text) {
    while (const std::size_t length = utf8_length(text)) text.remove_prefix(length);
    return text.empty();
}

}  // namespace undercroft::detail
