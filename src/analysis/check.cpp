#include "undercroft/check.hpp"

#include <algorithm>

#include "analysis/measure.hpp"
#include "analysis/solver.hpp"
#include "analysis/tile_search.hpp"
#include "analysis/walkthrough.hpp"

namespace undercroft {
namespace detail::analysis {
namespace {

Task<std::vector<MapPart>> largest_parts(Work& work, const Map& map) {
    const BitPlane passable = co_await pack_passable(work, map);
    const Components runs = co_await label_components(work, passable);
    std::vector<MapPart> parts(static_cast<std::size_t>(runs.count));
    co_await runs.each_run(work, [&](int y, int run) {
        MapPart& part = parts[runs.labels[run]];
        for (int x = runs.begin(run); x < runs.end(run); ++x) {
            if (!is_walkable(map.tiles().row(y)[x])) continue;
            if (part.tiles++ == 0) part.first = {x, y};
        }
    });
    std::erase_if(parts, [](const MapPart& part) { return part.tiles == 0; });
    std::vector<MapPart> largest(std::min(parts.size(), max_listed));
    std::partial_sort_copy(parts.begin(), parts.end(), largest.begin(), largest.end(),
                           [](const MapPart& a, const MapPart& b) {
                               if (a.tiles != b.tiles) return a.tiles > b.tiles;
                               return reads_before(a.first, b.first);
                           });
    co_return largest;
}

void find_border_breaks(ConstTiles tiles, CheckReport& report) {
    for (int y = 0; y < tiles.height; ++y) {
        const int stride = y == 0 || y == tiles.height - 1 ? 1 : std::max(tiles.width - 1, 1);
        for (int x = 0; x < tiles.width; x += stride) {
            if (!is_walkable(tiles.row(y)[x])) continue;
            ++report.border_break_count;
            if (report.border_breaks.size() < max_listed) report.border_breaks.push_back({x, y});
        }
    }
}

/// In the order that a sweep from the entrance meets them, then the rest in reading order.
Task<std::vector<std::int32_t>> number_zones(Work& work, const Map& map, const Barriers& barriers) {
    BitPlane open = co_await pack_walkable(work, map.tiles());
    for (const Barrier& barrier : barriers.list) {
        if (barrier.lock != no_item || barrier.has_direction()) open.reset(barrier.position);
    }
    const Components areas = co_await label_components(work, open);

    std::vector<std::int32_t> zone_of_area(static_cast<std::size_t>(areas.count), no_zone);
    std::int32_t zones = 0;
    const auto number = [&](int area) {
        if (zone_of_area[area] == no_zone) zone_of_area[area] = zones++;
        return zone_of_area[area];
    };
    co_await sweep_from_entrance(work, map, [&](Point tile, int /*steps*/) {
        if (open.test(tile)) number(areas.label_at(tile));
    });

    std::vector<std::int32_t> grid(map.cells.size(), no_zone);
    co_await areas.each_run(work, [&](int y, int run) {
        std::int32_t* row = grid.data() + y * map.width;
        std::fill(row + areas.begin(run), row + areas.end(run), number(areas.labels[run]));
    });
    co_return grid;
}

/// No job runs it, so its own loops need not pay their way.
Task<CheckReport> check_map(Work& work, const Map& map, const CheckOptions& options) {
    CheckReport report;
    const Wanted all_but_the_walk{.walkthrough = false};
    report.stats = co_await measure_map(work, map, all_but_the_walk);
    report.components = co_await largest_parts(work, map);
    find_border_breaks(map.tiles(), report);
    report.obstacles =
        std::count(map.cells.data(), map.cells.data() + map.cells.size(), Tile::obstacle);

    const Places places = co_await find_places(work, map, options.keys);
    if (options.zones) report.zones = co_await number_zones(work, map, places.barriers);
    Finding finding = co_await solve(work, map, places);
    if (finding.verdict == Verdict::playable) {
        const WalkDetail detail = options.route ? WalkDetail::route : WalkDetail::steps;
        report.walkthrough = co_await walk_through(work, map, places, detail);
        if (!report.walkthrough) finding = too_many_games(places.barriers);
    }
    report.verdict = finding.verdict;
    report.reason = std::move(finding.reason);
    if (report.walkthrough) {
        report.stats.walkthrough_length = report.walkthrough->length;
        report.stats.backtracking = report.walkthrough->backtracking;
    }
    co_return report;
}

}  // namespace
}  // namespace detail::analysis

std::string_view verdict_name(Verdict verdict) {
    static constexpr std::array names{"playable",         "no_endpoints",       "exit_out_of_reach",
                                      "key_out_of_reach", "secret_door_needed", "can_be_stranded",
                                      "undecided",        "stairs_do_not_meet"};
    return names[static_cast<std::size_t>(verdict)];
}

std::string_view action_name(Walkthrough::Action action) {
    static constexpr std::array names{"enter",         "take_key",     "open_door", "leave",
                                      "cross_terrain", "pass_one_way", "open_latch"};
    return names[static_cast<std::size_t>(action)];
}

CheckReport check(const Dungeon& dungeon, const CheckOptions& options) {
    detail::Work work;
    CheckReport report =
        work.finish(detail::analysis::check_map(work, detail::Map::of(dungeon), options));
    report.chunk = chunk_of(dungeon);
    return report;
}

}  // namespace undercroft
