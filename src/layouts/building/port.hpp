#pragma once

#include <optional>

#include "core/grid.hpp"
#include "undercroft/drawn_rooms.hpp"

namespace undercroft::detail::building {

/// The smallest rectangle around the tiles added.
struct Extent {
    std::optional<Rect> rect;

    void add(Point p) {
        const Rect old = rect.value_or(Rect{p.x, p.y, 1, 1});
        rect = spanning({std::min(old.x, p.x), std::min(old.y, p.y)},
                        {std::max(old.right() - 1, p.x), std::max(old.bottom() - 1, p.y)});
    }
    void add(Rect area) {
        add(Point{area.x, area.y});
        add(Point{area.right() - 1, area.bottom() - 1});
    }
};

/// Where a corridor meets a room's box or another corridor. Like a corridor, a wide port lies
/// around its middle line, with the odd tile of an even width to the east or south.
struct Port {
    Point mouth;    // Just outside the box.
    Point out;      // A step away from the box.
    int lead = 0;   // Tiles from the mouth in to the doorway, where a drawing's outline is hollow.
    int width = 1;  // In tiles.
    const LegendEntry* door = nullptr;  // The door that was drawn in the doorway, if any.

    [[nodiscard]] Point doorway() const { return mouth - out * lead; }
    /// A step along the wall, to the east or south.
    [[nodiscard]] Point along() const { return {std::abs(out.y), std::abs(out.x)}; }
    /// The tiles of the port's width around a tile of its middle line.
    [[nodiscard]] Rect across(Point tile) const {
        return spanning(tile - along() * ((width - 1) / 2), tile + along() * (width / 2));
    }
    [[nodiscard]] Rect doorway_tiles() const { return across(doorway()); }
    /// Whether its door is secret or locked.
    [[nodiscard]] bool is_barred() const {
        return door != nullptr && (door->secret || !door->key.empty());
    }

    /// The port after a turn, a reflection or a shift, which `move` applies to a tile.
    template <class Move>
    [[nodiscard]] Port moved(Move move) const {
        Port port = *this;
        port.mouth = move(mouth);
        port.out = move(mouth + out) - port.mouth;
        if (width % 2 == 0 && move(mouth + along()) != port.mouth + port.along()) {
            port.mouth = port.mouth - port.along();
        }
        return port;
    }
};

/// The port `offset` tiles along the side of the box that faces `out`.
inline Port port_of(Rect box, Point out, int offset, int width = 1) {
    if (out.y != 0) return {{box.x + offset, out.y < 0 ? box.y - 1 : box.bottom()}, out, 0, width};
    return {{out.x < 0 ? box.x - 1 : box.right(), box.y + offset}, out, 0, width};
}

/// A mirror image, then quarter turns clockwise.
struct Pose {
    bool mirrored = false;
    int turns = 0;

    [[nodiscard]] Point size(Point upright) const {
        return turns % 2 == 0 ? upright : Point{upright.y, upright.x};
    }
    [[nodiscard]] Point direction(Point step) const { return place(step, {1, 1}); }
    /// Where a tile goes, both counted from the top left of a box of this upright size.
    [[nodiscard]] Point place(Point tile, Point upright) const {
        if (mirrored) tile.x = upright.x - 1 - tile.x;
        for (int turn = 0; turn < turns; ++turn) {
            tile = {upright.y - 1 - tile.y, tile.x};
            std::swap(upright.x, upright.y);
        }
        return tile;
    }
};

}  // namespace undercroft::detail::building
