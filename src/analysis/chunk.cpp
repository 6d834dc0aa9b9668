#include <algorithm>

#include "algorithms/seams.hpp"

namespace undercroft {

bool Chunk::opens_to_all_sides() const {
    return std::ranges::all_of(all_directions, [this](Direction side) {
        return std::ranges::count(openings, side, &ChunkOpening::side) > 0;
    });
}

std::optional<Chunk> chunk_of(const Dungeon& dungeon) {
    const std::optional<Origin>& origin = dungeon.origin();
    if (!origin || !origin->recipe.chunk) return std::nullopt;
    const Point position = *origin->recipe.chunk;
    Chunk chunk{position, std::int64_t{position.x} * dungeon.width(),
                std::int64_t{position.y} * dungeon.height()};
    for (const Direction side : all_directions) {
        for (const ChunkOpening& opening :
             detail::openings_on(detail::Map::of(dungeon).tiles(), side))
            chunk.openings.push_back(opening);
    }
    return chunk;
}

}  // namespace undercroft
