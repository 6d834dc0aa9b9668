#pragma once

#include <vector>

#include "passes/openings.hpp"

namespace undercroft::detail::passes::dressing {

constexpr Direction turned(Direction direction, int quarters) {
    return static_cast<Direction>((static_cast<int>(direction) + quarters) % 4);
}
constexpr bool is_east_west(Direction direction) { return step_of(direction).x != 0; }
/// East or south: a step from side to side, for something that faces this way.
constexpr Direction sideways(Direction facing) {
    return is_east_west(facing) ? Direction::south : Direction::east;
}

/// A rectangle as seen by something that stands at its back and faces `front`.
struct Frame {
    Rect area;
    Direction front;

    [[nodiscard]] int width() const { return is_east_west(front) ? area.h : area.w; }
    [[nodiscard]] int length() const { return is_east_west(front) ? area.w : area.h; }

    /// The tiles that start `across` from its west or north side and `ahead` of its back. They may
    /// lie outside it.
    [[nodiscard]] Rect part(int across, int ahead, int part_width, int part_length) const {
        const bool reversed = front == Direction::north || front == Direction::west;
        if (reversed) ahead = length() - ahead - part_length;
        return is_east_west(front) ? Rect{area.x + ahead, area.y + across, part_length, part_width}
                                   : Rect{area.x + across, area.y + ahead, part_width, part_length};
    }
    [[nodiscard]] Point tile(int across, int ahead) const {
        const Rect one = part(across, ahead, 1, 1);
        return {one.x, one.y};
    }
    [[nodiscard]] Rect behind() const { return part(0, -1, width(), 1); }
    [[nodiscard]] Rect ahead() const { return part(0, length(), width(), 1); }
};

/// What is furnished in one go: a room, a part of a very large one, or a stretch of cave.
struct Bay {
    static constexpr int longest = 48;  // In tiles, of a side.

    Rect bounds{};
    int room = no_room;
    int tiles = 0;
    int doors = 0;                              // Ways in.
    PurposeShape outline = PurposeShape::cave;  // `built` if it is none of the others.
    /// What it is arranged about: its bounds or, if it is lopsided, its main rectangle. The back is
    /// the wall that a player sees on coming in.
    Frame frame{};
    /// Straight stretches of floor, one tile deep, with wall behind them. The longest come first.
    std::vector<Frame> walls{};

    [[nodiscard]] bool holds(const Level& level, Point p) const {
        return bounds.contains(p) && level.room_at(p) == room && level.map.tiles()[p] != Tile::wall;
    }

    /// Fills in the rest from `bounds` and `room`.
    Task<> survey(const Level& level, const Openings& openings, Random& random);
};

inline bool is_wall(const Level& level, Point p) {
    return !level.map.tiles().bounds().contains(p) || level.map.tiles()[p] == Tile::wall;
}

/// Whether every tile of the area passes the test.
template <class Test>
bool all_tiles(Rect area, Test test) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            if (!test(Point{x, y})) return false;
        }
    }
    return true;
}

}  // namespace undercroft::detail::passes::dressing
