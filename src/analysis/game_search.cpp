#include "analysis/game_search.hpp"

#include <algorithm>

namespace undercroft::detail::analysis {

GameSearch::Situation GameSearch::situation_of(const Player& player) const {
    return {player.node, player.held & (graph_.barriers().small_doors | rules.optional)};
}

bool GameSearch::is_known_win(const Player& player) const {
    if (wins_.empty()) return false;
    const auto win = wins_.find(situation_of(player));
    return win != wins_.end() && player.held.includes(win->second);
}

bool GameSearch::may_open(Item small_door, const Exploration& found) const {
    if (found.spare_small_keys <= 0) return false;
    if (!small_door_order) return true;
    const auto next = std::find_if(small_door_order->begin(), small_door_order->end(),
                                   [&found](Item door) { return !found.held.has(door); });
    return next != small_door_order->end() && *next == small_door;
}

Task<> GameSearch::add_state(const Player& player, int previous, Item small_door) {
    int& latest = latest_.try_emplace(situation_of(player), nowhere).first->second;
    co_await work_.spend(2 * cost::record);
    for (int rival = latest; rival != nowhere; rival = states_[rival].next_rival) {
        State& other = states_[rival];
        if (other.player.held.includes(player.held)) co_return;
        other.outdone = other.outdone || player.held.includes(other.player.held);
        graph_.count_visit();
        co_await work_.spend(cost::neighbours);
    }
    states_.push_back({player, previous, small_door, latest, false});
    latest = static_cast<int>(states_.size()) - 1;
    if (is_known_win(player)) winner_ = latest;
    // Depth first while nothing is spent: items pile up soonest, and outdo the most states.
    if (small_door == no_item) {
        pending_.push_front(latest);
    } else {
        pending_.push_back(latest);
    }
}

Task<int> GameSearch::branch(int state, const Exploration& found) {
    const Barriers& barriers = graph_.barriers();
    int count = 0;
    if (!barriers.one_way) {
        // The player can always walk back, so the doors opened decide everything.
        const ItemSet doors = found.blocked & barriers.small_doors;
        for (const Item door : doors) {
            if (!may_open(door, found)) continue;
            Player next = states_[state].player;
            next.held.add(door);
            co_await add_state(next, state, door);
            ++count;
        }
        co_return count;
    }
    for (const int choice : graph_.choices()) {
        co_await work_.spend(cost::entry);
        const ZoneGraph::Node& node = graph_.node(choice);
        const Item door = found.held.lacks(node.lock) ? node.lock : no_item;
        if (door != no_item && !may_open(door, found)) continue;
        if (!takes_optional && node.gives.meets(rules.optional - found.held)) continue;
        const Player next = graph_.after_step(choice, found.held, rules);
        co_await add_state(next, state, door);
        ++count;
    }
    co_return count;
}

Task<> GameSearch::run(const Player& start, Until until) {
    states_.clear();
    pending_.clear();
    latest_.clear();
    winner_ = dead_end_ = nowhere;
    rules.stops_at_goal = until == Until::won;
    co_await add_state(start, nowhere, no_item);
    while (!pending_.empty() && !(until == Until::won && won())) {
        if (states_.size() > max_checked_states || graph_.is_past_limit()) {
            gave_up_ = true;
            break;
        }
        const int state = pending_.front();
        pending_.pop_front();
        co_await work_.spend(cost::entry);
        if (states_[state].outdone) continue;

        const Exploration found = co_await graph_.explore(work_, states_[state].player, rules);
        if (found.reached_goal && !won()) winner_ = state;
        if (until == Until::won && won()) break;
        if (until == Until::surveyed && won() && graph_.ever_reached_all_keys()) {
            if (graph_.barriers().one_way) break;
            // Once in reach, the exit stays in reach.
            if (found.reached_goal) continue;
        }
        const int choices = co_await branch(state, found);
        if (choices == 0 && !found.reached_goal && dead_end_ == nowhere) dead_end_ = state;
    }
}

Task<bool> GameSearch::can_win(const Player& player) {
    co_await run(player, Until::won);
    if (won()) wins_[situation_of(player)] = player.held;
    co_return won();
}

Task<std::vector<Item>> GameSearch::small_doors_to(int state) {
    std::vector<Item> doors;
    const auto step_back = [&] {
        if (states_[state].small_door != no_item) doors.push_back(states_[state].small_door);
        state = states_[state].previous;
    };
    co_await work_.repeat_while([&state] { return state != nowhere; }, cost::entry, step_back);
    std::reverse(doors.begin(), doors.end());
    co_return doors;
}

}  // namespace undercroft::detail::analysis
