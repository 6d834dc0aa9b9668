#pragma once

// What the formats of virtual tabletops share.

#include <algorithm>

#include "io/formats/ink/walls.hpp"
#include "undercroft/io/export_options.hpp"

namespace undercroft::io::writing {

/// Foundry's importer takes a square for 100 pixels, but loads no picture much past 16,000 a side.
inline int pixels_per_square(int width, int height, const ExportOptions& options) {
    return options.tile_size.value_or(std::max(width, height) <= 160 ? 100 : 50);
}

/// Where a prop shines from, in the units of a drawing.
inline Point light_position(const Prop& prop, const TileView& tiles, const Walls& walls) {
    const Rect at = prop.bounds;
    Point middle{2 * at.x + at.w, 2 * at.y + at.h};
    // From inside a wall it would light nothing.
    if (!tiles.is_open(at.center())) middle = middle + step_of(prop.facing) * 2;
    return middle * (tile_units / 2) + walls.shift_to_fit(at);
}

}  // namespace undercroft::io::writing
