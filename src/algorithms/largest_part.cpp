#include "algorithms/largest_part.hpp"

#include "algorithms/components.hpp"

namespace undercroft::detail {
namespace {

/// Walls up the runs of the other parts, a short piece at a time.
struct WallUpOthers {
    const Components* parts;
    Tiles tiles;
    int kept;
    int y = 0;
    int run = 0;
    int walled = 0;  // Tiles of this run.

    [[nodiscard]] bool done() const { return run == parts->runs(); }

    int step() {
        if (run == parts->row_starts[y + 1]) {
            ++y;
            return cost::tile;
        }
        const int begin = parts->begin(run) + walled;
        const int count = parts->labels[run] == kept ? 0 : std::min(parts->end(run) - begin, 128);
        if (count == 0) {
            ++run;
            walled = 0;
            return cost::tile;
        }
        std::fill_n(tiles.row(y) + begin, count, Tile::wall);
        walled += count;
        return cost::tile + cost::bytes(static_cast<std::size_t>(count));
    }
};

}  // namespace

Task<int> keep_largest_part(Work& work, const BitPlane& walkable, Tiles tiles) {
    const Components parts = co_await label_components(work, walkable);
    if (parts.count == 0) co_return 0;

    Buffer<int> sizes(parts.count);
    co_await work.fill(sizes.span(), 0);
    co_await work.each(parts.runs(), [&parts, &sizes](int run) {
        sizes[parts.labels[run]] += parts.end(run) - parts.begin(run);
    });
    int largest = 0;
    co_await work.each(parts.count, [&sizes, &largest](int part) {
        if (sizes[part] > sizes[largest]) largest = part;
    });

    const WallUpOthers wall_up{&parts, tiles, largest};
    if (parts.count > 1) co_await work.run(wall_up);
    co_return sizes[largest];
}

}  // namespace undercroft::detail
