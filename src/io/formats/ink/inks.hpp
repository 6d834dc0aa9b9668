#pragma once

#include "io/formats/colors.hpp"

namespace undercroft::io::writing::inks {

/// White, so that a printer leaves the paper bare.
inline constexpr Color paper = 0xffffff;
/// A raster finds the floor by this colour, so nothing drawn before the floor may have it.
inline constexpr Color floor = 0xfffdf7;
inline constexpr Color pen = 0x221d1a;
inline constexpr Color faded_pen = 0x6b6158;
inline constexpr Color hatch = 0x3d352f;
inline constexpr Color rock = 0xe0d4bc;
inline constexpr Color far_rock = 0xf3ede0;
inline constexpr Color pillar = 0x9a8f7e;
inline constexpr Color shadow = 0xdcd6ca;
inline constexpr Color grid = 0xbdb6a9;

inline constexpr int wall_width = 68;

}  // namespace undercroft::io::writing::inks
