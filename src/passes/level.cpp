#include "passes/level.hpp"

namespace undercroft::detail::passes {

Task<Level> Level::survey(Draft& draft, Point entrance, Point exit) {
    Work& work = draft.work;
    Map& map = draft.map;
    Level level{draft, work, map, entrance, exit};
    co_await ensure_room_grid(work, map);
    level.walkable = co_await pack_walkable(work, map.tiles());
    level.dug = BitPlane(map.width, map.height);
    level.occupied = BitPlane(map.width, map.height);
    co_await level.dug.clear(work);
    co_await level.occupied.clear(work);
    level.occupied.set(entrance);
    level.occupied.set(exit);
    co_await work.each(map.markers.size(),
                       [&](std::size_t i) { level.occupied.set(map.markers[i].position); });
    co_return level;
}

void Level::mark(Point p, std::string_view kind, std::string_view tag) {
    map.markers.push_back({p, std::string(kind), std::string(tag)});
    occupied.set(p);
    work.charge(scattered(24) + cost::bytes(kind.size() + tag.size()));
}

}  // namespace undercroft::detail::passes
