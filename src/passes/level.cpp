#include "passes/level.hpp"

#include "algorithms/doorways.hpp"

namespace undercroft::detail::passes {

Task<Level> Level::survey(Draft& draft) {
    Work& work = draft.work;
    Map& map = draft.map;
    assert(map.entrance && map.exit);
    Level level{draft, work, map, *map.entrance, *map.exit};
    co_await ensure_room_grid(work, map);
    level.walkable = co_await pack_walkable(work, map.tiles());
    level.obstacles = co_await pack_obstacles(work, map.tiles());
    level.dug = co_await clear_plane(work, map.width, map.height);
    level.occupied = co_await clear_plane(work, map.width, map.height);
    level.occupied.set(level.entrance);
    level.occupied.set(level.exit);
    co_await work.each_of(map.markers, cost::entry, [&](const Marker& marker) {
        level.occupied.set(marker.position);
        level.packs = std::max(level.packs, marker.group.value_or(-1) + 1);
    });
    for (const Prop& prop : map.props) co_await mark_area(work, level.occupied, prop.bounds);
    co_await draft.settled.each_word(work, [&](int y, int word) {
        // An obstacle that is occupied would be no crossing.
        const Word blocked = level.obstacles.empty() ? 0 : level.obstacles.row(y)[word];
        level.occupied.row(y)[word] |= draft.settled.row(y)[word] & ~blocked;
    });
    if (!draft.traits.has_barriers) co_return level;
    level.barriers.reserve(map.doors.size());
    co_await work.each_of(map.doors, cost::entry, [&](const Door& door) {
        if (door.secret || !door.key.empty() || door.one_way)
            level.barriers.push_back(door.position);
    });
    co_return level;
}

Task<> Level::reopen(Flood& flood) const {
    co_await flood.reopen(work);
    co_await each_crossing([&flood](Point tile) { flood.open(tile); });
}

Task<> Level::allow_obstacles() {
    if (obstacles.empty()) obstacles = co_await clear_plane(work, map.width, map.height);
}

void Level::mark(Point p, std::string_view kind, std::string_view tag) {
    assert(is_vacant(p) && map.markers.size() < map.markers.capacity());
    map.markers.push_back({p, std::string(kind), std::string(tag)});
    occupied.set(p);
    work.charge(scattered(2 * cost::record) + cost::bytes(kind.size() + tag.size()));
}

}  // namespace undercroft::detail::passes
