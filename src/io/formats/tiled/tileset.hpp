#pragma once

// The built-in tileset.

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace undercroft::io::writing::tileset {

inline constexpr int columns = 8;
inline constexpr int rows = 7;

/// Each door is followed by the same door hung from north to south.
enum Id : std::uint8_t {
    floor = 0,
    door = 1,
    locked_door = 3,
    secret_door = 5,
    entrance = 7,
    exit = 8,
    first_wall = 9,
};

/// Which neighbours are walls: a bit each, clockwise from the north, as Tiled orders them.
using Neighbours = std::uint8_t;

/// A corner shows only between two sides that are walls, which leaves 47 ways for a wall to look.
constexpr Neighbours visible(int neighbours) {
    const int between_walls = (neighbours << 1) & (neighbours >> 1 | neighbours << 7);
    return static_cast<Neighbours>(neighbours & (0x55 | between_walls));
}

/// Of each wall tile, from `first_wall` on.
inline constexpr auto wall_neighbours = [] {
    std::array<Neighbours, columns * rows - first_wall> all{};
    std::size_t count = 0;
    for (int neighbours = 0; neighbours < 256; ++neighbours) {
        if (visible(neighbours) == neighbours) all[count++] = visible(neighbours);
    }
    return all;
}();

int wall_id(int neighbours);

/// `floor`, `wall`, `door`, `locked_door`, `secret_door`, `entrance` or `exit`.
std::string_view type_of(int id);

std::string image_as_png(int tile_size);

}  // namespace undercroft::io::writing::tileset
