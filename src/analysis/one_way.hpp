#pragma once

#include <optional>
#include <vector>

#include "analysis/game_search.hpp"

namespace undercroft::detail::analysis {

/// A game that can no longer be won.
struct Stranding {
    std::vector<Item> small_doors{};  // Those that were opened, in order.
    /// The door whose passing lost it. If null, opening the last small-key door did.
    const Barrier* one_way = nullptr;
    Item missing_key = no_item;  // A unique key that would have saved the player.
    bool secret_way_out = false;
};

/// The part of the solver for maps with one-way doors, where a player can be stranded by what they
/// did not pick up. Trying every subset of the items would take exponential time, so it reasons
/// from each node's landmarks: the items that nobody gets there without.
class OneWayAnalysis {
public:
    OneWayAnalysis(Work& work, ZoneGraph& graph) : work_(work), graph_(graph) {}

    /// Marks the one-way doors that have a way back, so that explorations need not stop at them,
    /// and tells the graph what matters beyond the others.
    Task<> prepare();

    /// After `prepare`. The player may find any secret door, and counts on none that they have not.
    Task<std::optional<Stranding>> find_stranding();

    /// Whether it stopped at one of the checker's limits, so that finding nothing proves nothing.
    [[nodiscard]] bool gave_up() const { return gave_up_ || graph_.is_past_limit(); }

private:
    Task<> find_landmarks();
    Task<> find_ways_back();
    Task<ItemSet> decisive_items(GameSearch& escape, Player loser, const ItemSet& winning);
    Task<Stranding> describe(GameSearch& games, GameSearch& escape, int state);

    Work& work_;
    ZoneGraph& graph_;
    std::vector<ItemSet> landmarks_;  // By node.
    ItemSet optional_;
    bool gave_up_ = false;
};

}  // namespace undercroft::detail::analysis
