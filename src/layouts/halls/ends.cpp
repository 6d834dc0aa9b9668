#include "layouts/halls/ends.hpp"

#include "algorithms/endpoints.hpp"
#include "text/errors.hpp"

namespace undercroft::detail::halls {
namespace {

/// 0 for a room that cannot hold a stair. A drawing that was asked for by count or has a role was
/// drawn for something else, so it is the last resort.
int fitness_for_stair(const Drawing* drawing) {
    if (drawing == nullptr) return 2;
    if (!drawing->endpoint || drawing->takes_one_link()) return 0;
    return drawing->prefab->count == 0 && drawing->prefab->role == "normal" ? 2 : 1;
}

/// A tile for a stair in the fittest room that is farthest from `from`, other than room `taken`.
Task<std::optional<Point>> farthest_stair(Draft& draft, const std::deque<BuiltRoom>& rooms,
                                          Point from, int taken) {
    Work& work = draft.work;
    const GridView<std::int32_t> grid = draft.map.room_grid();
    Flood flood(draft.map.tiles());
    co_await flood.reopen(work);
    if (has_crossings(draft.map)) co_await open_crossings(work, draft.map, flood);
    const Sweep sweep = co_await flood.sweep(work, from);

    std::optional<Point> best;
    int best_fitness = 0;
    int position = sweep.reached;
    int previous = no_room;
    co_await work.repeat_while(
        [&] { return position > 0 && best_fitness < 2; }, cost::entry,
        [&] {
            const Point tile = flood.visited(--position);
            const int room = grid[tile];
            if (room == no_room || room == taken || std::exchange(previous, room) == room) return;
            const Plot& plot = rooms[room].plot;
            if (fitness_for_stair(plot.drawing) <= best_fitness) return;
            best_fitness = fitness_for_stair(plot.drawing);
            best = plot.drawing != nullptr ? plot.placed(*plot.drawing->endpoint) : tile;
        });
    co_return best;
}

/// The middle of a wall that has no doorway, at best across from one that has.
std::optional<Point> at_a_wall(const Map& map, Rect box) {
    const ConstTiles tiles = map.tiles();
    const auto has_doorway = [&](Point out) {
        for (int offset = 0; offset < (out.y != 0 ? box.w : box.h); ++offset) {
            if (is_walkable(tiles[port_of(box, out, offset).mouth])) return true;
        }
        return false;
    };
    std::optional<Point> best;
    for (const Point out : directions) {
        const Point tile = middle_of_side(box, out);
        if (tiles[tile] != Tile::floor || has_doorway(out)) continue;
        if (!best || has_doorway(out * -1)) best = tile;
    }
    return best;
}

}  // namespace

Task<Result<void>> place_stairs(Draft& draft, const std::deque<BuiltRoom>& rooms,
                                StairPlacement placement) {
    if (draft.stairs) co_return Result<void>{};
    Map& map = draft.map;
    const GridView<std::int32_t> grid = map.room_grid();
    if (!map.entrance) {
        const Point from = map.exit.value_or(map.rooms.front().center);
        map.entrance = co_await farthest_stair(draft, rooms, from, map.exit ? grid[from] : no_room);
    }
    if (map.entrance && !map.exit) {
        // An entrance outside the rooms leads to the first.
        map.exit =
            co_await farthest_stair(draft, rooms, *map.entrance, std::max(grid[*map.entrance], 0));
    }
    if (!map.entrance || !map.exit) {
        co_return unsatisfiable(
            "layout.prefabs",
            "no two rooms are left for the entrance and the exit; raise the "
            "size or max_rooms, or add drawings with free floor and no barriers");
    }
    for (Point* end : {&*map.entrance, &*map.exit}) {
        const int room = grid[*end];
        if (placement == StairPlacement::farthest || room == no_room) continue;
        if (rooms[room].plot.drawing != nullptr) continue;
        *end = map.rooms[room].center;
        if (placement == StairPlacement::wall)
            *end = at_a_wall(map, map.rooms[room].bounds).value_or(*end);
        co_await draft.work.spend(8 * building::greatest_side);
    }
    co_return Result<void>{};
}

}  // namespace undercroft::detail::halls
