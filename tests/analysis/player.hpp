#pragma once

// The checker's oracle: a player who tries everything, a tile at a time. It shares no code with the
// library, and treats a key as taken only when it is stepped on.

#include <bit>
#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "support/oracle.hpp"
#include "undercroft/check.hpp"

namespace undercroft::test {

inline const Door* door_at(const Dungeon& map, Point tile) {
    for (const Door& door : map.doors()) {
        if (door.position == tile) return &door;
    }
    return nullptr;
}

class ExhaustivePlayer {
public:
    /// For maps with both endpoints, and few keys and doors.
    ExhaustivePlayer(const Dungeon& map, bool finds_secrets)
        : map_(map), finds_secrets_(finds_secrets) {
        visit(arrive({0, 0, 0, 0}, *map.entrance()), -1);
        for (int state = 0; state < static_cast<int>(states_.size()); ++state) {
            for (const Point step : north_east_south_west) try_step(state, step);
        }
    }

    [[nodiscard]] bool can_win() const { return winners()[0]; }

    [[nodiscard]] bool can_lose() const {
        const std::vector<bool> all = winners();
        return std::find(all.begin(), all.end(), false) != all.end();
    }

    /// Each key that fits a door, in some game or other.
    [[nodiscard]] bool can_take_every_key() const {
        unsigned taken = 0;
        for (const State& state : states_) taken |= state.taken;
        for (std::size_t key = 0; key < map_.markers().size(); ++key) {
            for (const Door& door : map_.doors()) {
                if (door.key == map_.markers()[key].tag && (taken >> key & 1) == 0) return false;
            }
        }
        return true;
    }

private:
    struct State {
        int x;
        int y;
        unsigned taken;   // A bit for each marker.
        unsigned opened;  // A bit for each door that took a small key.

        bool operator<(const State& other) const {
            return std::tie(x, y, taken, opened) <
                   std::tie(other.x, other.y, other.taken, other.opened);
        }
    };

    [[nodiscard]] State arrive(State state, Point tile) const {
        for (std::size_t key = 0; key < map_.markers().size(); ++key) {
            if (map_.markers()[key].position == tile) state.taken |= 1U << key;
        }
        return {tile.x, tile.y, state.taken, state.opened};
    }

    [[nodiscard]] int keys_held(const State& state, const std::string& tag) const {
        int count = 0;
        for (std::size_t key = 0; key < map_.markers().size(); ++key) {
            if ((state.taken >> key & 1) != 0 && map_.markers()[key].tag == tag) ++count;
        }
        return tag == small_key ? count - std::popcount(state.opened) : count;
    }

    void try_step(int from, Point step) {
        State state = states_[from];
        const Point next = Point{state.x, state.y} + step;
        if (!walkable(map_, next)) return;
        const Door* door = next == map_.entrance() ? nullptr : door_at(map_, next);
        if (door != nullptr && door->secret && !finds_secrets_) return;
        if (door != nullptr && !door->key.empty()) {
            const unsigned bit = 1U << (door - map_.doors().data());
            if ((state.opened & bit) == 0 && keys_held(state, door->key) == 0) return;
            if (door->key == small_key) state.opened |= bit;
        }
        visit(arrive(state, next), from);
    }

    void visit(const State& state, int from) {
        const auto [entry, added] = numbers_.try_emplace(state, static_cast<int>(states_.size()));
        if (added) {
            states_.push_back(state);
            sources_.emplace_back();
        }
        if (from >= 0) sources_[entry->second].push_back(from);
    }

    /// The states from which the exit can still be reached.
    [[nodiscard]] std::vector<bool> winners() const {
        std::vector<bool> wins(states_.size());
        std::vector<int> pending;
        for (int state = 0; state < static_cast<int>(states_.size()); ++state) {
            if (Point{states_[state].x, states_[state].y} == map_.exit()) pending.push_back(state);
        }
        while (!pending.empty()) {
            const int state = pending.back();
            pending.pop_back();
            if (wins[state]) continue;
            wins[state] = true;
            pending.insert(pending.end(), sources_[state].begin(), sources_[state].end());
        }
        return wins;
    }

    const Dungeon& map_;
    bool finds_secrets_;
    std::vector<State> states_;
    std::vector<std::vector<int>> sources_;
    std::map<State, int> numbers_;
};

/// Follows a walkthrough to the letter. Empty if it obeys the rules and its figures are right.
inline std::string walkthrough_fault(const Dungeon& map, const Walkthrough& walk) {
    using Action = Walkthrough::Action;
    const std::vector<Point>& route = walk.route;
    if (route.front() != map.entrance() || route.back() != map.exit()) return "wrong ends";
    if (walk.length != static_cast<std::int64_t>(route.size()) - 1) return "wrong length";
    std::vector<Marker> lying(map.markers().begin(), map.markers().end());
    std::vector<bool> trodden(map.tiles().size());
    std::map<std::string, int> held;
    std::int64_t backtracking = 0;
    auto step = walk.steps.begin();
    const auto says = [&](Action action, std::int64_t at) {
        return step != walk.steps.end() && step->action == action && step->distance == at &&
               step->position == route[at];
    };
    if (!says(Action::enter, 0)) return "no first step";
    ++step;
    for (std::int64_t at = 0; at <= walk.length; ++at) {
        const Point tile = route[at];
        const Point move = at == 0 ? Point{0, 1} : tile - route[at - 1];
        if (!walkable(map, tile) || std::abs(move.x) + std::abs(move.y) != 1) return "not a step";
        const bool again = trodden[index_of(map, tile)];
        trodden[index_of(map, tile)] = true;
        backtracking += again ? 1 : 0;
        const Door* door = at == 0 || again ? nullptr : door_at(map, tile);
        if (door != nullptr && door->secret) return "uses a secret door";
        if (door != nullptr && !door->key.empty()) {
            if (held[door->key] == 0) return "opens a door without its key";
            if (!says(Action::open_door, at) || step++->key != door->key) return "skips a door";
            if (door->key == small_key) --held[door->key];
        }
        for (; says(Action::take_key, at); ++step) {
            const auto key = std::find(lying.begin(), lying.end(), Marker{tile, "key", step->key});
            if (key == lying.end()) return "takes a key that is not there";
            lying.erase(key);
            ++held[step->key];
        }
    }
    if (!says(Action::leave, walk.length) || ++step != walk.steps.end()) return "no last step";
    return backtracking == walk.backtracking ? "" : "wrong backtracking";
}

}  // namespace undercroft::test
