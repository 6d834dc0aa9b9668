#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace undercroft {

/// More kinds may follow, so ask `is_walkable` and `blocks_sight` instead of comparing.
enum class Tile : std::uint8_t {
    floor = 0,
    wall = 1,
    door = 2,
    obstacle = 3,  ///< Seen over but not walked on: lava, a chasm, a statue.
};

/// What a kind of tile is.
struct TileKind {
    std::string_view name;
    bool walkable;      ///< Doors are, locked and secret ones too.
    bool blocks_sight;  ///< Doors do, while they are shut.
    bool solid;         ///< Rock or masonry, where every other tile is part of the level.
};

/// In the order of the enumerators.
inline constexpr std::array<TileKind, 4> tile_kinds{{
    {.name = "floor", .walkable = true, .blocks_sight = false, .solid = false},
    {.name = "wall", .walkable = false, .blocks_sight = true, .solid = true},
    {.name = "door", .walkable = true, .blocks_sight = true, .solid = false},
    {.name = "obstacle", .walkable = false, .blocks_sight = false, .solid = false},
}};

constexpr const TileKind& kind_of(Tile tile) { return tile_kinds[static_cast<std::size_t>(tile)]; }

/// The table's answer as arithmetic, which lets a loop test many tiles in one instruction.
constexpr bool is_walkable(Tile tile) { return (static_cast<std::uint8_t>(tile) | 2) != 3; }
constexpr bool blocks_sight(Tile tile) { return kind_of(tile).blocks_sight; }
constexpr bool is_solid(Tile tile) { return kind_of(tile).solid; }

static_assert([] {
    for (std::size_t i = 0; i < tile_kinds.size(); ++i) {
        if (tile_kinds[i].walkable != is_walkable(static_cast<Tile>(i))) return false;
    }
    return true;
}());

/// The most tiles that a map has on a side.
inline constexpr int max_side = 8192;

}  // namespace undercroft
