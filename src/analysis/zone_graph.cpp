#include "analysis/zone_graph.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace undercroft::detail::analysis {
namespace {

bool is_plain_secret(const Barrier* barrier) {
    return barrier != nullptr && barrier->secret && barrier->secret_item == no_item;
}

/// Whether a player who has found every secret door walks the place as they do any floor.
bool is_part_of_a_zone(const Barrier* barrier) {
    return barrier == nullptr ||
           (is_plain_secret(barrier) && barrier->lock == no_item && !barrier->has_direction());
}

bool opposes(const Barrier* barrier, Direction way) {
    return barrier != nullptr && barrier->has_direction() && barrier->door->one_way != way;
}

}  // namespace

int ZoneGraph::add_node(int place) {
    int& index = node_of_zone_[zones_.find(place)];
    if (index != nowhere) return index;
    index = size();
    assert(nodes_.size() < nodes_.capacity());
    Node& node = nodes_.emplace_back();
    node.barrier = places_->barrier(place);
    if (node.barrier == nullptr) return index;
    node.lock = node.barrier->lock;
    node.secret = node.barrier->secret_item;
    node.gives = ItemSet::of(node.secret).with(node.barrier->latch_item);
    if (barriers().takes_small_key(node.lock)) node.gives.add(node.lock);
    if (node.barrier->is_one_way()) node.way_back = WayBack::unproved;
    return index;
}

void ZoneGraph::add_link(int from_place, int to_place, Direction way) {
    const Barrier* left = places_->barrier(from_place);
    const Barrier* entered = places_->barrier(to_place);
    const int from = add_node(from_place);
    const int to = add_node(to_place);
    if (opposes(left, way) && left->is_one_way()) return;
    Item latch = no_item;
    if (opposes(entered, way)) {
        if (entered->is_one_way()) return;
        // Where latches are not items every exploration starts at the entrance, so whoever may
        // come back through one has been in its doorway before, and finds nothing new there.
        const bool from_its_doorway = left != nullptr && same_door(left->door, entered->door);
        if (entered->latch_item == no_item && !from_its_doorway) return;
        latch = entered->latch_item;
    }
    if (nodes_[to].way_back == WayBack::unproved) nodes_[to].behind = from;
    links_.push_back({from, to, latch, nodes_[from].first_link});
    nodes_[from].first_link = static_cast<int>(links_.size()) - 1;
}

void ZoneGraph::add_key(const Key& key) {
    Node& node = nodes_[add_node(places_->at(key.marker->position))];
    node.gives.add(key.item);
    node.counted_small_keys += key.item == no_item ? 1 : 0;
    ++node.keys;
}

Task<ZoneGraph> ZoneGraph::build(Work& work, const Map& map, const Places& places,
                                 Secrets secrets) {
    assert(map.entrance && map.exit);
    ZoneGraph graph(places);
    co_await graph.zones_.reset(work);
    co_await work.fill(graph.node_of_zone_.span(), nowhere);
    const auto in_zone = [&places](int place) { return is_part_of_a_zone(places.barrier(place)); };
    const auto is_wall = [&places, secrets](int place) {
        return secrets == Secrets::hidden && is_plain_secret(places.barrier(place));
    };
    std::size_t links = 0;
    co_await work.each_of(places.contacts, cost::neighbours, [&](Places::Contact contact) {
        if (is_wall(contact.from) || is_wall(contact.to)) return;
        if (!in_zone(contact.from)) {
            links += 2;
        } else if (in_zone(contact.to)) {
            graph.zones_.unite(contact.from, contact.to);
        }
    });

    // Reserved, since growing a vector would be unpaid work.
    const std::size_t endpoints = 2;
    const std::size_t nodes = std::min(static_cast<std::size_t>(places.size()),
                                       links + places.barriers.keys.size() + endpoints);
    graph.nodes_.reserve(nodes);
    graph.queue_.reserve(nodes);
    graph.choices_.reserve(nodes);
    graph.links_.reserve(links);
    graph.waiting_.reserve(links);
    graph.retried_.reserve(links);

    graph.entrance_ = graph.add_node(places.at(map.entrance.value_or(Point{})));
    graph.exit_ = graph.add_node(places.at(places.goal.value_or(map.exit.value_or(Point{}))));
    co_await work.each_of(places.contacts, cost::record, [&](Places::Contact contact) {
        if (is_wall(contact.from) || is_wall(contact.to) || in_zone(contact.from)) return;
        graph.add_link(contact.from, contact.to, contact.way);
        // Another barrier has a contact of its own for the step back.
        if (in_zone(contact.to)) graph.add_link(contact.to, contact.from, opposite(contact.way));
    });
    co_await work.each_of(places.barriers.keys, cost::record,
                          [&graph](const Key& key) { graph.add_key(key); });
    graph.start_afresh();
    co_return graph;
}

