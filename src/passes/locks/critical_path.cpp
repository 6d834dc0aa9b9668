#include "passes/locks/critical_path.hpp"

#include <limits>

namespace undercroft::detail::passes {
namespace {

// What speaks against a cut, in hundredths of the size that a part should have.
constexpr int penalty_for_no_side_room = 150;
constexpr int penalty_for_starving_later_keys = 80;
constexpr int penalty_for_ending_no_corridor = 20;
constexpr int penalty_for_large_zone = 10'000;
constexpr int bonus_for_finale = 100;
constexpr int cut_jitter = 30;
/// A loop that the designer asked for counts as this many, since it cannot be walled up.
constexpr int weight_of_designed_loop = 8;

Task<> lay_stops(Work& work, const GateTree& tree, CriticalPath& path) {
    int count = 1;
    int area = tree.exit_area;
    co_await work.repeat_while([&] { return area != tree.order[0]; },
                               [&] {
                                   area = tree.parent_of(area);
                                   ++count;
                               });
    path.stops = Buffer<CriticalPath::Stop>(count);
    path.places = Buffer<CriticalPath::Place>(tree.areas.size());
    const CriticalPath::Place unplaced{none, false};
    co_await work.fill(path.places.span(), unplaced);
    int onward = none;
    int tiles_past = 0;
    area = tree.exit_area;
    co_await work.each(count, cost::neighbours, [&](int i) {
        const int stop = count - 1 - i;
        path.stops[stop] = {onward, 0, tree.root().tiles - tiles_past, 0};
        path.places[area].stop = stop;
        onward = tree.areas[area].gate;
        tiles_past = tree.areas[area].tiles;
        if (stop > 0) area = tree.parent_of(area);
    });
}

}  // namespace

Task<CriticalPath> CriticalPath::trace(Level& level, const GateTree& tree) {
    Work& work = level.work;
    CriticalPath path;
    co_await lay_stops(work, tree, path);
    co_await work.each(tree.reached - 1, level.scattered(cost::neighbours), [&](int i) {
        const int index = tree.order[i + 1];
        const Area& area = tree.areas[index];
        Place& place = path.places[index];
        if (place.stop != none) return;
        place = path.places[tree.parent_of(index)];
        place.hidden = place.hidden || tree.gates[area.gate].secret;
        // The shortest walk may well lead through an area on a loop.
        const bool holds_key =
            !place.hidden && !area.has_loop && (area.is_room || !level.has_rooms());
        if (holds_key) ++path.stops[place.stop].side_rooms;
    });
    co_await work.each_of(tree.gates, cost::entry, [&](const Gate& gate) {
        if (gate.in_tree || !tree.areas[gate.sides[0]].reached) return;
        const auto [first, last] =
            std::minmax(path.places[gate.sides[0]].stop, path.places[gate.sides[1]].stop);
        const int weight =
            level.draft.traits.exact_graph && !gate.is_dug ? weight_of_designed_loop : 1;
        path.stops[first].loops += weight;
        path.stops[last].loops -= weight;
    });
    co_await work.each(path.gate_count(), [&path](int i) {
        path.stops[i + 1].loops += path.stops[i].loops;
        path.stops[i + 1].side_rooms += path.stops[i].side_rooms;
    });
    co_return path;
}

Task<std::vector<int>> CriticalPath::choose_cuts(Work& work, Random& random, const GateTree& tree,
                                                 int count, Taste taste) const {
    assert(count <= gate_count());
    std::vector<int> cuts;
    if (count == 0) co_return cuts;
    const Stop& last = stops[gate_count() - 1];
    for (int left = count; left > 0; --left) {
        const int first = cuts.empty() ? 0 : cuts.back() + 1;
        const Stop before = cuts.empty() ? Stop{} : stops[cuts.back()];
        const int part =
            std::max(1, taste.finale ? (last.tiles - before.tiles) / left
                                     : (tree.root().tiles - before.tiles) / (left + 1));
        std::int64_t least = std::numeric_limits<std::int64_t>::max();
        int best = first;
        co_await work.each(gate_count() - (left - 1) - first, cost::lookup, [&](int i) {
            const Stop& stop = stops[first + i];
            std::int64_t penalty =
                std::int64_t{100} * std::abs(stop.tiles - before.tiles - part) / part;
            penalty += std::int64_t{taste.loop_penalty} * stop.loops + random.below(cut_jitter);
            if (stop.side_rooms <= before.side_rooms) penalty += penalty_for_no_side_room;
            penalty += penalty_for_starving_later_keys *
                       std::max(0, left - 1 - (last.side_rooms - stop.side_rooms));
            if (!tree.beyond(tree.gates[stop.gate]).is_room)
                penalty += penalty_for_ending_no_corridor;
            if (taste.finale && left == 1 && &stop == &last) penalty -= bonus_for_finale;
            const int rest = tree.root().tiles - stop.tiles;
            if (stop.tiles - before.tiles > taste.largest_zone ||
                (left == 1 && rest > taste.largest_zone)) {
                penalty += penalty_for_large_zone;
            }
            if (penalty < least) {
                least = penalty;
                best = first + i;
            }
        });
        cuts.push_back(best);
    }
    co_return cuts;
}

int CriticalPath::largest_zone(const std::vector<int>& cuts) const {
    int largest = 0;
    int before = 0;
    for (const int cut : cuts) {
        largest = std::max(largest, stops[cut].tiles - before);
        before = stops[cut].tiles;
    }
    return std::max(largest, stops[gate_count()].tiles - before);
}

}  // namespace undercroft::detail::passes
