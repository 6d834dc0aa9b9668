#pragma once

#include <optional>

#include "passes/level.hpp"

namespace undercroft::detail::passes {

/// Shortest walks from any tile back to where a flood began, in a byte a tile.
class Ways {
public:
    /// From the entrance, with every lock open, and through a secret door only where need be.
    static Task<Ways> from_entrance(Level& level);

    /// The next tile on the way back; nothing at the start.
    [[nodiscard]] std::optional<Point> back_from(Point tile) const;

private:
    friend Task<BitPlane> find_needed_ways(Level& level, bool through_secrets);

    explicit Ways(Level& level) : level_(&level) {}
    Task<> trace(Flood& flood, Point from);

    Level* level_;
    /// 0 where no flood came, and otherwise 1 plus the steps modulo 3, which orders neighbours.
    Buffer<std::uint8_t> steps_;
};

/// Tiles that are enough for a player to get to the exit and every key, whatever order the doors
/// are opened in. They keep off the level's hazards.
Task<BitPlane> find_needed_ways(Level& level, bool through_secrets);

}  // namespace undercroft::detail::passes