int ZoneGraph::node_at(Point tile) {
    const int place = places_->at(tile);
    return place == nowhere ? nowhere : node_of_zone_[zones_.find(place)];
}

void ZoneGraph::start_afresh() {
    epoch_ = exploration_;
    keys_left_ = static_cast<int>(barriers().keys.size());
}

Player ZoneGraph::after_step(int node, const ItemSet& held, const Rules& rules) const {
    Player player{node, held | (nodes_[node].gives - rules.withheld)};
    // Forgetting what no longer matters lets the search treat many pasts as one.
    const auto ahead = items_ahead_.find(node);
    if (ahead != items_ahead_.end()) player.held = player.held & ahead->second;
    return player;
}

/// A breadth-first search, a link at a time. A link that needs an item waits, and the waiting links
/// are tried again when nothing else is left and one of their items has turned up.
struct ZoneGraph::Explorer {
    ZoneGraph& graph;
    const Rules& rules;
    int goal;
    Exploration found;
    ItemSet awaited{};
    bool has_optional = !rules.optional.empty();
    std::size_t head = 0;
    int link = nowhere;

    void enter(int index) {
        Node& node = graph.nodes_[index];
        if (node.entered <= graph.epoch_) graph.keys_left_ -= node.keys;
        node.entered = graph.exploration_;
        graph.queue_.push_back(index);
        found.reached_goal = found.reached_goal || index == goal;
        if (node.barrier == nullptr && node.keys == 0) return;
        found.held |= node.gives - rules.withheld;
        found.met |= node.gives;
        found.met.add(node.lock);
        found.spare_small_keys += node.counted_small_keys;
    }

    /// The item that keeps the player from this step, a small-key door aside.
    [[nodiscard]] Item missing_item(const Link& step, const Node& to) const {
        if (found.held.lacks(step.latch)) return step.latch;
        if (rules.secrets == Secrets::hidden && found.held.lacks(to.secret)) return to.secret;
        const bool locked = found.held.lacks(to.lock) && !graph.barriers().takes_small_key(to.lock);
        return locked ? to.lock : no_item;
    }

    [[nodiscard]] bool is_choice(const Link& step, const Node& to) const {
        return found.held.lacks(to.lock) ||
               std::max(graph.nodes_[step.from].way_back, to.way_back) > rules.passes ||
               (has_optional && to.gives.meets(rules.optional - found.held));
    }

    void follow(int index) {
        const Link& step = graph.links_[index];
        Node& to = graph.nodes_[step.to];
        if (to.entered == graph.exploration_) return;
        if (const Item item = missing_item(step, to); item != no_item) {
            awaited.add(item);
            graph.waiting_.push_back(index);
            if (item == to.lock) to.halted = graph.exploration_;
        } else if (!is_choice(step, to)) {
            enter(step.to);
        } else if (to.offered != graph.exploration_) {
            to.offered = to.halted = graph.exploration_;
            graph.choices_.push_back(step.to);
            if (found.held.lacks(to.lock)) found.blocked.add(to.lock);
        }
    }

    [[nodiscard]] bool has_more() const {
        if (found.reached_goal && rules.stops_at_goal) return false;
        return link != nowhere || head < graph.queue_.size() || !graph.retried_.empty() ||
               awaited.meets(found.held);
    }

    void advance() {
        graph.count_visit();
        if (link != nowhere) {
            follow(std::exchange(link, graph.links_[link].next));
        } else if (head < graph.queue_.size()) {
            link = graph.nodes_[graph.queue_[head++]].first_link;
        } else if (!graph.retried_.empty()) {
            follow(graph.retried_.back());
            graph.retried_.pop_back();
        } else {
            awaited = {};
            std::swap(graph.waiting_, graph.retried_);
        }
    }
};

Task<Exploration> ZoneGraph::explore(Work& work, const Player& from, const Rules& rules) {
    ++exploration_;
    for (std::vector<int>* list : {&queue_, &waiting_, &retried_, &choices_}) list->clear();
    Explorer explorer{
        *this, rules, rules.goal == nowhere ? exit_ : rules.goal, {.held = from.held}};
    explorer.enter(from.node);
    co_await work.repeat_while([&explorer] { return explorer.has_more(); }, cost::entry,
                               [&explorer] { explorer.advance(); });

    Exploration& found = explorer.found;
    found.blocked |= explorer.awaited & barriers().unique_locks;
    found.spare_small_keys += barriers().brought_small_keys +
                              (found.held & barriers().small_keys).size() -
                              (found.held & barriers().small_doors).size();
    co_await work.spend(cost::trial);
    co_return found;
}

}  // namespace undercroft::detail::analysis
