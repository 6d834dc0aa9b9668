#include "algorithms/endpoints.hpp"

#include "algorithms/seams.hpp"
#include "text/errors.hpp"

namespace undercroft::detail {
namespace {

Task<bool> border_and_centers_hold(Work& work, const Map& map, bool may_be_open) {
    const ConstTiles tiles = map.tiles();
    int faults = 0;
    const auto count_open = [tiles, &faults](int y, int begin, int end) {
        faults += static_cast<int>(std::count_if(tiles.row(y) + begin, tiles.row(y) + end,
                                                 [](Tile tile) { return is_walkable(tile); }));
    };
    const Rect top{0, 0, tiles.width, 1};
    const Rect bottom{0, tiles.height - 1, tiles.width, 1};
    co_await work.spans(top, count_open);
    co_await work.spans(bottom, count_open);
    co_await work.each(tiles.height, cost::neighbours, [tiles, &faults](int y) {
        if (is_walkable(tiles.row(y)[0]) || is_walkable(tiles.row(y)[tiles.width - 1])) ++faults;
    });
    if (may_be_open) faults = 0;
    co_await work.each_of(map.rooms, cost::entry, [tiles, &faults](const Room& room) {
        if (!is_walkable(tiles[room.center])) ++faults;
    });
    for (const std::optional<Point>& end : {map.entrance, map.exit}) {
        if (end && !is_walkable(tiles[*end])) ++faults;
    }
    co_return faults == 0;
}

/// There must be one.
Task<Point> first_walkable(Work& work, ConstTiles tiles) {
    int index = tiles.width;
    co_await work.repeat_while([tiles, &index] { return !is_walkable(tiles[index]); },
                               [&index] { ++index; });
    co_return tiles.point_of(index);
}

/// The last floor of a room that the sweep visited, its first tile and `avoided` aside.
Task<std::optional<Point>> farthest_room_floor(Draft& draft, const Flood& flood, Sweep sweep,
                                               const BitPlane& avoided) {
    int position = sweep.reached - 1;
    co_await draft.work.repeat_while(
        [&] {
            const Point tile = flood.visited(position);
            return position > 0 && (avoided.test(tile) || draft.map.room_grid()[tile] == no_room ||
                                    draft.map.tiles()[tile] != Tile::floor);
        },
        [&position] { --position; });
    if (position == 0) co_return std::nullopt;
    co_return flood.visited(position);
}

/// A drawn room keeps its own role, so an endpoint moves back to the farthest other room. If all
/// are drawn, it only keeps off their markers.
Task<std::optional<Point>> endpoint_of(Draft& draft, const Flood& flood, Sweep sweep) {
    if (draft.drawn.empty() || !draft.drawn.test(sweep.farthest)) co_return sweep.farthest;
    const auto undrawn = co_await farthest_room_floor(draft, flood, sweep, draft.drawn);
    if (undrawn) co_return undrawn;

    BitPlane marked(draft.map.width, draft.map.height);
    co_await marked.clear(draft.work);
    co_await draft.work.each_of(draft.map.markers, cost::entry,
                                [&](const Marker& marker) { marked.set(marker.position); });
    co_return co_await farthest_room_floor(draft, flood, sweep, marked);
}

}  // namespace

Task<int> open_crossings(Work& work, const Map& map, Flood& flood) {
    int opened = 0;
    co_await work.each_tile(map.tiles().bounds(), cost::tile, [&](Point tile) {
        const std::int8_t terrain = map.terrain_grid()[tile];
        if (terrain == no_terrain || map.terrains[terrain].needs.empty()) return;
        opened += flood.is_open(tile) ? 0 : 1;
        flood.open(tile);
    });
    co_return opened;
}

Task<Result<void>> verify_and_select_endpoints(Draft& draft, std::optional<Walk>* walk) {
    Work& work = draft.work;
    Map& map = draft.map;
    if (draft.stairs) {
        map.entrance = draft.stairs->up;
        map.exit = draft.stairs->down;
    }
    if (draft.chunk) {
        const Result<void> lent = co_await lend_endpoints(draft);
        if (!lent) co_return lent;
    }

    co_await draft.enter(Stage::verify_connectivity);
    Flood flood(map.tiles());
    const auto sweep_from = [&](Point from) {
        return draft.traits.lattice && !draft.chunk ? flood.sweep_lattice(work, from)
                                                    : flood.sweep(work, from);
    };
    const int walkable = co_await flood.reopen(work);
    const bool sound = co_await border_and_centers_hold(work, map, draft.chunk.has_value());
    if (walkable < 2 || !sound) co_return draft.defect("the map failed its own checks");

    std::optional<Point> start = map.entrance ? map.entrance : map.exit;
    if (!start) start = co_await first_walkable(work, map.tiles());
    const bool crosses = has_crossings(map);
    if (crosses) co_await open_crossings(work, map, flood);
    Sweep sweep = co_await sweep_from(*start);
    int crossed = 0;
    if (crosses) crossed = co_await open_crossings(work, map, flood);
    if (sweep.reached - crossed != walkable) co_return draft.defect("the map came out split");

    co_await draft.enter(Stage::select_endpoints);
    if (!map.entrance) {
        map.entrance = co_await endpoint_of(draft, flood, sweep);
        if (map.entrance && (!map.exit || walk != nullptr)) {
            co_await flood.reopen(work);
            if (crosses) co_await open_crossings(work, map, flood);
            sweep = co_await sweep_from(*map.entrance);
        }
    }
    if (!map.exit) map.exit = co_await endpoint_of(draft, flood, sweep);
    if (walk != nullptr) walk->emplace(Walk{std::move(flood), sweep.reached});
    if (map.entrance && map.exit) co_return Result<void>{};
    co_return unsatisfiable("layout.prefabs",
                            "markers leave no floor for the entrance and the exit; raise the size");
}

}  // namespace undercroft::detail
