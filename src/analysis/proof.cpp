#include "analysis/proof.hpp"

#include <bit>

#include "analysis/lock_graph.hpp"
#include "analysis/solver.hpp"
#include "text/errors.hpp"

namespace undercroft::detail {
namespace analysis {
namespace {

Error unproven(const std::string& reason) {
    return unsatisfiable("passes", "the map failed its proof: " + reason);
}

/// What `Dungeon::from_parts` ensures for an imported map, and the rest of the checker relies on.
Task<bool> parts_stand_on_tiles(Work& work, const Map& map) {
    const ConstTiles tiles = map.tiles();
    bool sound = true;
    co_await work.each(map.doors.size(), [&, previous = -1](std::size_t door) mutable {
        const int index = tiles.index_of(map.doors[door].position);
        sound = sound && tiles[index] == Tile::door && index > previous;
        previous = index;
        return 2;
    });
    co_await work.each(map.markers.size(), [&](std::size_t marker) {
        sound = sound && is_walkable(tiles[map.markers[marker].position]);
        return 2;
    });
    for (const std::optional<Point>& end : {map.entrance, map.exit}) {
        sound = sound && (!end || is_walkable(tiles[*end]));
    }
    co_return sound;
}

Result<void> check_lock_count(const Claims& claims, const LockList& locks) {
    const auto& keys = claims.needed_keys;
    const auto small = static_cast<int>(std::count(keys.begin(), keys.end(), small_key));
    const int colours = static_cast<int>(keys.size()) - small;
    if (std::popcount(locks.colours) == colours && std::popcount(locks.small) == small) return {};
    return unproven("it has " + std::to_string(std::popcount(locks.colours)) + " unique and " +
                    std::to_string(std::popcount(locks.small)) + " small locks, not " +
                    std::to_string(colours) + " and " + std::to_string(small));
}

Task<Result<void>> prove_locks_needed(Work& work, const Map& map, const Regions& regions) {
    const LockList& locks = regions.locks;
    LockGraph graph = co_await LockGraph::build(work, map, regions, Secrets::found);
    for (LockSet rest = locks.colours; rest != 0; rest &= rest - 1) {
        const Reach without = co_await graph.reach(work, locks.small, lowest_lock(rest));
        if (!without.exit) continue;
        const std::string door = co_await name_door(work, locks, lowest_lock(rest));
        co_return unproven("the exit can be reached without the key of " + door);
    }
    if (locks.small != 0) {
        const Reach without = co_await graph.reach(work, 0);
        if (without.exit) co_return unproven("the exit can be reached without a small key");
    }
    co_return Result<void>{};
}

}  // namespace
}  // namespace analysis

Task<Result<void>> prove_playable(Work& work, const Map& map, const Claims& claims) {
    using namespace analysis;
    const bool sound = co_await parts_stand_on_tiles(work, map);
    if (!sound) co_return unproven("a door, a marker or an endpoint does not match its tile");

    const Regions regions = co_await find_regions(work, map);
    if (Result<void> ok = check_lock_count(claims, regions.locks); !ok) co_return ok;
    const int components = co_await count_components(work, regions);
    if (claims.connected && components != 1) co_return unproven("it is split");
    if (components == 1 && regions.locks.gates.empty() && map.entrance && map.exit) {
        co_return Result<void>{};
    }

    const Finding finding = co_await solve(work, map, regions);
    if (!claims.connected && finding.verdict == Verdict::no_endpoints) co_return Result<void>{};
    if (finding.verdict != Verdict::playable) co_return unproven(finding.reason);
    if (regions.locks.count == 0) co_return Result<void>{};
    co_return co_await prove_locks_needed(work, map, regions);
}

}  // namespace undercroft::detail
