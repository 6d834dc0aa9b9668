#pragma once

namespace undercroft {

/// A tile's position: x grows to the east and y to the south, from 0.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, int scale) { return {a.x * scale, a.y * scale}; }
};

/// The `w` by `h` tiles whose top left tile is (`x`, `y`).
struct Rect {
    int x = 0;
    int y = 0;
    int w = 0;
    int h = 0;

    /// The first column past the rectangle.
    [[nodiscard]] constexpr int right() const { return x + w; }
    /// The first row past the rectangle.
    [[nodiscard]] constexpr int bottom() const { return y + h; }
    [[nodiscard]] constexpr Point center() const { return {x + w / 2, y + h / 2}; }

    [[nodiscard]] constexpr bool contains(Point p) const {
        return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
    }
    [[nodiscard]] constexpr bool contains(Rect inner) const {
        return inner.x >= x && inner.right() <= right() && inner.y >= y &&
               inner.bottom() <= bottom();
    }
    /// Whether the two share a tile.
    [[nodiscard]] constexpr bool intersects(Rect other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }

    friend constexpr bool operator==(Rect, Rect) = default;
};

}  // namespace undercroft
