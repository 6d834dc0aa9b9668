#include "analysis/one_way.hpp"

#include <cassert>

namespace undercroft::detail::analysis {

/// An item is a landmark of every node that an exploration cannot reach while it keeps off that
/// item, though it has all other small-key doors open and passes every one-way door.
Task<> OneWayAnalysis::find_landmarks() {
    const Barriers& barriers = graph_.barriers();
    const Player start = graph_.start();
    landmarks_.reserve(static_cast<std::size_t>(graph_.size()));
    co_await work_.each(graph_.size(), cost::neighbours,
                        [&](int /*node*/) { landmarks_.push_back(start.held); });
    const ItemSet items = barriers.items - start.held;
    for (const Item item : items) {
        if (graph_.is_past_limit()) break;
        const Rules avoiding{.passes = WayBack::unproved, .optional = ItemSet::of(item)};
        const Player player{start.node, start.held | (barriers.small_doors - avoiding.optional)};
        co_await graph_.explore(work_, player, avoiding);
        co_await work_.each(graph_.size(), [&](int node) {
            if (!graph_.reached(node)) landmarks_[node].add(item);
        });
    }
}

/// A door has a way back if a player who holds only its landmarks gets to the node behind it, with
/// no small key spent, no optional item taken and no secret door found.
Task<> OneWayAnalysis::find_ways_back() {
    const Barriers& barriers = graph_.barriers();
    co_await work_.each(graph_.size(), [this](int node) {
        if (graph_.node(node).way_back == WayBack::direct) return;
        graph_.set_way_back(node, WayBack::unproved);
    });
    GameSearch back(work_, graph_);
    back.small_door_order.emplace();
    back.takes_optional = false;
    for (int door = 0; door < graph_.size() && !graph_.is_past_limit(); ++door) {
        co_await work_.spend(cost::entry);
        const ZoneGraph::Node& node = graph_.node(door);
        if (node.way_back == WayBack::direct || node.behind == nowhere) continue;

        const Player with_everything{door, barriers.items};
        const Rules anyhow{.passes = WayBack::unproved, .goal = node.behind, .stops_at_goal = true};
        const Exploration ahead = co_await graph_.explore(work_, with_everything, anyhow);
        if (!ahead.reached_goal) {
            graph_.set_items_ahead(door, ahead.met | barriers.small_keys | barriers.small_doors);
            continue;
        }
        back.rules = {.secrets = Secrets::hidden, .optional = optional_, .goal = node.behind};
        const Player poorest{door, landmarks_[door]};
        co_await back.run(poorest, GameSearch::Until::won);
        if (back.won()) graph_.set_way_back(door, WayBack::roundabout);
    }
}

Task<> OneWayAnalysis::prepare() {
    co_await find_landmarks();
    co_await find_ways_back();
}

/// Hands a losing player the items of a winning one, keeping back each that would let them win.
Task<ItemSet> OneWayAnalysis::decisive_items(GameSearch& escape, Player loser,
                                             const ItemSet& winning) {
    ItemSet decisive;
    const ItemSet missing = winning - loser.held;
    for (const Item item : missing) {
        const Player richer{loser.node, loser.held.with(item)};
        const bool wins = co_await escape.can_win(richer);
        (wins ? decisive : loser.held).add(item);
    }
    co_return decisive;
}

Task<Stranding> OneWayAnalysis::describe(GameSearch& games, GameSearch& escape, int state) {
    const std::deque<GameSearch::State>& states = games.states();
    // Back to the step that lost the game.
    while (states[state].previous > 0) {
        const bool winnable = co_await escape.can_win(states[states[state].previous].player);
        if (winnable) break;
        state = states[state].previous;
    }
    const GameSearch::State& lost = states[state];
    assert(lost.previous != nowhere);

    Stranding stranding;
    stranding.small_doors = co_await games.small_doors_to(state);
    // A step onto a one-way door, or else off one.
    const Barrier* entered = graph_.node(lost.player.node).barrier;
    const Barrier* left = graph_.node(states[lost.previous].player.node).barrier;
    if (entered != nullptr && entered->is_one_way()) {
        stranding.one_way = entered;
    } else if (lost.small_door == no_item && left != nullptr && left->is_one_way()) {
        stranding.one_way = left;
    }

    const ItemSet lacking = graph_.barriers().unique_locks - lost.player.held;
    for (const Item key : lacking) {
        const Player richer{lost.player.node, lost.player.held.with(key)};
        const bool wins = co_await escape.can_win(richer);
        if (!wins) continue;
        stranding.missing_key = key;
        co_return stranding;
    }
    GameSearch keen(work_, graph_);
    stranding.secret_way_out = co_await keen.can_win(lost.player);
    co_return stranding;
}

/// Only a choice can lose a game, so it is enough to test the state after each. The search finds
/// those of a greedy player, who takes every item that is not optional. Any other player who makes
/// the same choices holds at least the node's landmarks. So if that much wins, all of them do; and
/// if the greedy player loses, the map is at fault. Between the two, the items that decide it
/// become optional, and the search starts again.
Task<std::optional<Stranding>> OneWayAnalysis::find_stranding() {
    const Player start = graph_.start();
    for (;;) {
        GameSearch games(work_, graph_);
        games.rules.optional = optional_;
        co_await games.run(start, GameSearch::Until::exhausted);
        GameSearch escape(work_, graph_);
        escape.rules.secrets = Secrets::hidden;
        const ItemSet chosen = optional_ | graph_.barriers().small_doors;

        ItemSet decisive;
        gave_up_ = games.gave_up();
        // The last first, so that a search soon meets a state that is known to win.
        for (auto state = static_cast<int>(games.states().size()) - 1;
             state > 0 && decisive.empty() && !gave_up(); --state) {
            co_await work_.spend(cost::entry);
            if (games.states()[state].outdone) continue;
            const Player& greedy = games.states()[state].player;
            const Player poorest{greedy.node, (greedy.held & chosen) | landmarks_[greedy.node]};
            const bool everyone_wins = co_await escape.can_win(poorest);
            if (everyone_wins) continue;
            const bool greedy_wins = co_await escape.can_win(greedy);
            if (!greedy_wins && !escape.gave_up())
                co_return co_await describe(games, escape, state);
            decisive = co_await decisive_items(escape, poorest, greedy.held);
            gave_up_ = escape.gave_up();
            assert(gave_up() || !decisive.empty());
        }
        if (decisive.empty() || gave_up()) co_return std::nullopt;
        optional_ |= decisive;
        co_await find_ways_back();
    }
}

}  // namespace undercroft::detail::analysis
