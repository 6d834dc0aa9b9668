#include "analysis/places.hpp"

#include "algorithms/disjoint_sets.hpp"

namespace undercroft::detail::analysis {
namespace {

/// Returns its cost.
int add_contacts(Places& places, int index) {
    const Barrier& barrier = places.barriers.list[index];
    const int place = places.of_barrier(index);
    for (const Direction way : all_directions) {
        int last = nowhere;
        for (int i = 0; i < barrier.length; ++i) {
            const int beside = places.at(barrier.position + Point{i, 0} + step_of(way));
            if (beside == nowhere || beside == place || beside == last) continue;
            places.contacts.push_back({place, beside, way});
            last = beside;
        }
    }
    return static_cast<int>(all_directions.size()) * barrier.length * cost::lookup;
}

Task<DisjointSets> join_places(Work& work, const Places& places) {
    DisjointSets parts(places.size());
    co_await parts.reset(work);
    co_await work.each_of(places.contacts, cost::neighbours,
                          [&](Places::Contact contact) { parts.unite(contact.from, contact.to); });
    co_return parts;
}

}  // namespace

int Places::at(Point tile) const {
    if (const int area = areas.label_at(tile); area != nowhere) return area;
    const int index = barriers.find(tile);
    return index < 0 ? nowhere : of_barrier(index);
}

Task<Places> find_places(Work& work, const Map& map, std::span<const std::string> brought) {
    Places places;
    places.barriers = co_await list_barriers(work, map, brought);
    BitPlane open = co_await pack_walkable(work, map.tiles());
    co_await work.each_of(places.barriers.list, cost::entry,
                          [&open](const Barrier& barrier) { open.reset(barrier.position); });
    places.areas = co_await label_components(work, open);
    co_await work.each(places.barriers.size(),
                       [&places](int index) { return add_contacts(places, index); });
    co_return places;
}

Task<int> count_components(Work& work, const Places& places) {
    // Crossings come last, and a set's root is its lowest member.
    const int walkable = places.of_barrier(places.barriers.first_crossing);
    if (places.contacts.empty()) co_return walkable;
    DisjointSets parts = co_await join_places(work, places);
    int count = 0;
    co_await work.each(walkable, [&](int place) { count += parts.find(place) == place ? 1 : 0; });
    co_return count;
}

Task<bool> are_joined(Work& work, const Places& places, Point a, Point b) {
    DisjointSets parts = co_await join_places(work, places);
    co_return parts.find(places.at(a)) == parts.find(places.at(b));
}

}  // namespace undercroft::detail::analysis
