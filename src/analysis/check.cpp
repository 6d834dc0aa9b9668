#include "undercroft/check.hpp"

#include "algorithms/flood.hpp"
#include "analysis/measure.hpp"
#include "analysis/walk.hpp"

namespace undercroft {
namespace detail::analysis {
namespace {

Task<std::vector<MapPart>> largest_parts(Work& work, const Map& map) {
    const BitPlane open = co_await pack_walkable(work, map.tiles());
    const Components runs = co_await label_components(work, open);
    std::vector<MapPart> parts(static_cast<std::size_t>(runs.count));
    co_await runs.each_run(work, [&](int y, int run) {
        MapPart& part = parts[runs.labels[run]];
        if (part.tiles == 0) part.first = {runs.begin(run), y};
        part.tiles += runs.end(run) - runs.begin(run);
        return 1;
    });
    std::vector<MapPart> largest(std::min(parts.size(), max_listed));
    std::partial_sort_copy(parts.begin(), parts.end(), largest.begin(), largest.end(),
                           [tiles = map.tiles()](const MapPart& a, const MapPart& b) {
                               if (a.tiles != b.tiles) return a.tiles > b.tiles;
                               return tiles.index_of(a.first) < tiles.index_of(b.first);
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

Task<std::vector<std::int32_t>> number_zones(Work& work, const Map& map) {
    BitPlane open = co_await pack_walkable(work, map.tiles());
    for (const Door& door : map.doors) {
        if (!door.key.empty() && door.position != map.entrance) open.reset(door.position);
    }
    const Components areas = co_await label_components(work, open);

    std::vector<std::int32_t> zone_of_area(static_cast<std::size_t>(areas.count), no_zone);
    std::int32_t zones = 0;
    const auto number = [&](int area) {
        if (zone_of_area[area] == no_zone) zone_of_area[area] = zones++;
        return zone_of_area[area];
    };
    if (const std::optional<Point> entrance = map.entrance) {
        Flood flood(map.tiles());
        co_await flood.reopen(work);
        co_await flood.sweep(work, *entrance, [&](Point tile, int /*distance*/) {
            if (open.test(tile)) number(areas.label_at(tile));
        });
    }

    std::vector<std::int32_t> grid(map.cells.size(), no_zone);
    co_await areas.each_run(work, [&](int y, int run) {
        std::int32_t* row = grid.data() + y * map.width;
        std::fill(row + areas.begin(run), row + areas.end(run), number(areas.labels[run]));
        return 1;
    });
    co_return grid;
}

Task<CheckReport> check_map(Work& work, const Map& map, CheckOptions options) {
    CheckReport report;
    const Wanted all_but_the_walk{.walkthrough = false};
    report.stats = co_await measure_map(work, map, all_but_the_walk);
    report.components = co_await largest_parts(work, map);
    find_border_breaks(map.tiles(), report);
    if (options.zones) report.zones = co_await number_zones(work, map);

    const Regions regions = co_await find_regions(work, map);
    const Finding finding = co_await solve(work, map, regions);
    report.verdict = finding.verdict;
    report.reason = finding.reason;
    if (finding.verdict == Verdict::playable) {
        Walkthrough walk = co_await walk_through(work, map, regions, finding, options.route);
        report.stats.walkthrough_length = walk.length;
        report.stats.backtracking = walk.backtracking;
        report.walkthrough = std::move(walk);
    }
    co_return report;
}

}  // namespace
}  // namespace detail::analysis

std::string_view verdict_name(Verdict verdict) {
    static constexpr std::array names{"playable",         "no_endpoints",       "exit_out_of_reach",
                                      "key_out_of_reach", "secret_door_needed", "can_be_stranded",
                                      "undecided"};
    return names[static_cast<std::size_t>(verdict)];
}

std::string_view action_name(Walkthrough::Action action) {
    static constexpr std::array names{"enter",         "take_key",     "open_door", "leave",
                                      "cross_terrain", "pass_one_way", "open_latch"};
    return names[static_cast<std::size_t>(action)];
}

CheckReport check(const Dungeon& dungeon, const CheckOptions& options) {
    detail::Work work;
    return work.finish(detail::analysis::check_map(work, detail::Map::of(dungeon), options));
}

}  // namespace undercroft
