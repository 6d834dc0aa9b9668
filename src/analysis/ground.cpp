#include "analysis/ground.hpp"

#include <algorithm>

namespace undercroft::detail::analysis {

const Door* door_at(const Map& map, Point tile) {
    const auto found = std::partition_point(
        map.doors.begin(), map.doors.end(),
        [tile](const Door& door) { return reads_before(door.position, tile); });
    return found != map.doors.end() && found->position == tile ? &*found : nullptr;
}

const Door* earlier_tile_of(const Map& map, const Door& door) {
    if (!door.group) return nullptr;
    for (const Direction way : {Direction::west, Direction::north}) {
        const Door* other = door_at(map, door.position + step_of(way));
        if (same_door(&door, other)) return other;
    }
    return nullptr;
}

Task<BitPlane> pack_crossable(Work& work, const Map& map) {
    if (!has_crossings(map)) co_return BitPlane();

    BitPlane crossable(map.width, map.height);
    co_await crossable.clear(work);
    const GridView<const std::int8_t> terrain = map.terrain_grid();
    co_await work.each_tile(terrain.bounds(), cost::tile, [&](Point tile) {
        if (terrain[tile] == no_terrain || is_walkable(map.tiles()[tile])) return;
        if (!map.terrains[terrain[tile]].needs.empty()) crossable.set(tile);
    });
    for (const Prop& prop : map.props) {
        co_await work.spend(cost::entry);
        if (!prop.blocks) continue;
        co_await work.each_tile(prop.bounds, cost::tile,
                                [&](Point tile) { crossable.reset(tile); });
    }
    co_return crossable;
}

Task<BitPlane> pack_passable(Work& work, const Map& map) {
    BitPlane passable = co_await pack_walkable(work, map.tiles());
    const BitPlane crossable = co_await pack_crossable(work, map);
    co_await crossable.each_word(
        work, [&](int y, int word) { passable.row(y)[word] |= crossable.row(y)[word]; });
    co_return passable;
}

Task<RoomLookup> RoomLookup::of(Work& work, const Map& map) {
    RoomLookup rooms;
    if (!map.room_cells.empty()) {
        rooms.grid_ = map.room_grid();
    } else if (!map.rooms.empty()) {
        rooms.painted_ = Buffer<std::int32_t>(map.cells.size());
        const GridView<std::int32_t> grid{rooms.painted_.data(), map.width, map.height};
        co_await paint_room_bounds(work, map, grid);
        rooms.grid_ = grid;
    }
    co_return rooms;
}

}  // namespace undercroft::detail::analysis
