#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "undercroft/dungeon.hpp"

namespace undercroft::io::writing {

using Line = std::vector<Point>;

/// A map's tiles, with wall all around them.
class TileView {
public:
    explicit TileView(const Dungeon& map)
        : tiles_(map.tiles()), bounds_{0, 0, map.width(), map.height()} {}

    [[nodiscard]] Rect bounds() const { return bounds_; }
    [[nodiscard]] std::size_t index_of(Point p) const { return p.y * bounds_.w + p.x; }
    [[nodiscard]] Tile at(Point p) const {
        return bounds_.contains(p) ? tiles_[index_of(p)] : Tile::wall;
    }
    [[nodiscard]] bool walkable(Point p) const { return is_walkable(at(p)); }

    /// Whether a door here is hung from north to south, across a passage from west to east.
    [[nodiscard]] bool is_upright_door(Point p) const;

    /// The borders of the walkable tiles, from corner to corner, with the floor on the right.
    /// Each loop ends where it starts. Floors that touch only at a corner stay apart.
    [[nodiscard]] std::vector<Line> outlines() const;

private:
    std::span<const Tile> tiles_;
    Rect bounds_;
};

/// A step of one tile from `from` toward `to`, along a row or a column.
constexpr Point step_toward(Point from, Point to) {
    const auto sign = [](int value) { return value > 0 ? 1 : value < 0 ? -1 : 0; };
    return {sign(to.x - from.x), sign(to.y - from.y)};
}

/// Calls `visit(first, count)` for each run of consecutive numbers below `size` that `holds`.
template <class Holds, class Visit>
void for_each_run(int size, Holds holds, Visit visit) {
    for (int at = 0; at < size; ++at) {
        const int first = at;
        while (at < size && holds(at)) ++at;
        if (at > first) visit(first, at - first);
    }
}

}  // namespace undercroft::io::writing
