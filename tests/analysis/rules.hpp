#pragma once

// The rules of play, a step at a time, as the manual words them. They share no code with the
// library, and the checker's oracles are built on them.

#include <algorithm>
#include <bitset>
#include <map>
#include <optional>
#include <queue>
#include <string>
#include <vector>

#include "support/oracle.hpp"

namespace undercroft::test {

class Board {
public:
    /// A bit for each key taken, and for each door passed that remembers it.
    using Past = std::bitset<512>;

    /// Unless it `remembers_secrets`, passing a secret door leaves no trace.
    explicit Board(const Dungeon& map, const std::vector<std::string>& brought = {},
                   bool remembers_secrets = true)
        : map_(map), squares_(map.tiles().size()) {
        const std::vector<std::int32_t> terrain = map.terrain_grid();
        for (std::size_t i = 0; i < squares_.size(); ++i) {
            Square& square = squares_[i];
            if (!terrain.empty() && terrain[i] != no_terrain) {
                square.needs = map.terrains()[terrain[i]].needs;
            }
            square.passable = is_walkable(map.tiles()[i]) || !square.needs.empty();
        }
        for (const Prop& prop : map.props()) {
            for (int i = 0; prop.blocks && i < prop.bounds.w * prop.bounds.h; ++i) {
                const Point tile{prop.bounds.x + i % prop.bounds.w,
                                 prop.bounds.y + i / prop.bounds.w};
                squares_[index_of(map, tile)] = {};
            }
        }
        for (const Door& door : map.doors()) add_door(door, remembers_secrets);
        for (const Marker& marker : map.markers()) {
            if (marker.kind != key_kind) continue;
            squares_[index_of(map, marker.position)].keys.push_back(bits_);
            keys_[marker.tag].set(bits_++);
        }
        for (const std::string& tag : brought) ++brought_[tag];
    }

    [[nodiscard]] bool passable(Point tile) const {
        return Rect{0, 0, map_.width(), map_.height()}.contains(tile) && at(tile).passable;
    }
    /// Null if the tile has none.
    [[nodiscard]] const Door* door(Point tile) const { return at(tile).door; }
    /// The tag of the key that its door or terrain needs.
    [[nodiscard]] const std::string& needs(Point tile) const { return at(tile).needs; }
    [[nodiscard]] bool has_key(Point tile) const { return !at(tile).keys.empty(); }
    [[nodiscard]] bool in_entrance_door(Point tile) const {
        const Door* first = door(map_.entrance().value());
        return first != nullptr && door(tile) != nullptr &&
               (first == door(tile) || (first->group && first->group == door(tile)->group));
    }
    /// Whether the tile's door has been passed, if it remembers.
    [[nodiscard]] bool has_passed(Point tile, const Past& past) const {
        return in_entrance_door(tile) || (at(tile).bit >= 0 && past[at(tile).bit]);
    }
    [[nodiscard]] bool is_unfound_secret(Point tile, const Past& past) const {
        return door(tile) != nullptr && door(tile)->secret && !has_passed(tile, past);
    }
    [[nodiscard]] const Past& small_doors() const { return small_doors_; }

    /// The keys that fit a door or a terrain.
    [[nodiscard]] Past fitting_keys() const {
        Past fitting;
        for (const Square& square : squares_) {
            if (!square.needs.empty()) fitting |= keys_with(square.needs);
        }
        return fitting;
    }

    [[nodiscard]] Past start() const { return arrive(map_.entrance().value(), {}); }

    /// Nothing if it is not allowed. It finds any secret door.
    [[nodiscard]] std::optional<Past> step(Point from, Point step, const Past& past) const {
        const Point to = from + step;
        if (!passable(to) || !has_the_way(from, step, past)) return std::nullopt;
        const bool locked = !needs(to).empty() && !has_passed(to, past);
        if (locked && keys_held(needs(to), past) == 0) return std::nullopt;
        return arrive(to, past);
    }

    /// Whether the one-way doors on both tiles allow the step.
    [[nodiscard]] bool has_the_way(Point from, Point step, const Past& past) const {
        const auto allows = [&](Point tile) {
            const Door* here = door(tile);
            return here == nullptr || !here->one_way || step_of(here->one_way.value()) == step ||
                   (here->latch && has_passed(tile, past));
        };
        return allows(from) && allows(from + step);
    }

    [[nodiscard]] Past arrive(Point tile, Past past) const {
        for (const int key : at(tile).keys) past.set(key);
        if (at(tile).bit >= 0 && !in_entrance_door(tile)) past.set(at(tile).bit);
        return past;
    }

    /// Row by row, the fewest steps from the entrance for a player with every key, or -1.
    [[nodiscard]] std::vector<int> distances() const {
        std::vector<int> steps(squares_.size(), -1);
        std::queue<Point> queue({map_.entrance().value()});
        steps[index_of(map_, queue.front())] = 0;
        for (; !queue.empty(); queue.pop()) {
            const Point from = queue.front();
            for (const Point step : north_east_south_west) {
                const Point to = from + step;
                if (!passable(to) || steps[index_of(map_, to)] >= 0) continue;
                if (!has_the_way(from, step, arrive(from, {}))) continue;
                steps[index_of(map_, to)] = steps[index_of(map_, from)] + 1;
                queue.push(to);
            }
        }
        return steps;
    }

private:
    struct Square {
        bool passable = false;
        const Door* door = nullptr;
        std::string needs{};
        int bit = -1;
        std::vector<int> keys{};
    };

    [[nodiscard]] const Square& at(Point tile) const { return squares_[index_of(map_, tile)]; }

    void add_door(const Door& door, bool remembers_secrets) {
        Square& square = squares_[index_of(map_, door.position)];
        square.door = &door;
        square.needs = door.key;
        if (door.key != small_key && !door.latch && !(door.secret && remembers_secrets)) return;
        square.bit =
            door.group ? bit_of_group_.try_emplace(*door.group, bits_).first->second : bits_;
        bits_ = std::max(bits_, square.bit + 1);
        if (door.key == small_key) small_doors_.set(square.bit);
    }

    [[nodiscard]] Past keys_with(const std::string& tag) const {
        return keys_.contains(tag) ? keys_.at(tag) : Past{};
    }

    [[nodiscard]] std::size_t keys_held(const std::string& tag, const Past& past) const {
        const std::size_t taken =
            (past & keys_with(tag)).count() + (brought_.contains(tag) ? brought_.at(tag) : 0);
        return tag == small_key ? taken - (past & small_doors_).count() : taken;
    }

    const Dungeon& map_;
    std::vector<Square> squares_;
    std::map<std::string, Past> keys_;
    std::map<std::string, std::size_t> brought_;
    std::map<int, int> bit_of_group_;
    Past small_doors_;
    int bits_ = 0;
};

inline bool has_one_way_door(const Dungeon& map) {
    return std::any_of(map.doors().begin(), map.doors().end(),
                       [](const Door& door) { return door.one_way && !door.latch; });
}

}  // namespace undercroft::test
