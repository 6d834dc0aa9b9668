#include "analysis/proof.hpp"

#include <algorithm>

#include "analysis/solver.hpp"
#include "analysis/zone_graph.hpp"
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
    const std::vector<Door>& doors = map.doors;
    bool sound = true;
    co_await work.each(doors.size(), cost::entry, [&](std::size_t i) {
        sound = sound && tiles[doors[i].position] == Tile::door &&
                (i == 0 || reads_before(doors[i - 1].position, doors[i].position));
    });
    co_await work.each_of(map.markers, cost::entry, [&](const Marker& marker) {
        sound = sound && is_walkable(tiles[marker.position]);
    });
    for (const std::optional<Point>& end : {map.entrance, map.exit}) {
        sound = sound && (!end || is_walkable(tiles[*end]));
    }
    co_return sound;
}

Task<Result<void>> prove_locks_as_claimed(Work& work, const Barriers& barriers,
                                          const Claims& claims) {
    const std::vector<std::string_view>& tags = barriers.tags;
    ItemSet claimed;
    int small_doors = 0;
    for (const std::vector<std::string>* list : {&claims.needed_keys, &claims.other_keys}) {
        for (const std::string& tag : *list) {
            co_await work.spend(cost::trial);
            const auto lock = std::find(tags.begin(), tags.end(), tag);
            if (tag == small_key) {
                ++small_doors;
            } else if (lock == tags.end()) {
                co_return unproven("nothing is locked with the " + abridged(tag) + " key");
            } else {
                claimed.add(static_cast<Item>(lock - tags.begin()));
            }
        }
    }
    const ItemSet unclaimed = barriers.unique_locks - claimed;
    if (!unclaimed.empty()) {
        co_return unproven("it has a " + abridged(tags[*unclaimed.begin()]) +
                           " lock that was not asked for");
    }
    if (barriers.small_doors.size() != small_doors) {
        co_return unproven("the number of small-key doors is " +
                           std::to_string(barriers.small_doors.size()) + ", not " +
                           std::to_string(small_doors));
    }
    co_return Result<void>{};
}

/// Tries to reach the exit without a key. The player is given every advantage: secret doors, the
/// other small-key doors, and all that lies beyond any one-way door at once.
Task<bool> is_needed(Work& work, ZoneGraph& graph, const Barriers& barriers, Item lock) {
    const bool small = barriers.takes_small_key(lock);
    const Player player{graph.start().node, (small ? ItemSet{} : barriers.small_doors) |
                                                (barriers.brought - ItemSet::of(lock))};
    const Rules rules{.passes = WayBack::unproved, .withheld = ItemSet::of(lock)};
    const Exploration without = co_await graph.explore(work, player, rules);
    co_return !without.reached_goal;
}

Task<Result<void>> prove_keys_needed(Work& work, const Map& map, const Places& places,
                                     const std::vector<std::string>& needed_keys) {
    const Barriers& barriers = places.barriers;
    ItemSet needed;
    co_await work.each_of(needed_keys, cost::trial, [&](const std::string& tag) {
        const auto lock = std::find(barriers.tags.begin(), barriers.tags.end(), tag);
        needed.add(static_cast<Item>(lock - barriers.tags.begin()));
    });
    ZoneGraph graph = co_await ZoneGraph::build(work, map, places, Secrets::found);
    for (const Item lock : needed) {
        const bool holds = co_await is_needed(work, graph, barriers, lock);
        if (holds) continue;
        const bool small = barriers.takes_small_key(lock);
        const std::string key = small ? "a small" : "the " + abridged(barriers.tags[lock]);
        co_return unproven("the exit can be reached without " + key + " key");
    }
    co_return Result<void>{};
}

}  // namespace
}  // namespace analysis

Task<Result<void>> prove_playable(Work& work, const Map& map, const Claims& claims) {
    using namespace analysis;
    const bool sound = co_await parts_stand_on_tiles(work, map);
    if (!sound) co_return unproven("a door, a marker or an endpoint does not match its tile");

    const Places places = co_await find_places(work, map, claims.brought_keys);
    const int components = co_await count_components(work, places);
    if (claims.connected && components != 1) co_return unproven("it is split");

    const bool has_endpoints = map.entrance && map.exit;
    const bool is_plain = components == 1 && places.barriers.list.empty();
    if (has_endpoints ? !is_plain : claims.connected) {
        const Finding finding = co_await solve(work, map, places);
        if (finding.verdict != Verdict::playable) co_return unproven(finding.reason);
    }
    const Result<void> as_claimed = co_await prove_locks_as_claimed(work, places.barriers, claims);
    if (!as_claimed || !has_endpoints || claims.needed_keys.empty()) co_return as_claimed;
    co_return co_await prove_keys_needed(work, map, places, claims.needed_keys);
}

Task<Result<Claims>> claims_of(Work& work, const Map& map, std::span<const std::string> brought) {
    using namespace analysis;
    const Places places = co_await find_places(work, map, brought);
    const Finding finding = co_await solve(work, map, places);
    if (finding.verdict != Verdict::playable) co_return bad_input("", finding.reason);
    Claims claims;
    claims.brought_keys.assign(brought.begin(), brought.end());
    ZoneGraph graph = co_await ZoneGraph::build(work, map, places, Secrets::found);
    const ItemSet locks = places.barriers.locks();
    for (const Item lock : locks) {
        const bool needed = co_await is_needed(work, graph, places.barriers, lock);
        (needed ? claims.needed_keys : claims.other_keys).emplace_back(places.barriers.tags[lock]);
    }
    co_return claims;
}

}  // namespace undercroft::detail
