#pragma once

#include <algorithm>

#include "core/grid.hpp"
#include "core/work.hpp"

namespace undercroft::detail {

/// Await it: sets every tile of `area`.
[[nodiscard]] inline auto stamp(Work& work, Tiles tiles, Rect area, Tile tile) {
    return work.spans(area, [tiles, tile](int y, int begin, int end) {
        std::fill(tiles.row(y) + begin, tiles.row(y) + end, tile);
        return 1 + cost::bytes(static_cast<std::size_t>(end - begin));
    });
}

/// Await it: turns walls to floor along `from`'s row, then along `to`'s column, ends included.
/// Other tiles stay.
[[nodiscard]] inline auto carve_corridor(Work& work, Tiles tiles, Point from, Point to) {
    const int across = std::abs(to.x - from.x);
    const int column_step = to.x < from.x ? -1 : 1;
    const int row_step = to.y < from.y ? -tiles.width : tiles.width;
    return work.each(manhattan(from, to) + 1, [=, at = tiles.index_of(from)](int i) mutable {
        tiles[at] = tiles[at] == Tile::wall ? Tile::floor : tiles[at];
        at += i < across ? column_step : row_step;
    });
}

}  // namespace undercroft::detail
