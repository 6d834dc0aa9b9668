// Locked, secret and one-way doors and crossings part the level. Within a part, one tree of
// shortest walks joins every tile that a player may need: the endpoints, the keys, and the tiles
// beside those doors. Any walkthrough can be made to follow the trees, so a marker off them is
// never in its way.

#include "passes/populate/ways.hpp"

#include <deque>

namespace undercroft::detail::passes {

Task<> Ways::trace(Flood& flood, Point from) {
    const Tiles tiles = level_->map.tiles();
    if (steps_.empty()) steps_ = co_await filled<std::uint8_t>(level_->work, tiles.area(), 0);
    const auto note = [this, tiles](Point tile, int steps) {
        std::uint8_t& noted = steps_[tiles.index_of(tile)];
        if (noted == 0) noted = static_cast<std::uint8_t>(1 + steps % 3);
        return level_->scattered(cost::entry);
    };
    co_await flood.sweep(level_->work, from, note);
}

std::optional<Point> Ways::back_from(Point tile) const {
    const Tiles tiles = level_->map.tiles();
    const int nearer = 1 + (steps_[tiles.index_of(tile)] + 1) % 3;
    for (const Point step : directions) {
        const Point next = tile + step;
        if (tiles.bounds().contains(next) && steps_[tiles.index_of(next)] == nearer) return next;
    }
    return std::nullopt;
}

Task<Ways> Ways::from_entrance(Level& level) {
    Ways ways(level);
    Flood flood(level.map.tiles());
    co_await level.reopen(flood);
    co_await level.work.each_of(level.map.doors, cost::entry, [&flood](const Door& door) {
        if (door.secret) flood.close(door.position);
    });
    co_await ways.trace(flood, level.entrance);
    co_await level.reopen(flood);
    co_await ways.trace(flood, level.entrance);
    co_return ways;
}

Task<BitPlane> find_needed_ways(Level& level, bool through_secrets) {
    Work& work = level.work;
    Flood flood(level.map.tiles());
    co_await flood.reopen(work);
    const auto hazards = [&level](int y, int word) { return level.hazards.row(y)[word]; };
    co_await level.hazards.each_tile(work, hazards, cost::tile,
                                     [&flood](Point tile) { flood.close(tile); });

    std::deque<Point> needed{level.entrance, level.exit};
    if (level.draft.chunk) {
        co_await work.each_of(level.draft.never_secret, cost::entry,
                              [&](Point opening) { needed.push_back(opening); });
    }
    const auto add_around = [&](Point tile) {
        for (const Point step : directions) {
            if (level.walkable.test(tile + step)) needed.push_back(tile + step);
        }
    };
    co_await work.each_of(level.map.markers, cost::neighbours, [&](const Marker& marker) {
        if (marker.kind == key_kind) needed.push_back(marker.position);
    });
    co_await work.each_of(level.map.doors, cost::lookup, [&](const Door& door) {
        if (door.secret || door.one_way || !door.key.empty()) flood.close(door.position);
        if (door.secret ? through_secrets : door.one_way || !door.key.empty())
            add_around(door.position);
    });
    co_await level.each_crossing(add_around);

    Ways ways(level);
    BitPlane kept = co_await clear_plane(work, level.map.width, level.map.height);
    for (const Point start : needed) {
        if (flood.is_open(start)) co_await ways.trace(flood, start);
        std::optional<Point> at = start;
        if (ways.steps_[level.map.tiles().index_of(start)] == 0) at.reset();
        co_await work.repeat_while([&] { return at && !kept.test(*at); }, cost::neighbours,
                                   [&] {
                                       kept.set(*at);
                                       at = ways.back_from(*at);
                                   });
        co_await work.spend(cost::entry);
    }
    co_return kept;
}

}  // namespace undercroft::detail::passes
