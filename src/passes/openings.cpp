#include "passes/openings.hpp"

#include <limits>

#include "algorithms/doorways.hpp"

namespace undercroft::detail::passes::dressing {
namespace {

/// Sets the terrain that a key crosses as doorways, and gives the bridges.
Task<BitPlane> survey_terrain(const Level& level, Openings& openings) {
    const Map& map = level.map;
    BitPlane bridges = co_await clear_plane(level.work, map.width, map.height);
    if (map.terrains.empty()) co_return bridges;
    std::array<BitPlane*, max_terrains> plane_for{};
    co_await level.work.each(map.terrains.size(), cost::entry, [&](std::size_t i) {
        if (map.terrains[i].name == bridge_terrain) plane_for[i] = &bridges;
        if (!map.terrains[i].needs.empty()) plane_for[i] = &openings.doorways;
    });
    co_await level.work.scan_tiles(map.tiles().bounds(), [&, grid = map.terrain_grid()](Point p) {
        if (grid[p] == no_terrain) return;
        openings.covered.set(p);
        if (BitPlane* plane = plane_for[static_cast<std::uint8_t>(grid[p])]) plane->set(p);
    });
    co_return bridges;
}

}  // namespace

Task<int> count_set(Work& work, const BitPlane& plane) {
    int count = 0;
    co_await plane.each_word(work,
                             [&](int y, int word) { count += count_bits(plane.row(y)[word]); });
    co_return count;
}

Task<Openings> Openings::survey(const Level& level) {
    Work& work = level.work;
    const Map& map = level.map;
    const BitPlane& walkable = level.walkable;
    Openings openings;
    openings.in_room = co_await clear_plane(work, map.width, map.height);
    if (level.has_rooms()) {
        co_await walkable.each_word(work, [&](int y, int word) {
            const std::int32_t* rooms = map.room_grid().row(y) + word * word_bits;
            const int count = std::min(word_bits, map.width - word * word_bits);
            std::array<std::uint8_t, word_bits> flags{};
            for (int x = 0; x < count; ++x) flags[x] = rooms[x] != no_room ? 1 : 0;
            openings.in_room.row(y)[word] = pack_flags(flags.data()) & walkable.row(y)[word];
            return cost::scan(count);
        });
    }
    const BitPlane outside = co_await plane_of(level, [&](int y, int word) {
        return walkable.row(y)[word] & ~openings.in_room.row(y)[word];
    });
    openings.doorways = co_await plane_of(level, [&](int y, int word) {
        const auto [here, north, east, south, west] = Neighbours(walkable, y, word);
        const Word narrow = level.is_tidy() ? here : ~(north | south) | ~(east | west);
        return outside.row(y)[word] & beside(openings.in_room, y, word) & narrow;
    });
    co_await work.each_of(map.doors, cost::entry,
                          [&](const Door& door) { openings.doorways.set(door.position); });
    for (const Rect doorway : level.draft.wide_doorways)
        co_await mark_area(work, openings.doorways, doorway);

    openings.covered = co_await clear_plane(work, map.width, map.height);
    for (const Prop& prop : map.props) co_await mark_area(work, openings.covered, prop.bounds);
    const BitPlane bridges = co_await survey_terrain(level, openings);
    openings.open = co_await plane_of(level, [&](int y, int word) {
        return walkable.row(y)[word] & ~openings.doorways.row(y)[word];
    });
    openings.approaches = co_await plane_of(level, [&](int y, int word) {
        const Word ways_in = openings.in_room.row(y)[word] & beside(outside, y, word);
        return openings.open.row(y)[word] &
               (ways_in | beside(openings.doorways, y, word) | beside(bridges, y, word));
    });
    co_return openings;
}

Task<> recenter_rooms(Level& level, const BitPlane& open) {
    for (std::size_t i = 0; i < level.map.rooms.size(); ++i) {
        Room& room = level.map.rooms[i];
        co_await level.work.spend(cost::lookup);
        if (open.test(room.center)) continue;
        int nearest = std::numeric_limits<int>::max();
        co_await level.work.each_tile(room.bounds, cost::tile, [&](Point p) {
            const int distance = manhattan(p, room.bounds.center());
            if (distance >= nearest || !open.test(p) || level.room_at(p) != static_cast<int>(i))
                return;
            nearest = distance;
            room.center = p;
        });
    }
}

}  // namespace undercroft::detail::passes::dressing
