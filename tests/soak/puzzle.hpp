#pragma once

// Judges locks, keys and one-way doors on a map of any size. It shares no code with the library's
// checker.

#include <algorithm>
#include <random>
#include <set>
#include <string>
#include <unordered_set>
#include <vector>

#include "analysis/rules.hpp"

namespace undercroft::test {

class Puzzle {
public:
    /// The map has both endpoints. The player starts with the keys that are `brought`.
    explicit Puzzle(const Dungeon& map, const std::vector<std::string>& brought = {})
        : map_(map), board_(map, brought, false), place_of_(map.tiles().size(), -1) {
        std::vector<Point> special;
        for (int i = 0; i < std::ssize(place_of_); ++i) {
            const Point tile{i % map.width(), i / map.width()};
            if (!board_.passable(tile) || place_at(tile) >= 0) continue;
            if (is_plain(tile)) {
                fill_area(tile);
            } else {
                place_of_[i] = static_cast<int>(places_.size());
                special.push_back(tile);
            }
            places_.emplace_back();
        }
        for (const Point tile : special) link(tile);
    }

    /// Empty if the map has exactly these locks, each is needed, and no way of playing loses.
    /// `key_surplus` is the keys for later floors, less those that were brought.
    [[nodiscard]] std::string fault(int unique, int small, int key_surplus = 0) const {
        if (std::ssize(unique_tags_) != unique ||
            static_cast<int>(board_.small_doors().count()) != small) {
            return "wrong number of locks";
        }
        const auto is_key = [](const Marker& marker) { return marker.kind == key_kind; };
        if (std::count_if(map_.markers().begin(), map_.markers().end(), is_key) !=
            unique + small + key_surplus) {
            return "wrong number of keys";
        }
        for (const std::string& tag : unique_tags_) {
            if (roam(board_.small_doors(), true, tag).exit)
                return "the " + tag + " key is not needed";
        }
        if (small > 0 && roam({}, true).exit) return "no small key is needed";
        return play_fault();
    }

    /// Whether the exit is out of reach without such keys, even through secret doors.
    [[nodiscard]] bool needs(const std::string& tag) const {
        return !roam(tag == small_key ? Past{} : board_.small_doors(), true, tag).exit;
    }

    /// Empty if every key can be had and no way of playing loses.
    [[nodiscard]] std::string play_fault() const {
        for (const bool secrets : {false, true}) {
            if (std::string fault = every_order_fault(secrets); !fault.empty()) return fault;
            if (has_one_way_door(map_) && strands_a_wanderer(secrets)) return stranded;
        }
        return "";
    }

private:
    using Past = Board::Past;
    static constexpr const char* stranded = "the player can be stranded";

    /// A step from one place to another. A place is an area of plain floor, or one other tile.
    struct Move {
        Point from;
        Point step;
        [[nodiscard]] Point to() const { return from + step; }
    };

    struct Roamed {
        bool exit = false;
        Past past{};
        std::vector<Past> choices{};  // Each is the bit of a small-key door that can be opened.
    };

    [[nodiscard]] int place_at(Point tile) const { return place_of_[index_of(map_, tile)]; }

    [[nodiscard]] bool is_plain(Point tile) const {
        const Door* door = board_.door(tile);
        return board_.needs(tile).empty() && !board_.has_key(tile) &&
               (door == nullptr || (!door->secret && !door->one_way));
    }

    void fill_area(Point start) {
        for (std::vector<Point> pending{start}; !pending.empty();) {
            const Point tile = pending.back();
            pending.pop_back();
            if (!board_.passable(tile) || place_at(tile) >= 0 || !is_plain(tile)) continue;
            place_of_[index_of(map_, tile)] = static_cast<int>(places_.size());
            for (const Point step : north_east_south_west) pending.push_back(tile + step);
        }
    }

    void link(Point tile) {
        const std::string& tag = board_.needs(tile);
        if (!tag.empty() && tag != small_key) unique_tags_.insert(tag);
        for (const Point step : north_east_south_west) {
            const Point side = tile + step;
            if (!board_.passable(side)) continue;
            places_[place_at(tile)].push_back({tile, step});
            if (is_plain(side)) places_[place_at(side)].push_back({side, step * -1});
        }
    }

    [[nodiscard]] std::optional<Past> make(Move move, const Past& past, bool secrets) const {
        if (!secrets && board_.is_unfound_secret(move.to(), past)) return std::nullopt;
        return board_.step(move.from, move.step, past);
    }

