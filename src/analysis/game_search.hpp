#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "analysis/zone_graph.hpp"

namespace undercroft::detail::analysis {

/// Tries every way to play. From each state it explores the graph, which does all that cannot be
/// regretted, and then branches on the choices that are left: a small key to spend, a point of no
/// return to pass, an optional item to take.
///
/// More items never close a way, so a state is dropped if another in the same place has the same
/// small-key doors open, the same optional items, and all that it holds besides. That keeps unique
/// keys and latches from multiplying the states.
class GameSearch {
public:
    enum class Until : std::uint8_t {
        won,
        surveyed,  // The goal, each key and, without one-way doors, any dead end have been seen.
        exhausted,
    };

    struct State {
        Player player;
        int previous;
        Item small_door;  // The one that was opened to get here, if any.
        int next_rival;   // An earlier state that differs only in items that are not choices.
        bool outdone;
    };

    GameSearch(Work& work, ZoneGraph& graph) : work_(work), graph_(graph) {}

    Rules rules;
    /// If given, the only small-key doors that may be opened, in order.
    std::optional<std::vector<Item>> small_door_order;
    bool takes_optional = true;

    /// States come in order of the small keys spent, so a win spends the fewest.
    Task<> run(const Player& start, Until until);

    /// Remembers each win, to cut later calls short; so the rules must not change between them.
    Task<bool> can_win(const Player& player);

    [[nodiscard]] const std::deque<State>& states() const { return states_; }
    [[nodiscard]] bool won() const { return winner_ != nowhere; }
    [[nodiscard]] int winner() const { return winner_; }
    /// The first state that has neither the goal nor a choice, or `nowhere`.
    [[nodiscard]] int dead_end() const { return dead_end_; }
    /// Whether any run so far stopped at one of the checker's limits.
    [[nodiscard]] bool gave_up() const { return gave_up_; }

    /// The small-key doors that were opened on the way to a state, in order.
    Task<std::vector<Item>> small_doors_to(int state);

private:
    using Situation = std::pair<int, ItemSet>;

    [[nodiscard]] Situation situation_of(const Player& player) const;
    [[nodiscard]] bool is_known_win(const Player& player) const;
    [[nodiscard]] bool may_open(Item small_door, const Exploration& found) const;
    /// Gives the number of choices.
    Task<int> branch(int state, const Exploration& found);
    Task<> add_state(const Player& player, int previous, Item small_door);

    Work& work_;
    ZoneGraph& graph_;
    std::deque<State> states_;
    std::deque<int> pending_;
    std::map<Situation, int> latest_;
    std::map<Situation, ItemSet> wins_;
    int winner_ = nowhere;
    int dead_end_ = nowhere;
    bool gave_up_ = false;
};

}  // namespace undercroft::detail::analysis
