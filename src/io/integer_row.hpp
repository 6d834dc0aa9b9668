#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "undercroft/tile.hpp"

namespace undercroft::io {

/// Nearly all of a map file is rows like `1,0,-1]`, which this reads many times faster than the
/// JSON parser. It returns the position of the `]`. It returns 0 for anything but 1 to `most`
/// plain integers of up to nine digits, and leaves that to the parser.
inline std::size_t scan_integer_row(std::string_view text, std::vector<std::int32_t>& row,
                                    std::size_t most = max_side) {
    constexpr std::size_t most_digits = 9;
    std::size_t at = 0;
    const auto next = [&] { return at < text.size() ? text[at] : '\0'; };
    const auto skip_blanks = [&] {
        while (next() == ' ' || next() == '\n' || next() == '\r' || next() == '\t') ++at;
    };
    for (row.clear(); row.size() < most; ++at) {
        skip_blanks();
        const bool negative = next() == '-';
        const std::size_t first = at += negative ? 1 : 0;
        std::int32_t value = 0;
        for (; next() >= '0' && next() <= '9' && at - first < most_digits; ++at) {
            value = value * 10 + (next() - '0');
        }
        if (at == first || (at > first + 1 && text[first] == '0')) return 0;
        row.push_back(negative ? -value : value);
        skip_blanks();
        if (next() != ',') return next() == ']' ? at : 0;
    }
    return 0;
}

}  // namespace undercroft::io
