#pragma once

// Pictures are drawn in integers alone, so that they are the same bytes on every platform.

#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "io/formats/regions.hpp"

namespace undercroft::io::writing {

/// The side of a tile, in the units of a drawing.
inline constexpr int tile_units = 400;

constexpr Point middle_of(Point tile) {
    return tile * tile_units + Point{tile_units / 2, tile_units / 2};
}

using Figure = std::vector<Line>;

/// Where a design goes.
struct Stamp {
    Point origin;
    int size = tile_units;  ///< The length that 100 of its units take, which is a tile.
    Direction facing = Direction::south;  ///< Where its y axis points.
    Point tiles{1, 1};  ///< Along its own axes. It is pulled apart at them to fill more than one.
};

Stamp stamp_over(Rect tiles, Direction facing);

/// Reads M, L, Q and Z as SVG paths have them, `O x y radius` for a circle, and
/// `R left top right bottom` for a rectangle.
Figure figure_of(std::string_view design, Stamp stamp);

/// A Bézier curve from the end of the line, with one or two controls and then its own end.
void append_curve(Line& line, std::initializer_list<Point> points);

Line circle(Point center, int radius);
Line border_of(Rect rect);

inline constexpr int full_turn = 32;
inline constexpr int bearing_length = 1024;
/// The vector of `bearing_length` at `angle` parts of a `full_turn`, clockwise from the east.
Point bearing(int angle);

/// Rounded down.
std::int64_t square_root(std::int64_t value);

/// A number that seems random but depends on the place alone, so both views of a map agree.
std::uint32_t noise_at(Point place, std::uint32_t purpose);
/// An offset of at most `reach` each way, from `noise_at`.
Point jitter_at(Point place, std::uint32_t purpose, int reach);

}  // namespace undercroft::io::writing
