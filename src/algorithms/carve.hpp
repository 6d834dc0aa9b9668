#pragma once

#include <algorithm>

#include "core/grid.hpp"
#include "core/work.hpp"

namespace undercroft::detail {

/// Await it: sets every tile of `area`.
[[nodiscard]] inline auto stamp(Work& work, Tiles tiles, Rect area, Tile tile) {
    return work.spans(area, [tiles, tile](int y, int begin, int end) {
        std::fill(tiles.row(y) + begin, tiles.row(y) + end, tile);
        return cost::tile + cost::bytes(static_cast<std::size_t>(end - begin));
    });
}

struct CorridorCarver {
    static constexpr bool never_charges = true;

    Tile* at;
    int column_step;
    int row_step;
    int steps_across;
    int tiles_left;

    [[nodiscard]] bool done() const { return tiles_left == 0; }
    int step() {
        *at = *at == Tile::wall ? Tile::floor : *at;
        if (--tiles_left > 0) at += steps_across-- > 0 ? column_step : row_step;
        return cost::tile;
    }
};

/// Await it: turns walls to floor along `from`'s row, then along `to`'s column, ends included.
/// Other tiles stay.
[[nodiscard]] inline auto carve_corridor(Work& work, Tiles tiles, Point from, Point to) {
    return work.run(CorridorCarver{.at = &tiles[from],
                                   .column_step = to.x < from.x ? -1 : 1,
                                   .row_step = to.y < from.y ? -tiles.width : tiles.width,
                                   .steps_across = std::abs(to.x - from.x),
                                   .tiles_left = manhattan(from, to) + 1});
}

}  // namespace undercroft::detail
