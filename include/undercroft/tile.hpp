#pragma once

#include <cstdint>

namespace undercroft {

/// More kinds may follow, so ask `is_walkable` instead of comparing with `floor`.
enum class Tile : std::uint8_t { floor = 0, wall = 1, door = 2 };

/// Doors count as walkable, locked and secret ones too.
constexpr bool is_walkable(Tile tile) { return tile != Tile::wall; }

/// The most tiles that a map has on a side.
inline constexpr int max_side = 8192;

}  // namespace undercroft
