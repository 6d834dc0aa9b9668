#pragma once

#include <string>
#include <utility>
#include <vector>

namespace undercroft::test {

/// A TrueType font whose only character, U+9F8D, is a square as high as its capitals.
inline std::string square_font() {
    const auto words = [](std::initializer_list<int> values) {
        std::string bytes;
        for (const int value : values)
            bytes += {static_cast<char>(value >> 8), static_cast<char>(value)};
        return bytes;
    };
    const std::vector<std::pair<std::string, std::string>> tables{
        {"cmap", words({0, 1, 3, 1, 0, 12, 6, 12, 0, 0x9f8d, 1, 1})},
        {"glyf", words({1, 0, 0, 600, 600, 3, 0, 0x101, 0x101, 0, 0, 600, 0, 0, 600, 0, -600})},
        {"head", std::string(54, '\0')},
        {"hhea", words({1, 0, 800}) + std::string(28, '\0') + words({2})},
        {"hmtx", words({0, 0, 600, 0})},
        {"loca", words({0, 0, 17})},
        {"maxp", words({0, 0x5000, 2})},
    };
    std::string directory = words({1, 0, 7, 0, 0, 0});
    std::string body;
    for (const auto& [tag, bytes] : tables) {
        const int offset = 12 + 7 * 16 + static_cast<int>(body.size());
        directory += tag + words({0, 0, 0, offset, 0, static_cast<int>(bytes.size())});
        body += bytes;
    }
    return directory + body;
}

}  // namespace undercroft::test
