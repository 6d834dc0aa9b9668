#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdlib>
#include <type_traits>

#include "undercroft/geometry.hpp"
#include "undercroft/tile.hpp"

namespace undercroft::detail {

/// North, east, south, west: the order that breaks ties.
inline constexpr std::array<Point, 4> directions{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

inline int manhattan(Point a, Point b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

/// Whether `a` comes before `b` in reading order.
constexpr bool reads_before(Point a, Point b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }

/// Grown by `margin` tiles on every side; a negative margin shrinks it.
constexpr Rect inflated(Rect rect, int margin) {
    return {rect.x - margin, rect.y - margin, rect.w + 2 * margin, rect.h + 2 * margin};
}

/// The smallest rectangle that holds both tiles.
constexpr Rect spanning(Point a, Point b) {
    const Point low{std::min(a.x, b.x), std::min(a.y, b.y)};
    return {low.x, low.y, std::max(a.x, b.x) - low.x + 1, std::max(a.y, b.y) - low.y + 1};
}

/// The tiles that are in both; of no size if there are none.
constexpr Rect overlap(Rect a, Rect b) {
    if (!a.intersects(b)) return {};
    return spanning({std::max(a.x, b.x), std::max(a.y, b.y)},
                    {std::min(a.right(), b.right()) - 1, std::min(a.bottom(), b.bottom()) - 1});
}

/// Rows of cells that someone else owns. An index always fits an int.
template <class Cell>
struct GridView {
    Cell* cells = nullptr;
    int width = 0;
    int height = 0;

    [[nodiscard]] int area() const { return width * height; }
    [[nodiscard]] Rect bounds() const { return {0, 0, width, height}; }
    [[nodiscard]] int index_of(Point p) const { return p.y * width + p.x; }
    [[nodiscard]] Point point_of(int index) const { return {index % width, index / width}; }
    [[nodiscard]] Cell* row(int y) const { return cells + index_of({0, y}); }

    Cell& operator[](Point p) const {
        assert(bounds().contains(p));
        return cells[index_of(p)];
    }
    Cell& operator[](int index) const {
        assert(index >= 0 && index < area());
        return cells[index];
    }

    operator GridView<const Cell>() const { return {cells, width, height}; }
};

using Tiles = GridView<Tile>;
using ConstTiles = GridView<const Tile>;

}  // namespace undercroft::detail
