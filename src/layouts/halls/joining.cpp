#include "layouts/halls/joining.hpp"

namespace undercroft::detail::halls {
namespace {

constexpr int longest_joint = 40;             // Tiles.
constexpr std::size_t rooms_for_a_bend = 6;   // Of each tree.
constexpr std::size_t ports_for_a_bend = 12;  // Of each room.

std::vector<Port> ports_of(const BuiltRoom& room) {
    const Plot& plot = room.plot;
    std::vector<Port> ports;
    if (plot.drawing != nullptr) {
        for (const Port& port : plot.drawing->ports) ports.push_back(plot.placed(port));
        return ports;
    }
    for (const Point out : directions) {
        if (out == room.stair_side) continue;
        const Stretch stretch = plot.shape.doorways(out);
        for (int offset = stretch.first; offset <= stretch.last; ++offset) {
            ports.push_back(port_of(plot.box, out, offset, plot.shape.door_width));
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
                                const Port& port, int corridor_width) {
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

    const std::vector<Port> ports = ports_of(rooms[index]);
    draft.work.charge(2 * cost::trial + std::ssize(ports));
    const auto facing = std::find_if(ports.begin(), ports.end(), [&](const Port& other) {
        return other.mouth == hit - port.out && other.out == port.out * -1;
    });
    if (facing == ports.end() || !site.can_open(rooms[index].plot.box, *facing))
        return std::nullopt;

    Joint joint{{.from = port, .to = *facing}, index};
    const int length = gap - 2;
    if (length > 0)
        joint.link.route(facing->mouth, length < corridor_width ? port.width : corridor_width);
    if (!site.can_dig(joint.link)) return std::nullopt;
    joint.score = 8 * rooms[index].depth - gap;
    return joint;
}

struct Mooring {
    Port port;
    int room;
};

/// Some free ports of the tree's rooms that are nearest to `target`.
Task<std::vector<Mooring>> moorings_near(Work& work, const Site& site,
                                         const std::deque<BuiltRoom>& rooms, int tree,
                                         Point target) {
    std::vector<std::pair<int, int>> nearest;
    co_await work.each(static_cast<int>(rooms.size()), cost::lookup, [&](int index) {
        if (rooms[index].tree != tree || rooms[index].is_closed()) return;
        const std::pair entry{manhattan(rooms[index].plot.box.center(), target), index};
        nearest.insert(std::upper_bound(nearest.begin(), nearest.end(), entry), entry);
        if (nearest.size() > rooms_for_a_bend) nearest.pop_back();
    });
    std::vector<Mooring> moorings;
    for (const std::pair<int, int>& entry : nearest) {
        const BuiltRoom& room = rooms[entry.second];
        const std::vector<Port> ports = ports_of(room);
        const std::size_t count = std::min(ports.size(), ports_for_a_bend);
        for (std::size_t i = 0; i < count; ++i) {
            const Port& port = ports[(2 * i + 1) * ports.size() / (2 * count)];
            if (site.can_open(room.plot.box, port)) moorings.push_back({port, entry.second});
        }
        co_await work.spend(cost::lookup * std::ssize(ports));
    }
    co_return moorings;
}

/// The link between two ports that face each other or a common corner, at least `least` tiles away.
std::optional<Link> link_between(const Port& from, const Port& to, int width, int least) {
    const Point way = to.mouth - from.mouth;
    const int ahead = way.x * from.out.x + way.y * from.out.y;
    const int behind = -way.x * to.out.x - way.y * to.out.y;
    const bool is_straight = to.out == from.out * -1 && way == from.out * ahead;
    if (!is_straight && to.along() == from.along()) return {};
    if (std::min(ahead, behind) < least) return {};
    Link link{.from = from, .to = to};
    link.route(from.mouth + from.out * ahead, width);
    return link;
}

Task<std::optional<Joint>> find_long_joint(Work& work, const Site& site,
                                           const std::deque<BuiltRoom>& rooms, int width) {
    // The trees' first rooms are the first two.
    const Point exit_room = rooms[1].plot.box.center();
    const std::vector<Mooring> theirs = co_await moorings_near(work, site, rooms, 0, exit_room);
    if (theirs.empty()) co_return std::nullopt;
    const std::vector<Mooring> ours =
        co_await moorings_near(work, site, rooms, 1, theirs.front().port.mouth);
    std::optional<Joint> best;
    for (const Mooring& from : ours) {
        for (const Mooring& to : theirs) {
            co_await work.spend(cost::neighbours);
            const int score = -manhattan(from.port.mouth, to.port.mouth);
            if (best && score <= best->score) continue;
            const std::optional<Link> link = link_between(from.port, to.port, width, width + 2);
            if (link && site.can_dig(*link)) best = Joint{*link, to.room, from.room, score};
        }
    }
    co_return best;
}

/// All but its first port. A leg may cross the whole map, so it is dug in pieces.
Task<> dig_joint(Work& work, Site& site, const Link& link) {
    site.open(link.to);
    for (const Rect leg : link.legs) {
        for (int done = 0; done < std::max(leg.w, leg.h); done += word_bits) {
            site.hollow(leg.w > leg.h
                            ? Rect{leg.x + done, leg.y, std::min(word_bits, leg.w - done), leg.h}
                            : Rect{leg.x, leg.y + done, leg.w, std::min(word_bits, leg.h - done)});
            co_await work.spend(1);
        }
    }
}

}  // namespace

Task<bool> join_trees(Draft& draft, const Brief& brief, Site& site, std::deque<BuiltRoom>& rooms) {
    const int corridor_width = corridor_width_of(*brief.options);
    std::optional<Joint> best;
    for (int index = 0; index < std::ssize(rooms); ++index) {
        const BuiltRoom& room = rooms[index];
        co_await draft.work.spend(cost::entry);
        if (room.tree != 1 || room.is_closed()) continue;
        const std::vector<Port> ports = ports_of(room);
        co_await draft.work.each_of(ports, cost::lookup, [&](const Port& port) {
            if (!site.can_open(room.plot.box, port)) return;
            std::optional<Joint> joint = look_ahead(draft, site, rooms, port, corridor_width);
            if (!joint) return;
            joint->near_room = index;
            joint->score += 8 * room.depth;
            if (!best || joint->score > best->score) best = joint;
        });
    }
    if (!best && !brief.is_plain())
        best = co_await find_long_joint(draft.work, site, rooms, corridor_width);
    if (!best) co_return false;
    site.open(best->link.from);
    co_await dig_joint(draft.work, site, best->link);
    ++rooms[best->near_room].links;
    ++rooms[best->far_room].links;
    co_return true;
}

Task<bool> join_from_edge(Work& work, Site& site, std::deque<BuiltRoom>& rooms, const Port& from) {
    std::optional<Joint> best;
    for (int index = 0; index < std::ssize(rooms); ++index) {
        const BuiltRoom& room = rooms[index];
        const Rect box = room.plot.box;
        co_await work.spend(cost::entry);
        const int nearest = manhattan(box.center(), from.mouth) - (box.w + box.h) / 2 - 2;
        if (room.is_closed() || (best && -nearest <= best->score)) continue;
        const std::vector<Port> ports = ports_of(room);
        for (const Port& to : ports) {
            co_await work.spend(cost::lookup);
            const int score = -manhattan(from.mouth, to.mouth);
            if ((best && score <= best->score) || to.is_barred()) continue;
            const std::optional<Link> link = link_between(from, to, from.width, from.width);
            if (!link || score > -2 || !site.can_open(box, to) || !site.can_dig(*link)) continue;
            best = Joint{*link, index, index, score};
        }
    }
    if (!best) co_return false;
    co_await dig_joint(work, site, best->link);
    ++rooms[best->far_room].links;
    co_return true;
}

}  // namespace undercroft::detail::halls
