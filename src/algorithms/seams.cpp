#include "algorithms/seams.hpp"

#include "algorithms/flood.hpp"
#include "core/lists.hpp"

namespace undercroft::detail {
namespace {

/// Await it: calls `body(tile)` for each tile of the four edges.
template <class Body>
auto each_edge_tile(Work& work, Point size, Body body) {
    return work.each(2 * (size.x + size.y), cost::entry, [size, body](int i) {
        const int offset = i / 2;
        body(offset < size.x ? Point{offset, i % 2 * (size.y - 1)}
                             : Point{i % 2 * (size.x - 1), offset - size.x});
    });
}

Error barred_openings() {
    return unsatisfiable("layout",
                         "a locked or secret door lies between the chunk's openings; "
                         "use fewer drawings that have one, or raise the size");
}

/// The centre of the nearest room that nobody drew, or without rooms the nearest floor.
Task<std::optional<Point>> place_near_middle(Draft& draft) {
    const Map& map = draft.map;
    const Rect inside = inflated(map.tiles().bounds(), -1);
    std::optional<Point> best;
    const auto offer = [&](Point tile) {
        if (!best || manhattan(tile, inside.center()) < manhattan(*best, inside.center()))
            best = tile;
    };
    co_await draft.work.each_of(map.rooms, cost::entry, [&](const Room& room) {
        if (!room.drawing) offer(room.center);
    });
    if (best) co_return best;
    co_await draft.work.each_tile(inside, cost::tile, [&](Point tile) {
        if (map.tiles()[tile] == Tile::floor && (draft.drawn.empty() || !draft.drawn.test(tile)))
            offer(tile);
    });
    co_return best;
}

}  // namespace

std::vector<ChunkOpening> openings_on(ConstTiles tiles, Direction side) {
    const Edge edge({tiles.width, tiles.height}, side);
    std::vector<ChunkOpening> openings;
    for (int offset = 0; offset < edge.length; ++offset) {
        const int first = offset;
        while (offset < edge.length && is_walkable(tiles[edge.at(offset)])) ++offset;
        if (offset > first)
            openings.push_back({spanning(edge.at(first), edge.at(offset - 1)), side});
    }
    return openings;
}

Point main_crossing(ConstTiles tiles, Direction side) {
    const auto area = [](const ChunkOpening& opening) { return opening.tiles.w * opening.tiles.h; };
    const Edge edge({tiles.width, tiles.height}, side);
    const Rect clear_of_corners = spanning(edge.at(1), edge.at(edge.length - 2));
    std::vector<ChunkOpening> openings = openings_on(tiles, side);
    for (ChunkOpening& opening : openings) opening.tiles = overlap(opening.tiles, clear_of_corners);
    return std::ranges::max_element(openings, {}, area)->tiles.center();
}

Task<Result<void>> lend_endpoints(Draft& draft) {
    Map& map = draft.map;
    co_await settle_edges(draft);
    if (draft.traits.has_barriers && !draft.if_unproven) draft.if_unproven = barred_openings();
    const int way = Random(draft.streams).below(4);
    map.entrance = main_crossing(map.tiles(), all_directions[way]);
    map.exit = main_crossing(map.tiles(), all_directions[way ^ 2]);
    if (draft.chunk->has_entrance()) map.entrance = co_await place_near_middle(draft);
    if (map.entrance) co_return Result<void>{};
    co_return unsatisfiable("layout", "there is no floor for the entrance; raise the size");
}

void withdraw_endpoints(Draft& draft) {
    draft.map.exit.reset();
    if (!draft.chunk->has_entrance()) draft.map.entrance.reset();
}

Task<> settle_edges(Draft& draft) {
    Work& work = draft.work;
    const ConstTiles tiles = draft.map.tiles();
    const Rect inside = inflated(tiles.bounds(), -1);
    draft.settled = co_await clear_plane(work, tiles.width, tiles.height);
    co_await each_edge_tile(work, draft.chunk->size, [&](Point tile) {
        if (is_walkable(tiles[tile])) draft.settled.set(tile);
    });
    co_await remove_if(work, draft.never_secret, [inside](Point p) { return !inside.contains(p); });
    for (const Direction side : all_directions) {
        const std::vector<ChunkOpening> openings = openings_on(tiles, side);
        co_await reserve_more(work, draft.never_secret, openings.size());
        for (const ChunkOpening& opening : openings)
            draft.never_secret.push_back(opening.tiles.center());
        co_await work.spend(draft.chunk->edge(side).length);
    }
}

Task<Result<void>> finish_chunk(Draft& draft) {
    Work& work = draft.work;
    Map& map = draft.map;
    const ConstTiles tiles = map.tiles();
    // Without doors, the proof of its one piece says all.
    std::optional<Flood> flood;
    if (!map.doors.empty()) {
        co_await flood.emplace(tiles).reopen(work);
        co_await work.each_of(map.doors, cost::entry, [&](const Door& door) {
            if (door.secret || door.one_way || !door.key.empty()) flood->close(door.position);
        });
        co_await flood->sweep(work, *map.entrance);
    }
    int changed = 0;
    int cut_off = 0;
    co_await each_edge_tile(work, draft.chunk->size, [&](Point tile) {
        changed += is_walkable(tiles[tile]) != draft.settled.test(tile) ? 1 : 0;
        cut_off += flood && flood->is_open(tile) ? 1 : 0;
    });
    if (changed > 0) co_return draft.defect("a pass changed the chunk's edge");
    if (cut_off > 0) co_return barred_openings();
    withdraw_endpoints(draft);
    co_return Result<void>{};
}

}  // namespace undercroft::detail
