#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "algorithms/disjoint_sets.hpp"
#include "analysis/places.hpp"

namespace undercroft::detail::analysis {

enum class Secrets : std::uint8_t { hidden, found };

/// How a player who steps onto a node, or off it, gets back.
enum class WayBack : std::uint8_t {
    direct,
    roundabout,  // A one-way door that everyone who passes can walk back to, spending nothing.
    unproved,    // Any other one-way door: a point of no return.
};

/// Where a player stands, and what they have gained.
struct Player {
    int node = nowhere;
    ItemSet held{};
};

/// What an exploration may do.
struct Rules {
    /// If hidden, a secret door that is an item lets through only those who hold it.
    Secrets secrets = Secrets::found;
    /// It passes one-way doors up to this kind. Only `unproved` may reach more than one game can.
    WayBack passes = WayBack::roundabout;
    ItemSet withheld{};  // Keys that it walks over and leaves lying.
    ItemSet optional{};  // Items whose tiles it keeps off, unless it holds them.
    int goal = nowhere;  // A node; the exit's unless given.
    bool stops_at_goal = false;
};

/// How far a player gets by doing all that cannot be regretted.
struct Exploration {
    bool reached_goal = false;
    ItemSet held{};
    ItemSet met{};      // What the nodes entered give or need.
    ItemSet blocked{};  // The locks that they stand before.
    int spare_small_keys = 0;
};

/// The barriers, and the zones between them, as a directed graph. A zone that touches no barrier
/// and holds no key or endpoint has no node, so the size does not follow the map's.
class ZoneGraph {
public:
    struct Node {
        const Barrier* barrier = nullptr;  // Null for a zone.
        Item lock = no_item;
        Item secret = no_item;
        ItemSet gives{};
        int keys = 0;
        int counted_small_keys = 0;  // Those that are not items.
        WayBack way_back = WayBack::direct;
        int behind = nowhere;  // For a one-way door, the node that leads to it.

        int first_link = nowhere;
        // The last exploration that got in, that stopped just outside, and that made it a choice.
        int entered = 0;
        int halted = 0;
        int offered = 0;
    };

    /// The map must have both endpoints. Secret doors that are items are nodes whatever `secrets`
    /// says. Others are walls if hidden, and part of their zone if found.
    static Task<ZoneGraph> build(Work& work, const Map& map, const Places& places, Secrets secrets);

    /// Floods the graph, taking every item in reach and spending no small key.
    Task<Exploration> explore(Work& work, const Player& from, const Rules& rules);
    /// The nodes that the last exploration would have entered, but for a small-key door, a one-way
    /// door or an optional item.
    [[nodiscard]] const std::vector<int>& choices() const { return choices_; }
    [[nodiscard]] bool reached(int node) const { return nodes_[node].entered == exploration_; }

    /// These look back over all explorations since `start_afresh`.
    void start_afresh();
    [[nodiscard]] bool ever_reached(int node) const { return nodes_[node].entered > epoch_; }
    [[nodiscard]] bool ever_halted_at(int node) const { return nodes_[node].halted > epoch_; }
    [[nodiscard]] bool ever_reached_all_keys() const { return keys_left_ == 0; }

    [[nodiscard]] const Barriers& barriers() const { return places_->barriers; }
    [[nodiscard]] int size() const { return static_cast<int>(nodes_.size()); }
    [[nodiscard]] const Node& node(int index) const { return nodes_[index]; }
    /// `nowhere` if the tile's place has no node. The tile may be off the map.
    [[nodiscard]] int node_at(Point tile);
    [[nodiscard]] Player start() const {
        return {entrance_, barriers().brought | nodes_[entrance_].gives};
    }

    void set_way_back(int door, WayBack way_back) { nodes_[door].way_back = way_back; }
    /// Says that no other items make a difference to a player on this one-way door.
    void set_items_ahead(int door, const ItemSet& items) { items_ahead_[door] = items; }
    /// The player after a step onto one of the `choices`.
    [[nodiscard]] Player after_step(int node, const ItemSet& held, const Rules& rules) const;

    void count_visit() { ++visits_; }
    [[nodiscard]] bool is_past_limit() const { return visits_ > max_checked_visits; }

private:
    struct Link {
        int from;
        int to;
        Item latch;  // Needed by a step against a latched door's direction.
        int next;
    };
    struct Explorer;

    explicit ZoneGraph(const Places& places)
        : places_(&places), zones_(places.size()), node_of_zone_(places.size()) {}

    int add_node(int place);
    void add_link(int from_place, int to_place, Direction way);
    void add_key(const Key& key);

    const Places* places_;
    DisjointSets zones_;
    Buffer<int> node_of_zone_;
    std::vector<Node> nodes_;
    std::vector<Link> links_;
    std::map<int, ItemSet> items_ahead_;
    int entrance_ = nowhere;
    int exit_ = nowhere;

    std::vector<int> queue_;
    std::vector<int> waiting_;  // Links.
    std::vector<int> retried_;
    std::vector<int> choices_;
    int exploration_ = 0;
    int epoch_ = 0;
    int keys_left_ = 0;
    std::int64_t visits_ = 0;
};

}  // namespace undercroft::detail::analysis
