#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "io/formats/tile_view.hpp"

namespace undercroft::io::writing {

/// East, up and south, as glTF has its axes.
using Triple = std::array<int, 3>;

/// A level rectangle, or an upright one as high as the walls.
struct Face {
    /// A level face has opposite corners here. An upright one is seen from the right of the line
    /// from `from` to `to`.
    Point from;
    Point to;
    enum class Kind : std::uint8_t { floor, top, side } kind;

    /// Anticlockwise as seen from the front; the height is 0 or 1.
    [[nodiscard]] std::array<Triple, 4> corners() const;
    [[nodiscard]] Triple normal() const;
};

/// A floor for each rectangle.
std::vector<Face> floor_faces(std::span<const Rect> rectangles);

/// The tops of the walls, and those of their sides that face a floor or the outside.
std::vector<Face> wall_faces(const TileView& tiles);

/// The top and the sides of what stands on some tiles, given as `merged_rectangles` and as
/// `traced_outlines`.
std::vector<Face> block_faces(std::span<const Rect> rectangles, std::span<const Line> outlines);

/// The top and the sides of a box on the floor.
std::vector<Face> box_faces(Rect base);

}  // namespace undercroft::io::writing
