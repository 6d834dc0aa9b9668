#include "analysis/measure.hpp"

#include <algorithm>

#include "analysis/solver.hpp"
#include "analysis/tile_search.hpp"
#include "analysis/topology.hpp"
#include "analysis/walkthrough.hpp"

namespace undercroft {
namespace detail::analysis {
namespace {

Task<> count_tiles(Work& work, const Map& map, Stats& stats) {
    const ConstTiles tiles = map.tiles();
    co_await work.spans(tiles.bounds(), [tiles, &stats](int y, int begin, int end) {
        // A span is short enough, and bytes vectorise best.
        std::uint8_t floor = 0;
        std::uint8_t walls = 0;
        for (const Tile tile : std::span(tiles.row(y) + begin, tiles.row(y) + end)) {
            floor = static_cast<std::uint8_t>(floor + (tile == Tile::floor ? 1 : 0));
            walls = static_cast<std::uint8_t>(walls + (tile == Tile::wall ? 1 : 0));
        }
        stats.floor += floor;
        stats.walls += walls;
    });
    stats.doors = co_await work.count_if(
        map.doors, [&map](const Door& door) { return earlier_tile_of(map, door) == nullptr; });
}

Task<int> path_length(Work& work, const Map& map) {
    if (!map.exit) co_return 0;
    int length = 0;
    co_await sweep_from_entrance(work, map, [&length, exit = *map.exit](Point tile, int steps) {
        if (tile == exit) length = steps;
    });
    co_return length;
}

}  // namespace

Wanted wanted_by(std::span<const Condition> conditions) {
    const auto reads = [conditions](std::int64_t Stats::*field) {
        return std::any_of(conditions.begin(), conditions.end(), [field](const Condition& each) {
            return each.statistic().field == field;
        });
    };
    const bool walkthrough = reads(&Stats::walkthrough_length) || reads(&Stats::backtracking);
    return {.topology = reads(&Stats::loops) || reads(&Stats::dead_ends),
            .path = reads(&Stats::path_length),
            .places = walkthrough || reads(&Stats::components) || reads(&Stats::locks) ||
                      reads(&Stats::secret_doors),
            .walkthrough = walkthrough};
}

Task<Stats> measure_map(Work& work, const Map& map, Wanted wanted) {
    Stats stats;
    stats.width = map.width;
    stats.height = map.height;
    stats.tiles = stats.width * stats.height;
    stats.rooms = static_cast<std::int64_t>(map.rooms.size());
    co_await count_tiles(work, map, stats);
    stats.floor_share = stats.floor * share_scale / stats.tiles;

    if (wanted.topology) {
        const Topology topology = co_await measure_topology(work, map);
        stats.loops = topology.loops;
        stats.dead_ends = topology.dead_ends;
    }
    if (wanted.path) stats.path_length = co_await path_length(work, map);
    if (!wanted.places) co_return stats;

    const Places places = co_await find_places(work, map, wanted.brought_keys);
    stats.components = co_await count_components(work, places);
    stats.locks = places.barriers.lock_count;
    stats.secret_doors = places.barriers.secret_doors;
    if (!wanted.walkthrough) co_return stats;

    if (wanted.path && stats.locks == 0 && places.barriers.list.empty()) {
        stats.walkthrough_length = stats.path_length;
        co_return stats;
    }
    const Finding finding = co_await solve(work, map, places);
    if (finding.verdict != Verdict::playable) co_return stats;
    const std::optional<Walkthrough> walk =
        co_await walk_through(work, map, places, WalkDetail::lengths);
    if (!walk) co_return stats;
    stats.walkthrough_length = walk->length;
    stats.backtracking = walk->backtracking;
    co_return stats;
}

}  // namespace detail::analysis

Stats measure(const Dungeon& dungeon) {
    detail::Work work;
    return work.finish(detail::analysis::measure_map(work, detail::Map::of(dungeon), {}));
}

Stats measure(const Dungeon& dungeon, std::span<const Condition> conditions) {
    detail::Work work;
    return work.finish(detail::analysis::measure_map(work, detail::Map::of(dungeon),
                                                     detail::analysis::wanted_by(conditions)));
}

}  // namespace undercroft
