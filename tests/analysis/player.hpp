#pragma once

// The checker's oracles: a player who tries everything, a tile at a time, and one who follows a
// walkthrough.

#include <cstdlib>
#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "analysis/rules.hpp"
#include "undercroft/check.hpp"

namespace undercroft::test {

class ExhaustivePlayer {
public:
    /// For maps with both endpoints, and few keys and doors.
    explicit ExhaustivePlayer(const Dungeon& map, const std::vector<std::string>& brought = {})
        : map_(map), board_(map, brought), numbers_(map.tiles().size()) {
        number(map.entrance().value(), board_.start());
        for (int from = 0; from < std::ssize(states_); ++from) {
            const Point tile = states_[from].tile;
            const Board::Past past = states_[from].past;
            for (const Point step : north_east_south_west) {
                const std::optional<Board::Past> next = board_.step(tile, step, past);
                if (!next) continue;
                const int to = number(tile + step, *next);
                const bool finds_secret = board_.is_unfound_secret(tile + step, past);
                states_[from].onward.push_back({to, finds_secret});
                states_[to].back.push_back({from, finds_secret});
            }
        }
    }

    /// Where both the exit and a key are out of reach, the checker may name either.
    [[nodiscard]] Verdict verdict() const {
        std::vector<int> at_exit;
        for (int state = 0; state < std::ssize(states_); ++state) {
            if (states_[state].tile == map_.exit()) at_exit.push_back(state);
        }
        const std::vector<bool> all(states_.size(), true);
        const std::vector<bool> plain = spread({0}, &State::onward, false);
        const std::vector<bool> plain_wins = spread(at_exit, &State::back, false);
        const std::vector<bool> keen_wins = spread(at_exit, &State::back, true);
        if (!keen_wins[0]) return Verdict::exit_out_of_reach;
        if (!take_every_key(all)) return Verdict::key_out_of_reach;
        if (!plain_wins[0] || !take_every_key(plain)) return Verdict::secret_door_needed;
        const bool one_way = has_one_way_door(map_);
        for (std::size_t state = 0; state < states_.size(); ++state) {
            const bool wins = one_way || plain[state] ? plain_wins[state] : keen_wins[state];
            if (!wins) return Verdict::can_be_stranded;
        }
        return Verdict::playable;
    }

    [[nodiscard]] bool can_take_every_key() const {
        return take_every_key(std::vector<bool>(states_.size(), true));
    }

private:
    struct Move {
        int state;
        bool finds_secret;
    };
    struct State {
        Point tile;
        Board::Past past;
        std::vector<Move> onward{};
        std::vector<Move> back{};
    };

    int number(Point tile, const Board::Past& past) {
        const auto [entry, added] =
            numbers_[index_of(map_, tile)].try_emplace(past, static_cast<int>(states_.size()));
        if (added) states_.push_back({tile, past});
        return entry->second;
    }

    [[nodiscard]] std::vector<bool> spread(std::vector<int> pending,
                                           std::vector<Move> State::*moves,
                                           bool finds_secrets) const {
        std::vector<bool> met(states_.size());
        while (!pending.empty()) {
            const int state = pending.back();
            pending.pop_back();
            if (met[state]) continue;
            met[state] = true;
            for (const Move move : states_[state].*moves) {
                if (finds_secrets || !move.finds_secret) pending.push_back(move.state);
            }
        }
        return met;
    }

    /// Each key that fits a lock, in some game or other.
    [[nodiscard]] bool take_every_key(const std::vector<bool>& states) const {
        Board::Past left = board_.fitting_keys();
        for (std::size_t state = 0; state < states_.size() && left.any(); ++state) {
            if (states[state]) left &= ~states_[state].past;
        }
        return left.none();
    }

