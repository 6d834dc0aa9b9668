#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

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

enum class Direction : std::uint8_t { north, east, south, west };

// MinGW's g++ 12 cannot link an inline array whose template arguments are deduced.
inline constexpr std::array<Direction, 4> all_directions{Direction::north, Direction::east,
                                                         Direction::south, Direction::west};

/// In the order of the enumerators.
inline constexpr std::array<std::string_view, 4> direction_names{"north", "east", "south", "west"};

constexpr std::string_view direction_name(Direction direction) {
    return direction_names[static_cast<std::size_t>(direction)];
}

/// One tile that way.
constexpr Point step_of(Direction direction) {
    constexpr std::array<Point, 4> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return steps[static_cast<std::size_t>(direction)];
}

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
