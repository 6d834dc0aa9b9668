#include "layouts/cave_chunks.hpp"

#include "algorithms/smooth.hpp"

namespace undercroft::detail {
namespace {

/// Noise, and a margin that its rounds of smoothing cannot see past.
struct CaveField {
    BitPlane floor;
    Point chunk;  // Where the chunk's first tile is in it.

    [[nodiscard]] bool test(Point tile) const { return floor.test(chunk + tile); }
};

Task<CaveField> smoothed_field(Draft& draft, const Caves& options) {
    Work& work = draft.work;
    const ChunkFrame& chunk = *draft.chunk;
    const FieldPoint origin = chunk.field_origin();
    const int margin = options.smoothing + 1;
    // Noise is drawn a word at a time, so the plane starts where a word of the world does.
    const std::int64_t first_word = floor_divide(origin.x - margin, word_bits);
    const Point offset{static_cast<int>(origin.x - first_word * word_bits), margin};
    const Point size = offset + chunk.size + Point{margin, margin};
    BitPlane floor = co_await clear_plane(work, size.x, size.y);
    BitPlane next = co_await clear_plane(work, size.x, size.y);

    co_await draft.enter(Stage::populate_caves);
    const Share density(options.density);
    const Random noise = chunk.world.branch(Caves::kind.name);
    co_await floor.each_word(work, [&](int y, int word) {
        Random random = stream_at(noise, first_word + word, origin.y - margin + y);
        floor.row(y)[word] = random.bits(density) & column_mask(word, 0, size.x);
        return cost::neighbours;
    });
    co_await draft.enter(Stage::smooth_caves);
    for (int round = 0; round < options.smoothing; ++round) {
        co_await smooth(work, floor, next, {.wall_threshold = options.wall_threshold});
        std::swap(floor, next);
    }
    co_return CaveField{std::move(floor), offset};
}

}  // namespace

Task<BitPlane> world_caves(Draft& draft, const Caves& options) {
    const ChunkFrame& chunk = *draft.chunk;
    const CaveField field = co_await smoothed_field(draft, options);
    BitPlane floor = co_await clear_plane(draft.work, chunk.size.x, chunk.size.y);
    co_await floor.each_word(draft.work, [&](int y, int word) {
        const Word* from = field.floor.row(y + field.chunk.y) + field.chunk.x / word_bits + word;
        const int shift = field.chunk.x % word_bits;
        floor.row(y)[word] = (from[0] >> shift | from[1] << 1 << (word_bits - 1 - shift)) &
                             column_mask(word, 0, chunk.size.x);
        return cost::entry;
    });

    for (const Direction side : all_directions) {
        const Edge edge = chunk.edge(side);
        // Four chunks share a corner, and each must be able to reach it along an edge.
        for (const Point corner : {edge.at(0), edge.at(edge.length - 1)}) {
            for (const Point step : directions) {
                if (!field.test(corner + step)) floor.reset(corner);
            }
        }
        bool is_open = false;
        co_await draft.work.each(edge.length - 2, cost::entry, [&](int i) {
            if (!field.test(edge.at(i + 1))) return;
            floor.set(edge.at(i + 1) + edge.inward);
            is_open = true;
        });
        if (is_open) continue;
        const Point gap = edge.at(chunk.seam(side).between(2, edge.length - 3));
        floor.set(gap);
        floor.set(gap + edge.inward);
    }
    co_return floor;
}

Task<BitPlane> without_edges(Work& work, const BitPlane& floor) {
    BitPlane inner = co_await clear_plane(work, floor.width(), floor.height());
    co_await inner.each_word(work, [&](int y, int word) {
        if (y > 0 && y < floor.height() - 1)
            inner.row(y)[word] = floor.row(y)[word] & column_mask(word, 1, floor.width() - 1);
    });
    co_return inner;
}

Task<> restore_edges(Draft& draft, const BitPlane& floor) {
    for (const Direction side : all_directions) {
        const Edge edge = draft.chunk->edge(side);
        co_await draft.work.each(edge.length, cost::entry, [&](int offset) {
            if (floor.test(edge.at(offset))) draft.map.tiles()[edge.at(offset)] = Tile::floor;
        });
    }
}

}  // namespace undercroft::detail
