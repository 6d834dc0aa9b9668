#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "io/tiled/tree.hpp"

namespace undercroft::io::tiled {

/// A tile's number in its map, with how it is flipped in the top four bits. 0 is no tile.
using Gid = std::uint32_t;

// The diagonal flip comes first.
inline constexpr Gid flipped_across = 0x8000'0000;
inline constexpr Gid flipped_down = 0x4000'0000;
inline constexpr Gid flipped_diagonally = 0x2000'0000;
inline constexpr Gid largest_gid = 0x0fff'ffff;

constexpr Gid unflipped(Gid gid) { return gid & largest_gid; }

/// Replaces `gids` with the tiles of `piece`, which is `data` itself or one of its chunks. They
/// must be exactly `count`, and no more is ever unpacked.
Result<void> decode_tiles(Node data, Node piece, std::size_t count, std::vector<Gid>& gids);

/// Gives a layer its size and its tiles, as CSV.
void encode_tiles(Node layer, std::span<const Gid> gids, int width);

}  // namespace undercroft::io::tiled
