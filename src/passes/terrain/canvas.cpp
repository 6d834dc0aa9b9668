#include "passes/terrain/canvas.hpp"

namespace undercroft::detail::passes::dressing {

namespace {

/// Where there are no rooms, later passes hang doors in the narrows that open onto a junction.
Task<> add_narrows(const Level& level, Openings& openings) {
    const auto narrows = [&](int y, int word) {
        const auto [here, north, east, south, west] = Neighbours(level.walkable, y, word);
        return here & (~(north | south) | ~(east | west));
    };
    co_await level.walkable.each_tile(level.work, narrows, cost::trial, [&](Point p) {
        for (const Point step : directions) {
            if (!level.walkable.test(p + step) || level.open_sides(p + step) <= 2) continue;
            openings.doorways.set(p);
            openings.open.reset(p);
        }
    });
}

}  // namespace

Task<Canvas> Canvas::survey(Level& level, bool has_crossings) {
    Canvas canvas{level, level.work};
    Openings openings = co_await Openings::survey(level);
    if (has_crossings && !level.has_rooms()) co_await add_narrows(level, openings);
    const Rect interior = level.interior();
    const auto changeable = [&](int y, int word) -> Word {
        if (y < interior.y || y >= interior.bottom()) return 0;
        const Word drawn = level.draft.drawn.empty() ? 0 : level.draft.drawn.row(y)[word];
        return column_mask(word, interior.x, interior.right()) & ~drawn &
               ~openings.covered.row(y)[word] & ~level.occupied.row(y)[word];
    };
    const auto near_landmark = [&](int y, int word) {
        return around(openings.doorways, y, word) | around(level.occupied, y, word);
    };
    canvas.bare = co_await plane_of(
        level, [&](int y, int word) { return openings.open.row(y)[word] & changeable(y, word); });
    canvas.rock = co_await plane_of(level, [&](int y, int word) {
        const Word obstacles = level.obstacles.empty() ? 0 : level.obstacles.row(y)[word];
        return ~(level.walkable.row(y)[word] | obstacles | near_landmark(y, word)) &
               changeable(y, word);
    });
    canvas.fixed = co_await plane_of(level, [&](int y, int word) {
        return openings.approaches.row(y)[word] | near_landmark(y, word);
    });
    co_await level.work.each_of(level.draft.never_secret, cost::entry,
                                [&](Point p) { canvas.fixed.set(p); });
    // Such a layout may have a room with no way in, and so no other tile that must stay.
    if (!level.draft.traits.connected) {
        co_await level.work.each_of(level.map.rooms, cost::entry,
                                    [&](const Room& room) { canvas.fixed.set(room.center); });
    }
    canvas.in_room = std::move(openings.in_room);
    canvas.open = std::move(openings.open);
    co_return canvas;
}

Task<> Canvas::fix_shores(const BitPlane& tiles) {
    co_await fixed.each_word(work, [&](int y, int word) {
        fixed.row(y)[word] |= beside(tiles, y, word) & open.row(y)[word];
    });
}

Task<> Canvas::add_layer(Terrain terrain, BitPlane tiles) {
    const int count = co_await count_set(work, tiles);
    if (count > 0) layers.push_back({std::move(terrain), std::move(tiles)});
}

Task<> Canvas::commit() {
    Map& map = level.map;
    co_await level.allow_obstacles();
    for (const Layer& layer : layers) {
        const int index = co_await add_terrain(work, map, layer.terrain);
        co_await each_set(work, layer.tiles, cost::entry, [&](Point p) {
            map.terrain_grid()[p] = static_cast<std::int8_t>(index);
            layer.terrain.blocks ? level.block(p) : level.unblock(p);
        });
    }
    co_await reserve_more(work, map.markers, markers.size());
    for (const Marker& marker : markers) level.mark(marker.position, marker.kind, marker.tag);
    co_await recenter_rooms(level, open);
}

}  // namespace undercroft::detail::passes::dressing
