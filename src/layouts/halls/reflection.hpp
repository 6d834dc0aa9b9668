#pragma once

#include "layouts/halls/proposals.hpp"

namespace undercroft::detail::halls {

/// A mirror that stands on a line of the map.
struct Reflection {
    bool flips_x = false;  // Otherwise it flips y.
    int sum = 0;           // Of a tile's coordinate and its image's.

    /// The one that swaps the side of `box` that faces `out` with the opposite side.
    static Reflection across(Rect box, Point out) {
        if (out.x != 0) return {true, box.x + box.right() - 1};
        return {false, box.y + box.bottom() - 1};
    }

    [[nodiscard]] Point operator()(Point tile) const {
        return flips_x ? Point{sum - tile.x, tile.y} : Point{tile.x, sum - tile.y};
    }
    [[nodiscard]] Rect operator()(Rect area) const {
        (flips_x ? area.x : area.y) = sum + 1 - (flips_x ? area.right() : area.bottom());
        return area;
    }
    /// Nothing if it is a drawing that may not be posed so.
    [[nodiscard]] std::optional<Proposal> operator()(const Proposal& proposal) const;
    /// The floor of a shape in a box of this size.
    [[nodiscard]] FloorMask operator()(const FloorMask& floor, Rect box) const;
};

/// Whether there is rock between all that the one would dig and all that the other would.
bool are_apart(const Proposal& a, const Proposal& b);

}  // namespace undercroft::detail::halls
