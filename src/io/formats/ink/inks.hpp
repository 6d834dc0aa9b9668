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
inline constexpr Color rock = 0xe6dcc8;
inline constexpr Color shadow = 0xdcd6ca;
inline constexpr Color grid = 0xbdb6a9;

inline constexpr int wall_width = 64;

}  // namespace undercroft::io::writing::inks
