#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <string_view>

namespace undercroft::io::writing {

/// 0xRRGGBB, in sRGB.
using Color = std::uint32_t;

inline constexpr Color floor_color = 0xe9e2d0;
inline constexpr Color wall_color = 0x2a2833;
inline constexpr Color door_color = 0xb0703a;
inline constexpr Color obstacle_color = 0x8f8878;
inline constexpr Color secret_color = 0x6f62a8;
inline constexpr Color entrance_color = 0x1f8a4c;
inline constexpr Color exit_color = 0x1f5fb0;

namespace inks {

/// White, so that a printer leaves the paper bare.
inline constexpr Color paper = 0xffffff;
inline constexpr Color floor = 0xfffdf7;
inline constexpr Color pen = 0x221d1a;
inline constexpr Color faded_pen = 0x6b6158;
inline constexpr Color accent = 0x7d2419;
inline constexpr Color hatch = 0x3d352f;
inline constexpr Color rock = 0xe0d4bc;
inline constexpr Color far_rock = 0xf3ede0;
inline constexpr Color pillar = 0x9a8f7e;
inline constexpr Color shadow = 0xdcd6ca;
inline constexpr Color grid = 0xbdb6a9;

}  // namespace inks

constexpr int channel_of(Color color, int shift) { return static_cast<int>(color >> shift & 0xff); }

/// `over` laid on `under`, at an opacity of `part` in `whole`.
constexpr Color mixed(Color under, Color over, int part, int whole) {
    Color mix = 0;
    for (const int shift : {0, 8, 16}) {
        const int sum = channel_of(over, shift) * part + channel_of(under, shift) * (whole - part);
        mix |= static_cast<Color>(sum / whole) << shift;
    }
    return mix;
}

/// Whether black shows on it better than white. In black only, it is bare paper.
constexpr bool is_light(Color color) {
    return 3 * channel_of(color, 16) + 6 * channel_of(color, 8) + channel_of(color, 0) > 1400;
}

/// In the cube of 6 by 6 by 6 colours that terminals have from 16 on.
constexpr std::uint8_t nearest_ansi(Color color) {
    int index = 0;
    for (const int shift : {16, 8, 0}) {
        index = index * 6 + std::max(channel_of(color, shift) - 35, 0) / 40;
    }
    return static_cast<std::uint8_t>(16 + index);
}

/// Of text that is `#rrggbb`.
inline Color color_in(std::string_view text) {
    Color color = 0;
    std::from_chars(text.data() + 1, text.data() + text.size(), color, 16);
    return color;
}

struct KeyColor {
    std::string_view tag;
    Color color;
    std::uint8_t ansi;  ///< In the 256-colour table of terminals.
};

/// The last is for small keys, and for any tag that names no colour.
inline constexpr std::array<KeyColor, 23> key_colors{{
    {"red", 0xd62f2f, 196},    {"blue", 0x2b66d9, 33},    {"green", 0x2a9d45, 40},
    {"yellow", 0xf5d327, 226}, {"purple", 0x8c42c7, 129}, {"orange", 0xf0821e, 208},
    {"cyan", 0x27c4d6, 51},    {"pink", 0xf58cbe, 212},   {"brown", 0x87552b, 130},
    {"white", 0xffffff, 231},  {"black", 0x303030, 238},  {"grey", 0x949494, 246},
    {"gold", 0xe6b422, 220},   {"silver", 0xc9ced6, 251}, {"copper", 0xc8703c, 166},
    {"jade", 0x3fb58a, 36},    {"iron", 0x5d6670, 60},    {"ruby", 0xb3164a, 161},
    {"bone", 0xebe0c4, 230},   {"amber", 0xf5a31a, 214},  {"rope", 0xcdb083, 180},
    {"plank", 0x9c7040, 137},  {"small", 0xc2a05a, 179},
}};

constexpr const KeyColor& key_color(std::string_view tag) {
    for (const KeyColor& known : key_colors) {
        if (known.tag == tag) return known;
    }
    return key_colors.back();
}

}  // namespace undercroft::io::writing
