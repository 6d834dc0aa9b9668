#pragma once

// Reads a map's rooms and passages in the plainest way, and compares them with a flow. It shares no
// code with the library.

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "support/oracle.hpp"

namespace undercroft::test {

/// A connected piece of ground outside the rooms.
struct Hallway {
    std::vector<Point> tiles;
    std::map<int, int> doorways;  // For each room that it meets, by how many tiles.
};

inline std::vector<Hallway> hallways_of(const Dungeon& map) {
    const std::vector<std::int32_t> rooms = map.room_grid();
    const auto is_open = [&](Point p) { return map.tiles()[index_of(map, p)] != Tile::wall; };
    std::vector<bool> seen(rooms.size());
    std::vector<Hallway> found;
    for (int first = 0; first < std::ssize(rooms); ++first) {
        const Point start{first % map.width(), first / map.width()};
        if (!is_open(start) || rooms[first] != no_room || seen[first]) continue;
        Hallway& hallway = found.emplace_back(Hallway{{start}, {}});
        seen[first] = true;
        for (std::size_t i = 0; i < hallway.tiles.size(); ++i) {
            for (const Point step : north_east_south_west) {
                const Point next = hallway.tiles[i] + step;
                const int index = index_of(map, next);
                if (!is_open(next) || seen[index]) continue;
                if (rooms[index] != no_room) {
                    ++hallway.doorways[rooms[index]];
                    continue;
                }
                seen[index] = true;
                hallway.tiles.push_back(next);
            }
        }
    }
    return found;
}

/// Whether the hallway has the link's barrier, and no other, where it enters room `to`.
inline bool is_barred_as(const Dungeon& map, const Hallway& hallway, int to, const FlowLink& link) {
    const std::vector<std::int32_t> rooms = map.room_grid();
    const std::vector<std::int32_t> ground = map.terrain_grid();
    const bool one_way = link.one_way || link.latch;
    const bool has_door = link.crossing.empty() && (one_way || link.secret || !link.lock.empty());
    int thresholds = 0;
    for (const Point tile : hallway.tiles) {
        const int index = index_of(map, tile);
        const Terrain terrain =
            map.tiles()[index] == Tile::obstacle ? map.terrains()[ground[index]] : Terrain{};
        if (terrain.name != link.crossing || (terrain.blocks && terrain.needs != link.lock))
            return false;
        const auto listed = std::ranges::find(map.doors(), tile, &Door::position);
        const Door door = listed == map.doors().end() ? Door{} : *listed;
        if (!door.secret && door.key.empty() && !door.one_way) continue;
        if (!has_door || door.secret != link.secret || door.key != link.lock ||
            door.latch != link.latch)
            return false;
        for (const Point step : north_east_south_west) {
            if (rooms[index_of(map, tile + step)] != to) continue;
            thresholds +=
                (door.one_way ? one_way && step_of(*door.one_way) == step : !one_way) ? 1 : 0;
        }
    }
    return thresholds == (has_door ? hallway.doorways.at(to) : 0);
}

/// Matches each link with a chain of hallways.
class FlowReader {
public:
    FlowReader(const Dungeon& map, const Flow& flow)
        : map_(map), flow_(flow), hallways_(hallways_of(map)), used_(hallways_.size()) {}

    /// The first way in which the map is not the flow; empty if it is.
    std::string difference() {
        for (int room = 0; room < std::ssize(map_.rooms()); ++room) {
            const std::string& node = map_.rooms()[room].node;
            if (!node.empty() && !rooms_.emplace(node, room).second) return "two rooms are " + node;
        }
        for (const Hallway& hallway : hallways_) {
            if (hallway.doorways.size() != 2) return "a hallway does not join two rooms";
        }
        for (const FlowRoom& room : flow_.rooms) {
            if (std::string fault = difference_in(room); !fault.empty()) return fault;
        }
        for (const FlowLink& link : flow_.links) {
            if (rooms_.contains(link.from) && rooms_.contains(link.to)) links_.push_back(&link);
            for (const auto& ends :
                 {std::pair{link.from, link.to}, std::pair{link.to, link.from}}) {
                const bool lost = rooms_.contains(ends.first) && !rooms_.contains(ends.second);
                if (lost && std::ranges::find(flow_.rooms, ends.second, &FlowRoom::id)->chance == 1)
                    return ends.second + " is missing";
            }
        }
        return match(0) ? "" : "the hallways are not the links";
    }

private:
    [[nodiscard]] std::string difference_in(const FlowRoom& wanted) const {
        if (!rooms_.contains(wanted.id)) return "";
        const int index = rooms_.at(wanted.id);
        const Room& room = map_.rooms()[index];
        if (wanted.role != "normal" && room.role != wanted.role)
            return wanted.id + " has another role";
        const auto sides = std::minmax({room.bounds.w, room.bounds.h});
        if (sides.first < wanted.min_size.value_or(0) ||
            sides.second > wanted.max_size.value_or(999)) {
            return wanted.id + " has another size";
        }
        const std::vector<std::int32_t> grid = map_.room_grid();
        std::multiset<std::string> keys(wanted.keys.begin(), wanted.keys.end());
        for (const Marker& marker : map_.markers()) {
            const auto key = keys.find(marker.tag);
            if (marker.kind == "key" && grid[index_of(map_, marker.position)] == index &&
                key != keys.end())
                keys.erase(key);
        }
        return keys.empty() ? "" : wanted.id + " lacks a key";
    }

    bool match(std::size_t link) {
        if (link == links_.size()) return std::ranges::count(used_, false) == 0;
        return follow(link, rooms_.at(links_[link]->from), 0);
    }

    bool follow(std::size_t index, int room, int via) {
        const FlowLink& link = *links_[index];
        const int width = link.width.value_or(flow_.style.door_width);
        for (std::size_t i = 0; i < hallways_.size(); ++i) {
            const std::map<int, int>& doorways = hallways_[i].doorways;
            if (used_[i] || !doorways.contains(room)) continue;
            const int next = doorways.begin()->first + doorways.rbegin()->first - room;
            if (doorways.at(room) != width || doorways.at(next) != width) continue;
            used_[i] = true;
            const std::string& node = map_.rooms()[next].node;
            if (node == link.to && via >= link.min_via &&
                is_barred_as(map_, hallways_[i], next, link) && match(index + 1))
                return true;
            if (node.empty() && via < link.max_via.value_or(link.min_via) &&
                is_barred_as(map_, hallways_[i], next, {}) && follow(index, next, via + 1))
                return true;
            used_[i] = false;
        }
        return false;
    }

    const Dungeon& map_;
    const Flow& flow_;
    std::vector<Hallway> hallways_;
    std::vector<bool> used_;
    std::map<std::string, int> rooms_;
    std::vector<const FlowLink*> links_;  // Those whose rooms are both there.
};

/// For a map that no pass has dug in or locked. Empty if it is exactly the flow.
inline std::string unlike_flow(const Dungeon& map, const Flow& flow) {
    const std::string fault = FlowReader(map, flow).difference();
    return fault.empty() ? fault : fault + sketch(map);
}

}  // namespace undercroft::test
