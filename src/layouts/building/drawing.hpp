#pragma once

#include <cstdint>
#include <vector>

#include "core/draft.hpp"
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
};

/// Where a corridor meets a room's box or another corridor.
struct Port {
    Point mouth;   // Just outside the box.
    Point out;     // A step away from the box.
    int lead = 0;  // Tiles from the mouth in to the doorway, where a drawing's outline is hollow.

    [[nodiscard]] Point doorway() const { return mouth - out * lead; }
};

/// A mirror image, then quarter turns clockwise.
struct Pose {
    bool mirrored = false;
    int turns = 0;

    [[nodiscard]] Point size(Point upright) const {
        return turns % 2 == 0 ? upright : Point{upright.y, upright.x};
    }
    [[nodiscard]] Point direction(Point step) const { return place(step, {1, 1}); }
    /// Where a tile goes, both counted from the top left of a box of this upright size.
    [[nodiscard]] Point place(Point tile, Point upright) const;
};

enum class Ink : std::uint8_t { outside, wall, socket, floor, marker };

/// A prefab, read and found workable. Its box holds all its floor, and all its walls but their
/// outermost ring. Points count from the box's top left, so the ring is at -1 and at `size`.
struct Drawing {
    static constexpr int max_size = 256;

    struct Mark {
        Point tile;
        const LegendEntry* legend;
    };

    const Prefab* prefab = nullptr;
    Point size;
    std::vector<Ink> cells;
    std::vector<Port> ports;
    std::vector<Mark> marks;
    Rect floor_bounds;
    Point center;                   // The floor nearest the middle.
    std::optional<Point> endpoint;  // The same, among floor without a marker.

    /// The box and its ring.
    [[nodiscard]] Rect extent() const { return {-1, -1, size.x + 2, size.y + 2}; }
    [[nodiscard]] std::size_t index_of(Point p) const {
        const int index = (p.y + 1) * (size.x + 2) + p.x + 1;
        return static_cast<std::size_t>(index);
    }
    [[nodiscard]] Ink at(Point p) const {
        return extent().contains(p) ? cells[index_of(p)] : Ink::outside;
    }
    [[nodiscard]] bool is_floor(Point p) const { return at(p) >= Ink::floor; }
    /// Within three steps of one, walls aside.
    [[nodiscard]] bool is_by_a_doorway(Point p) const {
        return std::any_of(ports.begin(), ports.end(),
                           [p](const Port& port) { return manhattan(p, port.doorway()) <= 3; });
    }
    [[nodiscard]] bool holds_entrance() const { return prefab->role == "start"; }
    [[nodiscard]] bool holds_exit() const {
        return prefab->role == "boss" || prefab->role == "exit";
    }
};

/// The drawings of the prefabs that are to be placed. A fault in any prefab is an error with its
/// name, line and column.
Task<Result<std::vector<Drawing>>> read_drawings(Work& work, const std::vector<Prefab>& prefabs,
                                                 Point map_size);

/// Adds the prefabs' roles and keys.
void declare_prefabs(const std::vector<Prefab>& prefabs, Traits& traits);

/// Adds a warning for each role that only differs in spelling from one with a meaning.
void warn_of_prefabs(const std::vector<Prefab>& prefabs, std::vector<Warning>& warnings);

}  // namespace undercroft::detail::building
