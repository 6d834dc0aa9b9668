#pragma once

// The built-in tileset: 56 tiles that never change, and then the extras that a map needs.

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "io/formats/looks.hpp"

namespace undercroft::io::writing::tileset {

inline constexpr int columns = 8;
inline constexpr int fixed_tiles = 56;

/// Each door is followed by the same door hung from north to south.
enum Id : std::uint8_t {
    floor = 0,
    door = 1,
    locked_door = 3,
    secret_door = 5,
    entrance = 7,
    exit = 8,
    first_wall = 9,
    obstacle = fixed_tiles,
    first_terrain,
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
    std::array<Neighbours, fixed_tiles - first_wall> all{};
    std::size_t count = 0;
    for (int neighbours = 0; neighbours < 256; ++neighbours) {
        if (visible(neighbours) == neighbours) all[count++] = visible(neighbours);
    }
    return all;
}();

int wall_id(int neighbours);

/// Tiles that lie over the floor, all with one id.
struct Fixture {
    Rect tiles;
    int id;
};

/// It refers to the map's texts.
class Tileset {
public:
    explicit Tileset(const Dungeon& map);

    [[nodiscard]] int count() const { return fixed_tiles + static_cast<int>(extras_.size()); }
    [[nodiscard]] int rows() const { return (count() + columns - 1) / columns; }

    /// `floor`, `wall`, `door`, `locked_door`, `secret_door`, `entrance`, `exit`, `obstacle`,
    /// `terrain`, `prop`, or `decoration` for a prop that does not block.
    [[nodiscard]] std::string_view type_of(int id) const;

    /// The props, the doors, the exit and the entrance, each over those before.
    [[nodiscard]] const std::vector<Fixture>& fixtures() const { return fixtures_; }

    [[nodiscard]] std::string image_as_png(int tile_size) const;

private:
    struct Extra {
        int under;  ///< The fixed tile that it is drawn on.
        Sign sign;
        Direction facing = Direction::south;
        Rect whole{0, 0, 1, 1};  ///< The tiles of all the thing, counted from this one.
        bool blocks = true;

        friend bool operator==(const Extra&, const Extra&) = default;
    };

    void add_prop(const Dungeon& map, const Prop& prop);
    int id_of(const Extra& extra);
    int id_of(const WholeDoor& whole);

    std::vector<Extra> extras_;
    std::vector<Fixture> fixtures_;
};

}  // namespace undercroft::io::writing::tileset
