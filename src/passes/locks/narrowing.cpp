// A line from one border of the map to the other is found as in seam carving: row by row, each tile
// takes the cheapest way to it, where rock is free and floor is not. So it hops between masses of
// rock at their narrowest necks. Each stretch of floor on it becomes wall, but for one gap.

#include "passes/locks/narrowing.hpp"

#include <limits>

#include "algorithms/components.hpp"

namespace undercroft::detail::passes {
namespace {

constexpr int floor_price = 8;
/// For a step sideways through floor, so that walls stay straight enough for a door.
constexpr int bend_price = 3;
constexpr int forbidden = 1 << 16;
/// Columns for each line: its own, and floor on both sides.
constexpr int least_columns = 4;

}  // namespace

Task<std::vector<int>> Narrowing::part_columns(int count) {
    const Point size = turned({level_.map.width, level_.map.height});
    // The floor in the columns before each.
    Buffer<int> before = co_await filled<int>(level_.work, size.x + 1, 0);
    const auto walkable = [this](int y, int word) { return level_.walkable.row(y)[word]; };
    co_await level_.walkable.each_tile(level_.work, walkable, cost::tile,
                                       [&](Point p) { ++before[turned(p).x + 1]; });
    co_await level_.work.each(size.x, [&](int x) { before[x + 1] += before[x]; });

    const int first = std::min(turned(level_.entrance).x, turned(level_.exit).x) + 1;
    const int last = std::max(turned(level_.entrance).x, turned(level_.exit).x) - 1;
    count = std::min(count, (last - first) / least_columns);
    std::vector<int> bounds;
    for (int i = 0; count > 0 && i <= count; ++i) {
        const auto share =
            static_cast<int>(std::int64_t{before[size.x]} * (2 * i + 1) / (2 * count + 2));
        const auto column = std::lower_bound(before.data(), &before[size.x], share) - before.data();
        const int least = bounds.empty() ? first : bounds.back() + least_columns;
        bounds.push_back(
            std::clamp(static_cast<int>(column), least, last - least_columns * (count - i)));
    }
    co_return bounds;
}

int Narrowing::price_of(Point tile) const {
    if (level_.is_crossing(tile)) return forbidden;
    const Tiles tiles = level_.map.tiles();
    if (tiles[tile] != Tile::floor) return 0;
    if (level_.occupied.test(tile) || !level_.interior().contains(tile)) return forbidden;
    if (level_.draft.traits.is_given && level_.terrain_at(tile) != no_terrain) return forbidden;
    for (const Point step : directions) {
        if (tiles[tile + step] == Tile::door) return forbidden;
    }
    return floor_price;
}

/// Empty if every line is forbidden.
Task<std::vector<Point>> Narrowing::cheapest_line(Rect window) {
    Work& work = level_.work;
    Buffer<int> totals = co_await filled<int>(work, window.w, 0);
    // The step back along the cheapest way: -1 or 1 within the row, or 0 for the row above.
    Buffer<std::int8_t> storage(window.w * window.h);
    const GridView<std::int8_t> back{storage.data(), window.w, window.h};
    Buffer<int> prices(window.w);
    for (int y = 0; y < window.h; ++y) {
        const auto relax = [&](int x, int from) {
            const int total = totals[x + from] + prices[x] + (prices[x] > 0 ? bend_price : 0);
            if (total >= totals[x]) return;
            totals[x] = total;
            back.row(y)[x] = static_cast<std::int8_t>(from);
        };
        co_await work.each(window.w, cost::neighbours, [&](int x) {
            prices[x] = price_of(turned({window.x + x, y}));
            totals[x] = std::min(totals[x] + prices[x], std::numeric_limits<int>::max() / 2);
            back.row(y)[x] = 0;
            if (x > 0) relax(x, -1);
        });
        co_await work.each(window.w - 1, [&](int i) { relax(window.w - 2 - i, 1); });
    }

    Point at{0, window.h - 1};
    co_await work.each(window.w, [&](int x) { at.x = totals[x] < totals[at.x] ? x : at.x; });
    std::vector<Point> line;
    bool allowed = true;
    co_await work.repeat_while([&] { return at.y >= 0; }, cost::lookup,
                               [&] {
                                   line.push_back(turned({window.x + at.x, at.y}));
                                   allowed = allowed && price_of(line.back()) < forbidden;
                                   at = at + (back[at] == 0 ? Point{0, -1} : Point{back[at], 0});
                               });
    if (!allowed) line.clear();
    co_return line;
}

void Narrowing::change(Point tile, bool is_gap) {
    changes_.push_back({tile, level_.terrain_at(tile), is_gap, level_.dug.test(tile)});
    if (level_.terrain_at(tile) != no_terrain) level_.map.terrain_grid()[tile] = no_terrain;
    // As for a shortcut, a dug tile between walls is sure to be a gate.
    is_gap ? level_.dig(tile) : level_.wall_up(tile);
}

Task<> Narrowing::wall_along(const std::vector<Point>& line) {
    const Tiles tiles = level_.map.tiles();
    const auto takes_door = [&](std::size_t i) {
        const Point along = line[i + 1] - line[i];
        const Point through{along.y, along.x};
        return line[i] - line[i - 1] == along && tiles[line[i - 1]] != Tile::obstacle &&
               tiles[line[i + 1]] != Tile::obstacle && level_.walkable.test(line[i] + through) &&
               level_.walkable.test(line[i] - through);
    };
    // The line starts and ends in the border, so each stretch has a tile before and after it.
    for (std::size_t first = 1, end = 1; first < line.size(); first = end + 1) {
        std::size_t gap = 0;
        for (end = first; tiles[line[end]] == Tile::floor; ++end)
            co_await level_.work.spend(cost::tile);
        for (std::size_t i = first; i < end; ++i) {
            if (takes_door(i) && (gap == 0 || 2 * i < first + end)) gap = i;
            co_await level_.work.spend(cost::neighbours);
        }
        co_await level_.work.each(end - first, cost::lookup, [&](std::size_t i) {
            change(line[first + i], first + i == gap);
        });
        co_await level_.work.spend(cost::tile);
    }
}

/// For a player who finds no secret door.
Task<int> Narrowing::count_parts() {
    BitPlane open = co_await copy_plane(level_.work, level_.walkable);
    co_await level_.work.each_of(level_.map.doors, cost::entry, [&open](const Door& door) {
        if (door.secret) open.reset(door.position);
    });
    const Components parts = co_await label_components(level_.work, open);
    co_return parts.count;
}

Task<> Narrowing::build(int count, bool upright) {
    upright_ = upright;
    const int rows = turned({level_.map.width, level_.map.height}).y;
    const std::vector<int> bounds = co_await part_columns(count);
    const int parts = co_await count_parts();
    for (std::size_t i = 1; i < bounds.size(); ++i) {
        const Rect window{bounds[i - 1] + 1, 0, bounds[i] - bounds[i - 1] - 2, rows};
        const std::vector<Point> line = co_await cheapest_line(window);
        const std::size_t before = changes_.size();
        co_await reserve_more(level_.work, changes_, line.size());
        co_await wall_along(line);
        const int parts_now = co_await count_parts();
        if (parts_now != parts) co_await undo_from(before);
    }
}

Task<> Narrowing::undo_from(std::size_t first) {
    co_await level_.work.each(changes_.size() - first, cost::lookup, [this](std::size_t /*i*/) {
        const Change last = changes_.back();
        changes_.pop_back();
        level_.dig(last.tile);
        if (!last.was_dug) level_.dug.reset(last.tile);
        if (last.terrain != no_terrain)
            level_.map.terrain_grid()[last.tile] = static_cast<std::int8_t>(last.terrain);
    });
}

}  // namespace undercroft::detail::passes
