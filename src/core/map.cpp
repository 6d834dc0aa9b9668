#include "core/map.hpp"

namespace undercroft::detail {

Task<> paint_room_bounds(Work& work, const Map& map, GridView<std::int32_t> grid) {
    co_await work.fill(std::span(grid.cells, map.cells.size()), no_room);
    const ConstTiles tiles = map.tiles();
    for (auto room = static_cast<std::int32_t>(map.rooms.size()) - 1; room >= 0; --room) {
        const Rect bounds = map.rooms[static_cast<std::size_t>(room)].bounds;
        co_await work.scan_tiles(bounds, [tiles, grid, room](Point tile) {
            if (is_room_ground(tiles[tile])) grid[tile] = room;
        });
    }
}

Task<int> add_terrain(Work& work, Map& map, const Terrain& terrain) {
    if (map.terrains.empty()) {
        map.terrain_cells = Buffer<std::int8_t>(map.cells.size());
        co_await work.fill(map.terrain_cells.span(), no_terrain);
    }
    work.charge(cost::entry * std::ssize(map.terrains));
    const auto index =
        std::find(map.terrains.begin(), map.terrains.end(), terrain) - map.terrains.begin();
    if (index == std::ssize(map.terrains)) map.terrains.push_back(terrain);
    assert(index < max_terrains);
    co_return static_cast<int>(index);
}

Task<> ensure_room_grid(Work& work, Map& map) {
    if (map.rooms.empty() || !map.room_cells.empty()) co_return;
    map.room_cells = Buffer<std::int32_t>(map.cells.size());
    co_await paint_room_bounds(work, map, map.room_grid());
}

}  // namespace undercroft::detail
