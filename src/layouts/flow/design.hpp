#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "layouts/building/site.hpp"

namespace undercroft::detail::flow {

using building::Drawing;
using building::Plot;
using building::Port;

/// A stretch of a room's wall where doorways may be.
struct Opening {
    int side = 0;   // An index into `directions`.
    int line = 0;   // The row or column of its mouths.
    int first = 0;  // Along that line, both included.
    int last = 0;
    int lead = 0;
    const LegendEntry* door = nullptr;

    [[nodiscard]] bool is_row() const { return side % 2 == 0; }
    /// Whether the way out is up the axis, 1, or down it, -1.
    [[nodiscard]] int sense() const { return side == 1 || side == 2 ? 1 : -1; }
    [[nodiscard]] int length() const { return last - first + 1; }
    [[nodiscard]] Point mouth(int at) const { return is_row() ? Point{at, line} : Point{line, at}; }
    /// Where the middle line of such a doorway may be. It may be empty.
    [[nodiscard]] Opening middles(int width) const {
        return {side, line, first + (width - 1) / 2, last - width / 2, lead, door};
    }
    [[nodiscard]] Port port(int at, int width) const {
        return {mouth(at), directions[side], lead, width, door};
    }
};

/// What a room is to look like, and how far that may give.
struct Design {
    Plot wish;  // Its box is at the origin.
    /// Where the doorways of `wish` may be, unless it is a shape that says so itself.
    std::vector<Opening> openings{};
    Range<int> sides{0, 0};  // For a rectangle, which may be stretched or shrunk.
    Random grain{0};         // For a shape's floor.

    [[nodiscard]] bool stretches() const { return sides.min < sides.max; }
    /// The wish, or a room that may stand in for it. Its box is at the origin.
    [[nodiscard]] Plot vary(Random& random) const;
    /// Replaces the list with those of the plot, which is one of its variations.
    void list_openings(const Plot& plot, std::vector<Opening>& list) const;
    [[nodiscard]] building::FloorMask floor_of(const Plot& plot) const;
    /// Whether a stair may stand on the tile.
    [[nodiscard]] bool has_free_floor(const Plot& plot, Point tile) const;
};

/// With `crowded`, a shape whose doorways belong at the middles of its sides takes them beside
/// those too.
Design design_of(const building::Shape& shape, Range<int> sides, bool crowded, Random grain);
Design design_of(const Drawing& drawing);

/// Whether there is wall for doorways of all these widths at once. The widest come first.
bool has_wall_for(const Design& design, std::span<const int> widths);

}  // namespace undercroft::detail::flow
