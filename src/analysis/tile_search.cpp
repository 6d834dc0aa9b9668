#include "analysis/tile_search.hpp"

#include <cassert>

namespace undercroft::detail::analysis {

void TileSearch::give_direction(const Door& door, Direction way) {
    Cell& doorway = cell(door.position);
    if (!door.latch) {
        doorway.entries = doorway.exits = bit_of(way);
        return;
    }
    // A step into the doorway lifts the latch, so the next may go anywhere, along the door too. No
    // shortest way comes back into it later.
    if (map_.entrance && same_door(&door, door_at(map_, *map_.entrance))) return;
    doorway.entries = bit_of(way);
    for (const Direction side : all_directions) {
        if (!same_door(&door, door_at(map_, door.position - step_of(side)))) continue;
        doorway.entries |= bit_of(side);
    }
}

Task<> TileSearch::reopen(Work& work, const BitPlane& crossable) {
    const Cell closed{};
    if (!framed_) co_await work.fill(cells_.span(), closed);
    framed_ = true;
    const ConstTiles tiles = map_.tiles();
    co_await work.spans(tiles.bounds(), [this, tiles](int y, int begin, int end) {
        const Tile* from = tiles.row(y);
        Cell* to = &cell({0, y});
        for (int x = begin; x < end; ++x) {
            to[x] = {is_walkable(from[x]) ? every_way : std::uint8_t{0}, every_way, 0, 0};
        }
        return cost::scan(end - begin);
    });
    const auto all = [&crossable](int y, int word) { return crossable.row(y)[word]; };
    co_await crossable.each_tile(work, all, cost::tile,
                                 [this](Point tile) { cell(tile).entries = every_way; });
    co_await work.each(map_.doors.size(), [this](std::size_t index) {
        const Door& door = map_.doors[index];
        if (!door.one_way) return cost::entry;
        give_direction(door, *door.one_way);
        return static_cast<int>(all_directions.size()) * cost::lookup;
    });
}

Task<> TileSearch::mark_way(Work& work, Point from, Point to) {
    Point tile = to;
    std::size_t side = 0;
    const auto step_back = [&] {
        const std::uint8_t arrivals = cell(tile).arrivals;
        assert(arrivals != 0);
        while ((arrivals & bit_of(all_directions[side])) == 0) {
            side = (side + 1) % all_directions.size();
        }
        tile = tile - step_of(all_directions[side]);
        cell(tile).exits = static_cast<std::uint8_t>(side);
    };
    co_await work.repeat_while([&] { return tile != from; }, cost::neighbours, step_back);
}

}  // namespace undercroft::detail::analysis
