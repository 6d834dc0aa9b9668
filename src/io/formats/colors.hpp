#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "undercroft/dungeon.hpp"

namespace undercroft::io::writing {

/// 0xRRGGBB, in sRGB.
using Color = std::uint32_t;

inline constexpr Color floor_color = 0xe9e2d0;
inline constexpr Color wall_color = 0x2a2833;
inline constexpr Color door_color = 0xb0703a;
inline constexpr Color secret_color = 0x6f62a8;
inline constexpr Color entrance_color = 0x1f8a4c;
inline constexpr Color exit_color = 0x1f5fb0;

struct KeyColor {
    std::string_view tag;
    Color color;
    std::uint8_t ansi;  ///< In the 256-colour table of terminals.
};

/// The last is for small keys, and for any tag that names no colour.
inline constexpr std::array<KeyColor, 13> key_colors{{
    {"red", 0xd62f2f, 196},
    {"blue", 0x2b66d9, 33},
    {"green", 0x2a9d45, 40},
    {"yellow", 0xf5d327, 226},
    {"purple", 0x8c42c7, 129},
    {"orange", 0xf0821e, 208},
    {"cyan", 0x27c4d6, 51},
    {"pink", 0xf58cbe, 212},
    {"brown", 0x87552b, 130},
    {"white", 0xffffff, 231},
    {"black", 0x303030, 238},
    {"grey", 0x949494, 246},
    {"small", 0xc2a05a, 179},
}};

constexpr const KeyColor& key_color(std::string_view tag) {
    for (const KeyColor& known : key_colors) {
        if (known.tag == tag) return known;
    }
    return key_colors.back();
}

inline Color marker_color(const Marker& marker) {
    if (marker.kind == key_kind) return key_color(marker.tag).color;
    if (marker.kind == "monster") return 0x9e2a25;
    if (marker.kind == "treasure") return 0xe3ac33;
    return marker.kind == "trap" ? 0xa8327f : 0x1f7a80;
}

}  // namespace undercroft::io::writing
