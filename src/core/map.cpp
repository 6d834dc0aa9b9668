#include "core/map.hpp"

namespace undercroft::detail {

Task<> paint_room_bounds(Work& work, const Map& map, GridView<std::int32_t> grid) {
    co_await work.fill(std::span(grid.cells, map.cells.size()), no_room);
    const ConstTiles tiles = map.tiles();
    for (auto room = static_cast<std::int32_t>(map.rooms.size()) - 1; room >= 0; --room) {
        const Rect bounds = map.rooms[static_cast<std::size_t>(room)].bounds;
        co_await work.spans(bounds, [tiles, grid, room](int y, int begin, int end) {
            for (int x = begin; x < end; ++x) {
                if (is_room_ground(tiles.row(y)[x])) grid.row(y)[x] = room;
            }
            return 2 + (end - begin) / 4;
        });
    }
}

Task<> ensure_room_grid(Work& work, Map& map) {
    if (map.rooms.empty() || !map.room_cells.empty()) co_return;
    map.room_cells = Buffer<std::int32_t>(map.cells.size());
    co_await paint_room_bounds(work, map, map.room_grid());
}

}  // namespace undercroft::detail