    const Dungeon& map_;
    Board board_;
    std::vector<State> states_;
    std::vector<std::unordered_map<Board::Past, int>> numbers_;
};

/// Follows a walkthrough to the letter, holding only the keys that it says to take.
class Follower {
public:
    Follower(const Dungeon& map, const Walkthrough& walk, const std::vector<std::string>& brought)
        : map_(map),
          walk_(walk),
          board_(map, brought, false),
          lying_(map.markers().begin(), map.markers().end()),
          trodden_(map.tiles().size()),
          past_(board_.start()) {
        for (const std::string& tag : brought) ++held_[tag];
    }

    std::string fault() {
        const std::vector<Point>& route = walk_.route;
        if (route.front() != map_.entrance() || route.back() != map_.exit()) return "wrong ends";
        if (walk_.length != std::ssize(route) - 1) return "wrong length";
        if (!says(Action::enter)) return "no first step";
        std::int64_t backtracking = 0;
        for (; at_ <= walk_.length; ++at_) {
            const Point tile = route[at_];
            if (std::string fault = at_ == 0 ? "" : step_fault(route[at_ - 1], tile);
                !fault.empty())
                return fault;
            backtracking += trodden_[index_of(map_, tile)] ? 1 : 0;
            trodden_[index_of(map_, tile)] = true;
            while (next_is(Action::take_key)) {
                const std::string& tag = walk_.steps[step_++].key;
                const auto key =
                    std::find_if(lying_.begin(), lying_.end(), [&](const Marker& each) {
                        return each.position == tile && each.kind == key_kind && each.tag == tag;
                    });
                if (key == lying_.end()) return "takes a key that is not there";
                lying_.erase(key);
                ++held_[tag];
            }
        }
        --at_;
        if (!says(Action::leave) || step_ != walk_.steps.size()) return "no last step";
        return backtracking == walk_.backtracking ? "" : "wrong backtracking";
    }

private:
    using Action = Walkthrough::Action;

    [[nodiscard]] bool next_is(Action action) const {
        return step_ < walk_.steps.size() && walk_.steps[step_].action == action &&
               walk_.steps[step_].distance == at_ &&
               walk_.steps[step_].position == walk_.route[at_];
    }
    bool says(Action action, const std::string& key = "") {
        return next_is(action) && walk_.steps[step_++].key == key;
    }

    std::string step_fault(Point from, Point tile) {
        const Point move = tile - from;
        if (!board_.passable(tile) || std::abs(move.x) + std::abs(move.y) != 1) return "not a step";
        if (!board_.has_the_way(from, move, past_)) return "goes against a one-way door";
        past_ = board_.arrive(tile, past_);
        const std::string& key = board_.needs(tile);
        const Door* door = board_.door(tile);
        if (door == nullptr) {
            if (key.empty()) return "";
            if (held_[key] == 0) return "crosses terrain without its key";
            const bool told =
                trodden_[index_of(map_, tile)] || *map_.terrain_at(from) == *map_.terrain_at(tile);
            return told || says(Action::cross_terrain, key) ? "" : "skips a crossing";
        }
        const int name = door->group.value_or(-1 - index_of(map_, tile));
        if (!board_.in_entrance_door(tile) && opened_.insert(name).second) {
            if (door->secret) return "uses a secret door";
            if (!key.empty() && held_[key] == 0) return "opens a door without its key";
            if (!key.empty() && !says(Action::open_door, key)) return "skips a door";
            if (key == small_key) --held_[key];
            if (door->latch && !says(Action::open_latch)) return "skips a latch";
        }
        const bool one_way = door->one_way && !door->latch;
        return !one_way || says(Action::pass_one_way) ? "" : "skips a one-way door";
    }

    const Dungeon& map_;
    const Walkthrough& walk_;
    Board board_;
    std::vector<Marker> lying_;
    std::vector<bool> trodden_;
    Board::Past past_;
    std::map<std::string, int> held_;
    std::set<int> opened_;
    std::size_t step_ = 0;
    std::int64_t at_ = 0;
};

/// Empty if the walkthrough obeys the rules and its figures are right.
inline std::string walkthrough_fault(const Dungeon& map, const Walkthrough& walk,
                                     const std::vector<std::string>& brought = {}) {
    return Follower(map, walk, brought).fault();
}

}  // namespace undercroft::test
