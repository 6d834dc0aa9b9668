#include "undercroft/infer.hpp"

#include <algorithm>
#include <optional>

#include "algorithms/flood.hpp"
#include "algorithms/infer.hpp"
#include "algorithms/loose_endpoints.hpp"
#include "core/bit_plane.hpp"

namespace undercroft {
namespace detail {
namespace {

/// Gives how many tiles are open.
Task<int> reopen_without_secrets(Work& work, const Map& map, Flood& flood) {
    int open = co_await flood.reopen(work);
    co_await work.each_of(map.doors, cost::entry, [&](const Door& door) {
        if (!door.secret) return;
        flood.close(door.position);
        --open;
    });
    co_return open;
}

/// The farthest free floor of the flood's last sweep; in a room, if it reached any.
Task<std::optional<Point>> farthest_free_floor(Work& work, const Map& map, const Flood& flood,
                                               const BitPlane& taken, Sweep sweep) {
    std::optional<Point> best;
    bool settled = false;
    int position = sweep.reached;
    const auto look_nearer = [&] {
        const Point tile = flood.visited(--position);
        if (map.tiles()[tile] != Tile::floor || taken.test(tile)) return;
        settled = map.rooms.empty() || map.room_grid()[tile] != no_room;
        if (settled || !best) best = tile;
    };
    co_await work.repeat_while([&] { return position > 0 && !settled; }, cost::entry, look_nearer);
    co_return best;
}

template <class T>
Buffer<T> copy_of(const Buffer<T>& buffer) {
    Buffer<T> copy(buffer.size());
    std::copy_n(buffer.data(), buffer.size(), copy.data());
    return copy;
}

}  // namespace

Task<> infer_endpoints(Work& work, Map& map) {
    if (map.entrance && map.exit) co_return;
    co_await ensure_room_grid(work, map);
    BitPlane taken = co_await clear_plane(work, map.width, map.height);
    co_await work.each_of(map.markers, cost::entry,
                          [&](const Marker& marker) { taken.set(marker.position); });
    Flood flood(map.tiles());
    std::optional<Point> first = map.entrance ? map.entrance : map.exit;
    if (!first) {
        const int open = co_await reopen_without_secrets(work, map, flood);
        Sweep largest = co_await sweep_largest_part(work, flood, map.width, open);
        if (largest.reached < 2) co_return;
        if (largest.reached < open) {
            // Another part may have been swept since.
            co_await reopen_without_secrets(work, map, flood);
            largest = co_await flood.sweep(work, largest.farthest);
        }
        first = co_await farthest_free_floor(work, map, flood, taken, largest);
        if (!first) co_return;
    }
    taken.set(*first);
    co_await reopen_without_secrets(work, map, flood);
    const Sweep back = co_await flood.sweep(work, *first);
    const std::optional<Point> second = co_await farthest_free_floor(work, map, flood, taken, back);
    if (!second) co_return;
    if (!map.exit) map.exit = map.entrance ? second : first;
    if (!map.entrance) map.entrance = second;
}

}  // namespace detail

Dungeon infer_parts(const Dungeon& dungeon) {
    const detail::Map& given = detail::Map::of(dungeon);
    if (!given.rooms.empty() && given.entrance && given.exit) return dungeon;
    detail::Map map{given.width,
                    given.height,
                    detail::copy_of(given.cells),
                    given.entrance,
                    given.exit,
                    given.rooms,
                    detail::copy_of(given.room_cells),
                    given.doors,
                    given.markers,
                    given.props,
                    given.terrains,
                    detail::copy_of(given.terrain_cells),
                    given.title,
                    given.notes,
                    given.origin};
    detail::Work work;
    work.finish(detail::infer_rooms(work, map));
    work.finish(detail::infer_endpoints(work, map));
    if (given.rooms.empty() && !map.rooms.empty()) {
        // The start comes last, so that it names a room that holds both.
        for (const auto& [end, role] : {std::pair{map.exit, "exit"}, {map.entrance, "start"}}) {
            const std::int32_t room = end ? map.room_grid()[*end] : no_room;
            if (room != no_room) map.rooms[room].role = role;
        }
    }
    return detail::Map::publish(std::move(map));
}

}  // namespace undercroft
