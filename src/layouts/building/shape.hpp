#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/bit_plane.hpp"
#include "core/random.hpp"
#include "undercroft/room_shapes.hpp"

namespace undercroft::detail::building {

enum class ShapeKind : std::uint8_t { rectangle, round, cross, l_shape, pillared, cavern };

/// Every shape but the rectangle needs this many tiles a side.
inline constexpr int least_shaped_side = 5;

/// Offsets along one side of a box, both included.
struct Stretch {
    int first = 0;
    int last = 0;
};

inline constexpr int greatest_side = 48;

/// One word a row, from the top left of the shape's box.
using FloorMask = std::array<Word, greatest_side>;

/// The open ground beyond a doorway.
struct Clearing {
    /// Tiles that a box may take on each side of the doorway's line, the lower coordinates first.
    struct Flanks {
        std::uint8_t before;
        std::uint8_t after;
    };

    Point inward;
    int depth = 0;
    std::array<Flanks, greatest_side> flanks;  // Element i holds for a box i + 1 deep.
};

/// A generated room. Its floor is connected, touches all four sides of its box, and has no tiles
/// that meet only at a corner.
struct Shape {
    ShapeKind kind = ShapeKind::rectangle;
    int w = 0;
    int h = 0;
    int corner = 0;      // The one that an L lacks: 1 for east, plus 2 for south.
    int door_width = 1;  // Its sides are at least two tiles longer.

    /// The offsets that a port may have in the side that faces `out`; never at a corner of the
    /// floor.
    [[nodiscard]] Stretch doorways(Point out) const;
    [[nodiscard]] FloorMask floor(Random& random) const;
    /// Clears the ways to its doorways again in a floor that was mirrored from west to east, or
    /// from north to south. They move if that side has no exact middle.
    void reopen_aisles(FloorMask& floor, bool flipped_x) const;
    /// Whether its floor can be its own mirror image.
    [[nodiscard]] bool is_regular() const {
        return kind != ShapeKind::l_shape && kind != ShapeKind::cavern;
    }
};

/// A shape in a clearing, and the offsets along its side that the doorway may then have.
struct Fit {
    Shape shape;
    Stretch doorways;
};

/// Draws shapes by the recipe's weights and sizes.
class ShapePicker {
public:
    /// Each step of squeeze gives smaller rooms; the last gives the smallest allowed.
    static constexpr int tightest = 3;

    /// `sides` are in tiles, and the greatest is lowered on a small map. The least is raised to
    /// hold a doorway.
    ShapePicker(const ShapeWeights& weights, Range<int> sides, Point map_size, int door_width = 1);

    [[nodiscard]] bool has_shapes() const { return total_weight_ > 0; }
    /// A `balanced` shape has an exact middle for a doorway on every side, if the sizes allow.
    [[nodiscard]] Shape pick(Random& random, int squeeze, bool balanced = false) const;
    /// The largest room, up to the one wished for, that the clearing holds. Where its shape would
    /// be too small to tell, it becomes a rectangle, if the recipe has those. A `balanced` one is
    /// entered at its middle.
    [[nodiscard]] std::optional<Fit> fit(Shape wish, const Clearing& clearing,
                                         bool balanced = false) const;
    /// In tiles, at the given squeeze.
    [[nodiscard]] int mean_side(int squeeze) const {
        return least_ + (most_ - least_) * (tightest - squeeze) / (2 * tightest);
    }
    /// Whether it is among the narrowest that the recipe allows.
    [[nodiscard]] bool is_closet(const Shape& shape) const {
        return std::min(shape.w, shape.h) == least_;
    }

private:
    [[nodiscard]] ShapeKind pick_kind(Random& random) const;

    std::array<int, 6> weights_;
    int total_weight_ = 0;
    int door_width_;
    int least_;
    int most_;
};

}  // namespace undercroft::detail::building
