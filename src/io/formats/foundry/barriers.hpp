#pragma once

// What stops a token or its sight, as Foundry's walls.

#include <cstdint>
#include <vector>

#include "io/formats/ink/walls.hpp"

namespace undercroft::io::writing::foundry {

/// The values are Foundry's.
enum class DoorType : std::uint8_t { none, door, secret };

struct Wall {
    Point from;  ///< In the units of a drawing.
    Point to;
    bool blocks_sight = true;  ///< And light and sound. Every wall stops movement.
    DoorType door = DoorType::none;
    bool locked = false;
    /// It stops only those on its right, as one who walks from `from` to `to` sees it.
    bool one_way = false;
};

std::vector<Wall> walls_of(const Dungeon& map, const Walls& drawn);

}  // namespace undercroft::io::writing::foundry
