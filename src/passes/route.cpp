#include "passes/route.hpp"

#include <limits>

namespace undercroft::detail::passes {
namespace {

// What speaks against a cut, in hundredths of the size that a part should have.
constexpr int cost_of_no_side_room = 150;
constexpr int cost_of_starving_later_keys = 80;
constexpr int cost_of_ending_no_corridor = 20;
constexpr int cut_jitter = 30;

Task<> lay_stops(Work& work, const GateTree& tree, Route& route) {
    int count = 1;
    int area = tree.exit_area;
    co_await work.repeat_while([&] { return area != tree.order[0]; },
                               [&] {
                                   area = tree.parent_of(area);
                                   ++count;
                               });
    route.stops = Buffer<Route::Stop>(count);
    route.places = Buffer<Route::Place>(tree.areas.size());
    const Route::Place unplaced{none, false};
    co_await work.fill(route.places.span(), unplaced);
    co_await work.each(count, [&, at = tree.exit_area, onward = none, past = 0](int i) mutable {
        const int stop = count - 1 - i;
        route.stops[stop] = {onward, 0, tree.root().tiles - past, 0};
        route.places[at].stop = stop;
        onward = tree.areas[at].gate;
        past = tree.areas[at].tiles;
        if (stop > 0) at = tree.parent_of(at);
        return 3;
    });
}

}  // namespace

Task<Route> Route::trace(Level& level, const GateTree& tree) {
    Work& work = level.work;
    Route route;
    co_await lay_stops(work, tree, route);
    co_await work.each(tree.reached - 1, [&](int i) {
        const int index = tree.order[i + 1];
        const Area& area = tree.areas[index];
        Place& place = route.places[index];
        if (place.stop != none) return level.scattered(2);
        place = route.places[tree.parent_of(index)];
        place.hidden = place.hidden || tree.gates[area.gate].secret;
        // The shortest walk may well lead through an area on a loop.
        const bool holds_key =
            !place.hidden && !area.has_loop && (area.is_room || !level.has_rooms());
        if (holds_key) ++route.stops[place.stop].side_rooms;
        return level.scattered(4);
    });
    co_await work.each(tree.gate_count(), [&](int i) {
        const Gate& gate = tree.gates[i];
        if (gate.in_tree || !tree.areas[gate.sides[0]].reached) return;
        const auto [first, last] =
            std::minmax(route.places[gate.sides[0]].stop, route.places[gate.sides[1]].stop);
        ++route.stops[first].loops;
        --route.stops[last].loops;
    });
    co_await work.each(route.gate_count(), [&route](int i) {
        route.stops[i + 1].loops += route.stops[i].loops;
        route.stops[i + 1].side_rooms += route.stops[i].side_rooms;
    });
    co_return route;
}

Task<std::vector<int>> Route::choose_cuts(Work& work, Random& random, const GateTree& tree,
                                          int count, int loop_cost, bool finale) const {
    std::vector<int> cuts;
    const Stop& last = stops[gate_count() - 1];
    for (int left = count; left > 0; --left) {
        const int first = cuts.empty() ? 0 : cuts.back() + 1;
        const Stop before = cuts.empty() ? Stop{} : stops[cuts.back()];
        const int part = std::max(1, finale ? (last.tiles - before.tiles) / left
                                            : (tree.root().tiles - before.tiles) / (left + 1));
        std::int64_t least = std::numeric_limits<std::int64_t>::max();
        int best = first;
        co_await work.each(gate_count() - (left - 1) - first, [&](int i) {
            const Stop& stop = stops[first + i];
            std::int64_t cost =
                std::int64_t{100} * std::abs(stop.tiles - before.tiles - part) / part;
            cost += std::int64_t{loop_cost} * stop.loops + random.below(cut_jitter);
            if (stop.side_rooms <= before.side_rooms) cost += cost_of_no_side_room;
            cost += cost_of_starving_later_keys *
                    std::max(0, left - 1 - (last.side_rooms - stop.side_rooms));
            if (!tree.beyond(tree.gates[stop.gate]).is_room) cost += cost_of_ending_no_corridor;
            if (finale && left == 1 && &stop == &last) cost -= 100;
            if (cost < least) {
                least = cost;
                best = first + i;
            }
            return 6;
        });
        cuts.push_back(best);
    }
    co_return cuts;
}

}  // namespace undercroft::detail::passes
