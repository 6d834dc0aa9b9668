#pragma once

// Endless worlds. A recipe with a `chunk` makes that piece, from the seed and its position alone.

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "undercroft/dungeon.hpp"

namespace undercroft {

/// A run of walkable tiles on a chunk's edge. The neighbour has the same run on its own.
struct ChunkOpening {
    Rect tiles{};
    Direction side = Direction::north;

    friend bool operator==(const ChunkOpening&, const ChunkOpening&) = default;
};

/// Where a map lies in an endless world.
struct Chunk {
    Point position{};           ///< In chunks.
    std::int64_t origin_x = 0;  ///< Of its top left tile, in the world's tiles.
    std::int64_t origin_y = 0;
    std::vector<ChunkOpening> openings{};  ///< By side, clockwise from the north.

    [[nodiscard]] bool opens_to_all_sides() const;

    friend bool operator==(const Chunk&, const Chunk&) = default;
};

/// Nothing unless its recipe has a `chunk`. The openings are worked out from the tiles at each
/// call.
std::optional<Chunk> chunk_of(const Dungeon& dungeon);

/// One map of chunks that fill a rectangle, in any order. It has no recipe. It is an error if they
/// are of different worlds, or if a walkable tile on an edge faces one that is not.
Result<Dungeon> join_chunks(std::span<const Dungeon> chunks);

/// Makes and joins the chunks from `first` to `last`, both included.
Result<Dungeon> generate_chunks(const Recipe& recipe, Seed seed, Point first, Point last);

}  // namespace undercroft
