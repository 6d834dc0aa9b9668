#include "analysis/journeys.hpp"

#include <algorithm>

#include "analysis/names.hpp"
#include "analysis/one_way.hpp"
#include "text/errors.hpp"

namespace undercroft::detail::analysis {
namespace {

/// Of one tag on one floor.
constexpr std::size_t most_keys_tried = 64;

/// The solver's finding for a goal on the key's tile, in words that speak of the key.
Finding of_key(Finding finding, const std::string& key) {
    switch (finding.verdict) {
        case Verdict::playable:
        case Verdict::undecided:
            return finding;
        case Verdict::secret_door_needed:
            return {finding.verdict, key + " can be reached only through a secret door"};
        case Verdict::can_be_stranded:
            return {finding.verdict,
                    "a player can go on without " + key + ", and then has no way back to it"};
        default:
            return {Verdict::key_out_of_reach, key + " is out of reach"};
    }
}

/// Walls the keys up, and then gives the player every advantage in reaching the exit.
Task<bool> is_unavoidable(Work& work, const Map& map, std::span<const std::string> brought,
                          const std::vector<const Marker*>& keys) {
    Map rest;
    rest.width = map.width;
    rest.height = map.height;
    rest.entrance = map.entrance;
    rest.exit = map.exit;
    rest.cells = Buffer<Tile>(map.cells.size());
    rest.terrains = map.terrains;
    rest.terrain_cells = Buffer<std::int8_t>(map.terrain_cells.size());
    co_await work.each(map.cells.size(), [&](std::size_t i) {
        rest.cells[i] = map.cells[i];
        if (!map.terrain_cells.empty()) rest.terrain_cells[i] = map.terrain_cells[i];
    });
    for (const Marker* key : keys) {
        if (key->position == map.entrance || key->position == map.exit) co_return true;
        if (rest.tiles()[key->position] == Tile::floor) rest.tiles()[key->position] = Tile::wall;
    }
    rest.doors.reserve(map.doors.size());
    co_await work.each_of(map.doors, cost::record,
                          [&rest](const Door& door) { rest.doors.push_back(door); });
    rest.markers.reserve(map.markers.size());
    co_await work.each_of(map.markers, cost::record, [&](const Marker& marker) {
        if (marker.kind == key_kind && marker.tag != keys.front()->tag &&
            rest.tiles()[marker.position] != Tile::wall) {
            rest.markers.push_back(marker);
        }
    });
    const Places places = co_await find_places(work, rest, brought);
    ZoneGraph graph = co_await ZoneGraph::build(work, rest, places, Secrets::found);
    const Player player{graph.start().node, graph.start().held | places.barriers.small_doors};
    const Rules anyhow{.passes = WayBack::unproved};
    const Exploration without = co_await graph.explore(work, player, anyhow);
    co_return !without.reached_goal;
}

Task<Finding> find_stranding_from_entrance(Work& work, const Map& map,
                                           std::span<const std::string> held) {
    Places places = co_await find_places(work, map, held);
    if (!places.barriers.one_way) co_return Finding{};
    places.goal = map.entrance;
    ZoneGraph graph = co_await ZoneGraph::build(work, map, places, Secrets::found);
    OneWayAnalysis analysis(work, graph);
    co_await analysis.prepare();
    const std::optional<Stranding> stranding = co_await analysis.find_stranding();
    if (!stranding) co_return analysis.gave_up() ? too_many_games(places.barriers) : Finding{};
    const Names names = co_await Names::of(work, map);
    const Barrier* door = stranding->one_way;
    co_return Finding{Verdict::can_be_stranded,
                      door != nullptr ? names.one_way(*door) : std::string("a one-way door")};
}

}  // namespace

Task<KeySource> judge_source(Work& work, const Map& map, std::span<const std::string> brought,
                             std::string_view tag) {
    std::vector<const Marker*> keys;
    co_await work.each_of(map.markers, cost::entry, [&](const Marker& marker) {
        if (marker.kind == key_kind && marker.tag == tag && keys.size() < most_keys_tried)
            keys.push_back(&marker);
    });
    KeySource source{{Verdict::key_out_of_reach, "there is no " + abridged(tag) + " key"}};
    Places places = co_await find_places(work, map, brought);
    const Names names = co_await Names::of(work, map);
    const bool needs_all = tag == small_key;
    for (const Marker* key : keys) {
        places.goal = key->position;
        Finding finding = co_await solve(work, map, places);
        // Of several keys, one that is in reach at all says most.
        if (needs_all || source.finding.verdict != Verdict::can_be_stranded ||
            finding.verdict == Verdict::playable) {
            source.finding = of_key(std::move(finding), names.key({key}));
        }
        if ((source.finding.verdict == Verdict::playable) != needs_all) break;
    }
    if (needs_all || keys.empty()) co_return source;
    source.is_unavoidable = co_await is_unavoidable(work, map, brought, keys);
    if (source.is_unavoidable) source.finding = {};
    co_return source;
}

Task<Finding> judge_way_back(Work& work, const Map& map, std::span<const std::string> brought,
                             std::string_view tag) {
    // The other keys let a player get farther, but may have been left behind too.
    std::vector<std::string> held(brought.begin(), brought.end());
    std::erase(held, tag);
    Finding finding = co_await find_stranding_from_entrance(work, map, held);
    if (finding.verdict == Verdict::playable && !held.empty()) {
        held.clear();
        finding = co_await find_stranding_from_entrance(work, map, held);
    }
    if (finding.verdict != Verdict::can_be_stranded) co_return finding;
    finding.reason = "a player who goes through " + finding.reason + " without the " +
                     abridged(tag) + " key cannot climb back for it";
    co_return finding;
}

Task<Result<void>> prove_journeys(Work& work, const Map& map, std::span<const std::string> brought,
                                  std::span<const CarriedKey> keys, int depth) {
    for (const CarriedKey& key : keys) {
        Finding finding;
        if (depth == key.key_depth) {
            KeySource source = co_await judge_source(work, map, brought, key.tag);
            finding = std::move(source.finding);
        } else if (depth > key.key_depth && depth <= key.lock_depth) {
            finding = co_await judge_way_back(work, map, brought, key.tag);
        }
        co_await work.spend(cost::entry);
        if (finding.verdict == Verdict::playable) continue;
        co_return unsatisfiable("floors",
                                "the " + abridged(key.tag) + " key is carried from depth " +
                                    std::to_string(key.key_depth) + " to depth " +
                                    std::to_string(key.lock_depth) + ", but " + finding.reason);
    }
    co_return Result<void>{};
}

}  // namespace undercroft::detail::analysis
