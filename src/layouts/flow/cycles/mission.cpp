#include "layouts/flow/cycles/mission.hpp"

#include <algorithm>
#include <utility>

namespace undercroft::detail::cycles {
namespace {

/// A role's own pool comes first. Sizes would keep a room from being drawn by weight.
void suit_to_role(FlowRoom& room, Role role, const FlowStyle& style) {
    const auto in_pool = [&room](const Prefab& prefab) { return prefab.pool == room.role; };
    const int third = (style.max_room_size - style.min_room_size) / 3;
    if (std::any_of(style.prefabs.begin(), style.prefabs.end(), in_pool)) {
        room.pool = room.role;
    } else if (!style.prefabs.empty()) {
        return;
    } else if (role == Role::hub || role == Role::exit) {
        room.min_size = style.max_room_size - third;
    } else if (role == Role::reward || role == Role::rest) {
        room.max_size = style.min_room_size + third;
    }
}

}  // namespace

int Mission::add_room(Role role, std::string_view key) {
    rooms.push_back({role, key});
    return size() - 1;
}

void Mission::add(const Link& link) {
    links.push_back(link);
    ++rooms[link.from].links;
    ++rooms[link.to].links;
}

Mission::Link Mission::take(std::size_t link) {
    const Link taken = links[link];
    links.erase(links.begin() + static_cast<std::ptrdiff_t>(link));
    --rooms[taken.from].links;
    --rooms[taken.to].links;
    return taken;
}

int Mission::depth_past_exit() const {
    std::vector<int> depths(rooms.size(), size());
    depths[start] = 0;
    int past = 0;
    for (const bool both_ways : {false, true}) {
        const auto relax = [&depths](int from, int to) {
            return std::exchange(depths[to], std::min(depths[to], depths[from] + 1)) >
                   depths[from] + 1;
        };
        for (bool changed = true; changed;) {
            changed = false;
            for (const Link& link : links) {
                changed |= relax(link.from, link.to);
                if (both_ways || !link.one_way) changed |= relax(link.to, link.from);
            }
        }
        past = std::max(past, *std::max_element(depths.begin(), depths.end()) - depths[exit]);
    }
    return past;
}

Flow Mission::to_flow(const FlowStyle& style) const {
    Flow flow;
    flow.rooms.reserve(rooms.size());
    flow.links.reserve(links.size());
    std::array<int, role_names.size()> named{};
    for (const Room& room : rooms) {
        const auto role = static_cast<std::size_t>(room.role);
        FlowRoom& added = flow.rooms.emplace_back();
        added.role = role_names[role];
        added.id = added.role;
        if (room.role != Role::start && room.role != Role::exit)
            added.id += std::to_string(++named[role]);
        if (!room.key.empty()) added.keys.emplace_back(room.key);
        suit_to_role(added, room.role, style);
    }
    for (const Link& link : links) {
        flow.links.push_back({.from = flow.rooms[link.from].id,
                              .to = flow.rooms[link.to].id,
                              .lock = std::string(link.lock),
                              .secret = link.secret,
                              .one_way = link.one_way,
                              .latch = link.latch,
                              .crossing = link.crossing ? "chasm" : ""});
    }
    return flow;
}

}  // namespace undercroft::detail::cycles
