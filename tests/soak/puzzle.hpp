#pragma once

// Judges locks and keys on a map of any size. It shares no code with the library's checker.

#include <bit>
#include <set>
#include <string>
#include <vector>

#include "support/oracle.hpp"

namespace undercroft::test {

class Puzzle {
public:
    /// The map has both endpoints, and at most 32 doors that take a small key.
    explicit Puzzle(const Dungeon& map) : map_(map), place_of_(map.tiles().size(), -1) {
        for (const Door& door : map.doors()) {
            if (!door.secret && door.key.empty()) continue;
            place_of_[index_of(map, door.position)] = static_cast<int>(places_.size());
            places_.push_back({&door, door.key == small_key ? 1U << small_doors_++ : 0});
            if (!door.key.empty() && door.key != small_key) colours_.insert(door.key);
        }
        for (const Point tile : walkable_tiles(map)) {
            if (place_at(tile) < 0) fill_area(tile);
        }
        for (int gate = 0; places_[gate].door != nullptr; ++gate) link(gate);
        for (const Marker& marker : map.markers()) {
            if (marker.kind != key_kind) continue;
            places_[place_at(marker.position)].keys.push_back(marker.tag);
            ++keys_;
        }
    }

    /// Empty if the map has exactly these locks, each is needed, and no way of playing loses.
    [[nodiscard]] std::string fault(int colours, int small) const {
        if (std::ssize(colours_) != colours || small_doors_ != small)
            return "wrong number of locks";
        if (keys_ != colours + small) return "wrong number of keys";
        for (const std::string& colour : colours_) {
            if (roam(~0U, true, colour).exit) return "the " + colour + " key is not needed";
        }
        if (small > 0 && roam(0, true).exit) return "no small key is needed";
        const std::string plain = every_order_fault(false);
        return plain.empty() ? every_order_fault(true) : plain;
    }

private:
    /// A locked or secret door, or an area between such doors.
    struct Place {
        const Door* door = nullptr;
        unsigned small_bit = 0;
        std::vector<int> neighbours{};
        std::vector<std::string> keys{};
    };

    struct Roamed {
        bool exit = false;
        std::multiset<std::string> keys;
        unsigned small_doors_met = 0;
    };

    [[nodiscard]] int place_at(Point tile) const { return place_of_[index_of(map_, tile)]; }

    void fill_area(Point start) {
        for (std::vector<Point> pending{start}; !pending.empty();) {
            const Point tile = pending.back();
            pending.pop_back();
            if (!walkable(map_, tile) || place_at(tile) >= 0) continue;
            place_of_[index_of(map_, tile)] = static_cast<int>(places_.size());
            for (const Point step : north_east_south_west) pending.push_back(tile + step);
        }
        places_.emplace_back();
    }

    void link(int gate) {
        for (const Point step : north_east_south_west) {
            const Point side = places_[gate].door->position + step;
            if (!walkable(map_, side)) continue;
            places_[gate].neighbours.push_back(place_at(side));
            places_[place_at(side)].neighbours.push_back(gate);
        }
    }

    /// Goes everywhere that needs no further small key.
    [[nodiscard]] Roamed roam(unsigned opened, bool secrets,
                              const std::string& withheld = "") const {
        Roamed roamed;
        std::vector<bool> entered(places_.size());
        std::vector<int> before{place_at(map_.entrance().value())};
        for (std::size_t i = 0; i < before.size(); ++i) {
            const Place& place = places_[before[i]];
            if (entered[before[i]] || (place.door != nullptr && place.door->secret && !secrets))
                continue;
            roamed.small_doors_met |= place.small_bit;
            if (place.door != nullptr && !place.door->key.empty()) {
                const std::string& key = place.door->key;
                const bool opens = key == small_key ? (opened & place.small_bit) != 0
                                                    : key != withheld && roamed.keys.contains(key);
                if (!opens) continue;
            }
            entered[before[i]] = true;
            before.insert(before.end(), place.neighbours.begin(), place.neighbours.end());
            roamed.keys.insert(place.keys.begin(), place.keys.end());
            if (!place.keys.empty()) i = 0;  // Try every door again.
        }
        roamed.exit = entered[place_at(map_.exit().value())];
        return roamed;
    }

    [[nodiscard]] std::string every_order_fault(bool secrets) const {
        bool all_keys = false;
        // A set's supersets sort after it, so they can be added while it is walked.
        std::set<unsigned> states{0};
        for (const unsigned opened : states) {
            const Roamed roamed = roam(opened, secrets);
            all_keys = all_keys || std::ssize(roamed.keys) == keys_;
            const auto held = static_cast<int>(roamed.keys.count(std::string(small_key)));
            const unsigned choices =
                held > std::popcount(opened) ? roamed.small_doors_met & ~opened : 0;
            if (choices == 0 && !roamed.exit) return "the player can be stranded";
            for (int door = 0; door < small_doors_; ++door) {
                if ((choices >> door & 1) != 0) states.insert(opened | 1U << door);
            }
        }
        return all_keys ? "" : "a key is out of reach";
    }

    const Dungeon& map_;
    std::vector<int> place_of_;
    std::vector<Place> places_;  // Doors first.
    std::set<std::string> colours_;
    int small_doors_ = 0;
    int keys_ = 0;
};

}  // namespace undercroft::test
