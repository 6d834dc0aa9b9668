#pragma once

#include <string>
#include <vector>

#include "undercroft/layouts/flow.hpp"

namespace undercroft::test {

/// A random tree on a lattice, with some more of its edges and diagonals, so it is planar. Its
/// rooms are "0", "1" and so on. `pick(low, high)` gives a number in that range.
template <class Pick>
Flow random_planar_flow(Pick pick, int most_rooms) {
    const int columns = pick(1, 4);
    const int rooms = pick(1, most_rooms);
    Flow flow{.rooms = {{"0"}}};
    for (int room = 1; room < rooms; ++room) {
        const std::string id = std::to_string(room);
        flow.rooms.push_back({id});
        std::vector<int> earlier;
        if (room % columns > 0) earlier.push_back(room - 1);
        if (room >= columns) earlier.push_back(room - columns);
        if (earlier.size() == 2) earlier.push_back(room - columns - 1);
        flow.links.push_back(
            {std::to_string(earlier[pick(0, static_cast<int>(earlier.size()) - 1)]), id});
        for (const int other : earlier) {
            if (pick(0, 7) == 0) flow.links.push_back({id, std::to_string(other)});
        }
    }
    return flow;
}

/// With any of the options. Many such flows are refused.
template <class Pick>
Flow random_flow(Pick pick) {
    Flow flow = random_planar_flow(pick, 10);
    for (FlowRoom& room : flow.rooms) {
        if (pick(0, 9) == 0) room.chance = 0.5;
        if (pick(0, 5) == 0) room.shape = static_cast<RoomShape>(pick(1, 6));
        if (pick(0, 9) == 0) room.min_size = pick(3, 14);
        if (pick(0, 9) == 0) room.role = pick(0, 1) == 0 ? "boss" : "treasure";
    }
    for (FlowLink& link : flow.links) {
        if (pick(0, 5) == 0) link.max_via = pick(0, 2);
        if (pick(0, 11) == 0) link.width = pick(1, 3);
        const int kind = pick(0, 19);
        link.secret = kind == 0;
        link.one_way = kind == 1;
        link.latch = kind == 2;
        if (kind < 3 || kind > 5) continue;
        link.lock = kind == 3 ? "small" : "key" + link.to;
        if (kind == 4) link.crossing = "chasm";
        flow.rooms[pick(0, std::stoi(link.from))].keys.push_back(link.lock);
    }
    FlowStyle& style = flow.style;
    style.min_room_size = pick(3, 7);
    style.max_room_size = style.min_room_size + pick(0, 6);
    if (pick(0, 2) == 0) style.corridor_width = pick(1, 3);
    if (pick(0, 3) == 0) style.door_width = pick(1, style.corridor_width);
    if (pick(0, 5) == 0) style.max_corridor = pick(1, 60);
    return flow;
}

}  // namespace undercroft::test
