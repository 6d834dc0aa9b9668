#include "layouts/halls/joining.hpp"

namespace undercroft::detail::halls {
namespace {

constexpr int longest_joint = 40;  // Tiles.

std::vector<Port> ports_of(const Plot& plot) {
    std::vector<Port> ports;
    if (plot.drawing != nullptr) {
        for (const Port& port : plot.drawing->ports) ports.push_back(plot.placed(port));
        return ports;
    }
    for (const Point out : directions) {
        const Stretch stretch = plot.shape.doorways(out);
        for (int offset = stretch.first; offset <= stretch.last; ++offset) {
            ports.push_back(port_of(plot.box, out, offset));
        }
    }
    return ports;
}

struct Joint {
    Link link;
    int far_room = 0;
    int near_room = 0;
    int score = 0;
};

/// The link from this port to the room of tree 0 that it faces, if there is one to dig.
std::optional<Joint> look_ahead(Draft& draft, const Site& site, const std::deque<BuiltRoom>& rooms,
                                Port port, int corridor_width) {
    const Rect bounds = draft.map.tiles().bounds();
    Point hit = port.mouth + port.out;
    int gap = 1;
    for (; gap <= longest_joint && bounds.contains(hit) && !site.is_taken(hit); ++gap) {
        hit = hit + port.out;
    }
    draft.work.charge(gap);
    if (!bounds.contains(hit) || !site.is_taken(hit)) return std::nullopt;
    const int index = draft.map.room_grid()[hit];
    if (index == no_room || rooms[index].tree != 0 || rooms[index].is_closed()) return std::nullopt;

    const std::vector<Port> ports = ports_of(rooms[index].plot);
    draft.work.charge(2 * cost::trial + std::ssize(ports));
    const auto facing = std::find_if(ports.begin(), ports.end(), [&](const Port& other) {
        return other.mouth == hit - port.out && other.out == port.out * -1;
    });
    if (facing == ports.end() || !site.can_open(rooms[index].plot.box, *facing))
        return std::nullopt;

    Joint joint{{.from = port, .to = *facing}, index};
    const int length = gap - 2;
    if (length > 0) joint.link.route(facing->mouth, length < corridor_width ? 1 : corridor_width);
    if (!site.can_dig(joint.link)) return std::nullopt;
    joint.score = 8 * rooms[index].depth - gap;
    return joint;
}

}  // namespace

Task<bool> join_trees(Draft& draft, Site& site, std::deque<BuiltRoom>& rooms, int corridor_width) {
    std::optional<Joint> best;
    for (int index = 0; index < std::ssize(rooms); ++index) {
        const BuiltRoom& room = rooms[index];
        co_await draft.work.spend(cost::entry);
        if (room.tree != 1 || room.is_closed()) continue;
        const std::vector<Port> ports = ports_of(room.plot);
        co_await draft.work.each_of(ports, cost::lookup, [&](const Port& port) {
            if (!site.can_open(room.plot.box, port)) return;
            std::optional<Joint> joint = look_ahead(draft, site, rooms, port, corridor_width);
            if (!joint) return;
            joint->near_room = index;
            joint->score += 8 * room.depth;
            if (!best || joint->score > best->score) best = joint;
        });
    }
    if (!best) co_return false;
    site.dig(best->link);
    ++rooms[best->near_room].links;
    ++rooms[best->far_room].links;
    co_return true;
}

}  // namespace undercroft::detail::halls