    /// Goes everywhere that needs no further small key, as if no one-way door kept it from coming
    /// back. So a fault that it finds is real, though it may miss one.
    [[nodiscard]] Roamed roam(const Past& opened, bool secrets,
                              const std::string& withheld = "") const {
        Roamed roamed{.past = board_.start() | opened};
        std::vector<bool> entered(places_.size());
        entered[place_at(map_.entrance().value())] = true;
        std::vector<Move> pending = places_[place_at(map_.entrance().value())];
        std::vector<Move> refused;
        std::vector<Move> at_small_doors;
        while (!pending.empty()) {
            const Move move = pending.back();
            pending.pop_back();
            const std::string& tag = board_.needs(move.to());
            if (entered[place_at(move.to())] || (!tag.empty() && tag == withheld)) continue;
            if (tag == small_key && !board_.has_passed(move.to(), roamed.past)) {
                at_small_doors.push_back(move);
                continue;
            }
            const std::optional<Past> next = make(move, roamed.past, secrets);
            if (!next) {
                if (secrets || !board_.is_unfound_secret(move.to(), {})) refused.push_back(move);
                continue;
            }
            entered[place_at(move.to())] = true;
            const std::vector<Move>& onward = places_[place_at(move.to())];
            pending.insert(pending.end(), onward.begin(), onward.end());
            if (*next == roamed.past) continue;
            roamed.past = *next;
            pending.insert(pending.end(), refused.begin(), refused.end());
            refused.clear();
        }
        roamed.exit = entered[place_at(map_.exit().value())];
        for (const Move move : withheld.empty() ? at_small_doors : std::vector<Move>{}) {
            const std::optional<Past> next = make(move, roamed.past, secrets);
            if (next) roamed.choices.push_back(*next & board_.small_doors());
        }
        return roamed;
    }

    [[nodiscard]] std::string every_order_fault(bool secrets) const {
        Past keys_left = board_.fitting_keys();
        std::unordered_set<Past> known{Past{}};
        for (std::vector<Past> pending{Past{}}; !pending.empty();) {
            const Roamed roamed = roam(pending.back(), secrets);
            pending.pop_back();
            keys_left &= ~roamed.past;
            if (roamed.choices.empty() && !roamed.exit) return stranded;
            for (const Past& opened : roamed.choices) {
                if (known.insert(opened).second) pending.push_back(opened);
            }
        }
        return keys_left.none() ? "" : "a key is out of reach";
    }

    /// Depth first. It skips a state if it has been in that place with as much, and as little
    /// spent.
    [[nodiscard]] bool can_finish(int start, const Past& start_past, bool secrets) const {
        std::vector<std::vector<Past>> seen(places_.size());
        for (std::vector<std::pair<int, Past>> pending{{start, start_past}}; !pending.empty();) {
            const int place = pending.back().first;
            const Past past = pending.back().second;
            pending.pop_back();
            if (place == place_at(map_.exit().value())) return true;
            const auto covers = [&](const Past& other) {
                return (past & ~other).none() && ((past ^ other) & board_.small_doors()).none();
            };
            if (std::any_of(seen[place].rbegin(), seen[place].rend(), covers)) continue;
            seen[place].push_back(past);
            for (const Move move : places_[place]) {
                const std::optional<Past> next = make(move, past, secrets);
                if (next) pending.emplace_back(place_at(move.to()), *next);
            }
        }
        return false;
    }

    /// There are too many games to try them all, so players wander at random. A lost game stays
    /// lost, so it is enough to ask where each ends.
    [[nodiscard]] bool strands_a_wanderer(bool secrets) const {
        std::mt19937 random(1);
        for (int wanderer = 0; wanderer < 40; ++wanderer) {
            int place = place_at(map_.entrance().value());
            Past past = board_.start();
            for (auto steps = random() % (40 * places_.size()); steps > 0; --steps) {
                if (places_[place].empty()) break;
                const Move move = places_[place][random() % places_[place].size()];
                const std::optional<Past> next = make(move, past, secrets);
                if (!next) continue;
                place = place_at(move.to());
                past = *next;
            }
            if (!can_finish(place, past, secrets)) return true;
        }
        return false;
    }

    const Dungeon& map_;
    Board board_;
    std::vector<int> place_of_;
    std::vector<std::vector<Move>> places_;
    std::set<std::string> unique_tags_;
};

}  // namespace undercroft::test
