#pragma once

// A player who tries everything, a tile at a time, up and down a list of floors. They know of no
// small keys or latches, and find no secret door.

#include <map>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "support/oracle.hpp"

namespace undercroft::test {

class Climber {
public:
    explicit Climber(std::span<const Dungeon> floors) : floors_(floors) {
        for (int depth = 0; depth < std::ssize(floors); ++depth) {
            for (const Marker& marker : floors[depth].markers()) {
                if (marker.kind == key_kind) keys_.push_back({depth, marker});
            }
        }
        arrive(0, floors[0].entrance().value(), 0);
        for (int from = 0; from < std::ssize(states_); ++from) move_on(from);
    }

    /// The last exit can be reached from wherever the player gets to.
    [[nodiscard]] bool always_wins() const {
        std::vector<bool> wins(states_.size());
        std::vector<int> open;
        for (int i = 0; i < std::ssize(states_); ++i) {
            const State& state = states_[i];
            if (state.depth + 1 == std::ssize(floors_) && state.tile == floors_.back().exit())
                open.push_back(i);
        }
        while (!open.empty()) {
            const int state = open.back();
            open.pop_back();
            if (wins[state]) continue;
            wins[state] = true;
            open.insert(open.end(), states_[state].from.begin(), states_[state].from.end());
        }
        return std::find(wins.begin(), wins.end(), false) == wins.end();
    }

private:
    struct Key {
        int depth;
        Marker marker;
    };
    struct State {
        int depth;
        Point tile;
        unsigned held;
        std::vector<int> from{};
    };

    int arrive(int depth, Point tile, unsigned held) {
        for (std::size_t i = 0; i < keys_.size(); ++i) {
            if (keys_[i].depth == depth && keys_[i].marker.position == tile) held |= 1U << i;
        }
        const auto [entry, is_new] =
            numbers_.try_emplace({depth, tile.x, tile.y, held}, static_cast<int>(states_.size()));
        if (is_new) states_.push_back({depth, tile, held});
        return entry->second;
    }

    /// By a key of the door's own floor if it has any, and otherwise by one from above.
    [[nodiscard]] bool opens(int depth, const std::string& tag, unsigned held) const {
        bool has_own = false;
        bool holds_own = false;
        bool holds_earlier = false;
        for (std::size_t i = 0; i < keys_.size(); ++i) {
            if (keys_[i].marker.tag != tag) continue;
            const bool is_held = (held >> i & 1U) != 0;
            has_own = has_own || keys_[i].depth == depth;
            holds_own = holds_own || (is_held && keys_[i].depth == depth);
            holds_earlier = holds_earlier || (is_held && keys_[i].depth < depth);
        }
        return has_own ? holds_own : holds_earlier;
    }

    [[nodiscard]] bool may_step(int depth, Point tile, Point step, unsigned held) const {
        const Dungeon& map = floors_[depth];
        if (!walkable(map, tile + step)) return false;
        for (const Door& door : map.doors()) {
            const bool enters = door.position == tile + step;
            if (!enters && door.position != tile) continue;
            if (door.one_way && step_of(*door.one_way) != step) return false;
            if (enters && (door.secret || (!door.key.empty() && !opens(depth, door.key, held))))
                return false;
        }
        return true;
    }

    void move_on(int from) {
        const int depth = states_[from].depth;
        const Point tile = states_[from].tile;
        const unsigned held = states_[from].held;
        const auto go = [&](int to_depth, Point to) {
            const int state = arrive(to_depth, to, held);
            states_[state].from.push_back(from);
        };
        for (const Point step : north_east_south_west) {
            if (may_step(depth, tile, step, held)) go(depth, tile + step);
        }
        if (depth + 1 < std::ssize(floors_) && tile == floors_[depth].exit()) go(depth + 1, tile);
        if (depth > 0 && tile == floors_[depth].entrance()) go(depth - 1, tile);
    }

    std::span<const Dungeon> floors_;
    std::vector<Key> keys_;
    std::vector<State> states_;
    std::map<std::tuple<int, int, int, unsigned>, int> numbers_;
};

}  // namespace undercroft::test
