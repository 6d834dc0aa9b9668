#include "analysis/measure.hpp"

#include "analysis/terrain.hpp"
#include "analysis/walk.hpp"

namespace undercroft {
namespace detail::analysis {

Wanted wanted_by(std::span<const Condition> conditions) {
    const auto reads = [conditions](std::int64_t Stats::*field) {
        return std::any_of(conditions.begin(), conditions.end(), [field](const Condition& each) {
            return each.statistic().field == field;
        });
    };
    const bool walkthrough = reads(&Stats::walkthrough_length) || reads(&Stats::backtracking);
    return {.terrain = reads(&Stats::loops) || reads(&Stats::dead_ends),
            .path = reads(&Stats::path_length),
            .regions = walkthrough || reads(&Stats::components) || reads(&Stats::locks) ||
                       reads(&Stats::secret_doors),
            .walkthrough = walkthrough};
}

Task<Stats> measure_map(Work& work, const Map& map, Wanted wanted) {
    Stats stats;
    stats.width = map.width;
    stats.height = map.height;
    stats.tiles = stats.width * stats.height;
    stats.rooms = static_cast<std::int64_t>(map.rooms.size());
    stats.doors = static_cast<std::int64_t>(map.doors.size());
    stats.walls = co_await count_walls(work, map.tiles());
    stats.floor = stats.tiles - stats.walls - stats.doors;
    stats.floor_share = stats.floor * share_scale / stats.tiles;

    if (wanted.terrain) {
        const Topology terrain = co_await measure_terrain(work, map);
        stats.loops = terrain.loops;
        stats.dead_ends = terrain.dead_ends;
    }
    if (wanted.path) stats.path_length = co_await path_length(work, map);
    if (!wanted.regions) co_return stats;

    const Regions regions = co_await find_regions(work, map);
    stats.components = co_await count_components(work, regions);
    stats.locks = regions.locks.count;
    stats.secret_doors = regions.locks.secret_doors;
    if (!wanted.walkthrough) co_return stats;

    if (wanted.path && stats.locks == 0 && stats.secret_doors == 0) {
        stats.walkthrough_length = stats.path_length;
        co_return stats;
    }
    const Finding finding = co_await solve(work, map, regions);
    if (finding.verdict != Verdict::playable) co_return stats;
    const Walkthrough walk = co_await walk_through(work, map, regions, finding, false);
    stats.walkthrough_length = walk.length;
    stats.backtracking = walk.backtracking;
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
