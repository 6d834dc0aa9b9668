#pragma once

#include <cstdint>

#include "core/grid.hpp"
#include "core/random.hpp"

namespace undercroft::detail {

/// A tile of a field that is the same for every chunk, such as noise.
struct FieldPoint {
    std::int64_t x = 0;
    std::int64_t y = 0;
};

/// Rounds down, also below zero. `divisor` is positive.
constexpr std::int64_t floor_divide(std::int64_t value, std::int64_t divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

/// The stream of one place in a field.
constexpr Random stream_at(Random field, std::int64_t x, std::int64_t y) {
    return field.branch(static_cast<std::uint64_t>(x)).branch(static_cast<std::uint64_t>(y));
}

/// One edge of a map: its tiles are `at(0)` to `at(length - 1)`, from the north or the west.
struct Edge {
    Point first, along, inward;
    int length;

    Edge(Point size, Direction side)
        : first{side == Direction::east ? size.x - 1 : 0,
                side == Direction::south ? size.y - 1 : 0},
          along{std::abs(step_of(side).y), std::abs(step_of(side).x)},
          inward(step_of(side) * -1),
          length(along.x != 0 ? size.x : size.y) {}

    [[nodiscard]] Point at(int offset) const { return first + along * offset; }
};

/// What a chunk shares with its neighbours, whichever attempt makes each of them.
struct ChunkFrame {
    Random world;
    Point position;
    Point size;

    [[nodiscard]] bool has_entrance() const { return position == Point{}; }
    [[nodiscard]] Edge edge(Direction side) const { return {size, side}; }

    /// In fields, neighbours overlap by a tile. So the two sides of an edge come out the same.
    [[nodiscard]] FieldPoint field_origin() const {
        return {std::int64_t{position.x} * (size.x - 1), std::int64_t{position.y} * (size.y - 1)};
    }

    /// The neighbour on that side has the same stream.
    [[nodiscard]] Random seam(Direction side) const {
        return stream_at(world.branch(step_of(side).x != 0 ? "upright seam" : "level seam"),
                         std::int64_t{position.x} + (side == Direction::east ? 1 : 0),
                         std::int64_t{position.y} + (side == Direction::south ? 1 : 0));
    }
};

}  // namespace undercroft::detail
