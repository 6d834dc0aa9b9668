#include "analysis/lock_graph.hpp"

#include "algorithms/disjoint_sets.hpp"

namespace undercroft::detail::analysis {
namespace {

LockSet lock_at(const Regions& regions, int place) {
    const Gate* gate = regions.gate(place);
    return gate == nullptr ? 0 : gate->lock;
}

bool looks_like_wall(const Regions& regions, int place, Secrets secrets) {
    if (place == nowhere) return true;
    const Gate* gate = regions.gate(place);
    return gate != nullptr && gate->door->secret && secrets == Secrets::hidden;
}

/// Merges the places that a player walks between with no key.
Task<DisjointSets> merge_zones(Work& work, const Regions& regions, Secrets secrets) {
    DisjointSets zones(regions.places());
    co_await zones.reset(work);
    if (secrets == Secrets::hidden) co_return zones;
    co_await work.each(static_cast<int>(regions.sides.size()), [&](int gate) {
        const int place = regions.areas.count + gate;
        if (lock_at(regions, place) != 0) return 1;
        for (const int side : regions.sides[gate]) {
            if (side != nowhere && lock_at(regions, side) == 0) zones.unite(place, side);
        }
        return 6;
    });
    co_return zones;
}

}  // namespace

void LockGraph::link(int from, int to) {
    links_.push_back({to, nodes_[from].first_link});
    nodes_[from].first_link = static_cast<int>(links_.size()) - 1;
}

Task<LockGraph> LockGraph::build(Work& work, const Map& map, const Regions& regions,
                                 Secrets secrets) {
    const LockList& locks = regions.locks;
    DisjointSets zones = co_await merge_zones(work, regions, secrets);
    Buffer<int> node_of_zone(regions.places());
    co_await work.fill(node_of_zone.span(), nowhere);

    // Reserved, since growing a vector would be unpaid work.
    LockGraph graph;
    const auto locked_doors = static_cast<std::size_t>(locks.locked_doors);
    graph.nodes_.reserve(5 * locked_doors + locks.keys.size() + 2);
    graph.links_.reserve(8 * locked_doors);
    graph.key_nodes_.reserve(locks.keys.size());
    const auto node_at = [&](int place) {
        int& node = node_of_zone[zones.find(place)];
        if (node == nowhere) {
            node = static_cast<int>(graph.nodes_.size());
            graph.nodes_.push_back({.lock = lock_at(regions, place)});
        }
        return node;
    };

    graph.entrance_ = node_at(regions.place_at(map.entrance.value_or(Point{})));
    graph.exit_ = node_at(regions.place_at(map.exit.value_or(Point{})));
    co_await work.each(static_cast<int>(regions.sides.size()), [&](int gate) {
        const int place = regions.areas.count + gate;
        if (lock_at(regions, place) == 0 || looks_like_wall(regions, place, secrets)) return 1;
        const int door = node_at(place);
        for (const int side : regions.sides[gate]) {
            if (looks_like_wall(regions, side, secrets)) continue;
            const int beyond = node_at(side);
            graph.link(door, beyond);
            graph.link(beyond, door);
        }
        return 16;
    });
    co_await work.each(locks.keys.size(), [&](std::size_t index) {
        const Key& key = locks.keys[index];
        graph.key_nodes_.push_back(node_at(regions.place_at(key.marker->position)));
        Node& node = graph.nodes_[graph.key_nodes_.back()];
        node.colour_keys |= key.colour;
        node.small_keys += key.colour == 0 ? 1 : 0;
        ++node.keys;
        ++graph.keys_left_;
        return 16;
    });
    graph.pending_.reserve(graph.nodes_.size());
    graph.waiting_.reserve(graph.nodes_.size());
    co_return graph;
}

Task<Reach> LockGraph::reach(Work& work, LockSet opened, LockSet withheld) {
    Reach result;
    LockSet held = opened;
    nodes_[entrance_].met = ++search_;
    pending_.assign(1, entrance_);
    waiting_.clear();

    int link = nowhere;
    const auto more = [&] { return link != nowhere || !pending_.empty(); };
    const auto advance = [&] {
        ++visits_;
        if (link != nowhere) {
            const int to = links_[link].to;
            if (std::exchange(nodes_[to].met, search_) != search_) pending_.push_back(to);
            link = links_[link].next;
            return;
        }
        Node& node = nodes_[pending_.back()];
        if ((node.lock & ~held) != 0) {
            result.blocked |= node.lock;
            waiting_.push_back(pending_.back());
        } else {
            if (std::exchange(node.entered, search_) == 0) keys_left_ -= node.keys;
            held |= node.colour_keys & ~withheld;
            result.small_keys += node.small_keys;
            link = node.first_link;
        }
        pending_.pop_back();
    };
    co_await work.repeat_while(more, advance);
    // Back to the doors that were met before their keys.
    while ((result.blocked & held) != 0) {
        result.blocked = 0;
        std::swap(pending_, waiting_);
        co_await work.repeat_while(more, advance);
    }
    result.exit = nodes_[exit_].entered == search_;
    co_await work.spend(16);
    co_return result;
}

}  // namespace undercroft::detail::analysis
