#include "layouts/halls/growth.hpp"

namespace undercroft::detail::halls {
namespace {

/// A host tries each side choosily, then settling. The second round asks for so little that growth
/// never stops while there is open ground beyond a room.
constexpr int room_sides = 4;
constexpr int corridor_sides = 2;
constexpr int planting_tries = 64;

std::int64_t area_of(Point size) { return std::int64_t{size.x + 1} * (size.y + 1); }

}  // namespace

Growth::Growth(Draft& draft, Site& site, Random& random, Proposer& proposer)
    : draft_(draft), site_(site), random_(random), proposer_(proposer) {}

Task<> Growth::schedule(const std::vector<Drawing>& drawings, Share density) {
    std::size_t count = 0;
    for (const Drawing& drawing : drawings) {
        count += static_cast<std::size_t>(drawing.prefab->count);
    }
    due_.reserve(count);

    std::int64_t drawn_area = 0;
    for (const Drawing& drawing : drawings) {
        if (drawing.holds_entrance() || drawing.holds_exit()) continue;
        drawn_area += area_of(drawing.size) * drawing.prefab->count;
        co_await draft_.work.each(drawing.prefab->count, [this, &drawing](int /*copy*/) {
            due_.push_back(&drawing);
            std::swap(due_.back(), due_[random_.below(static_cast<int>(due_.size()))]);
        });
    }
    if (due_.empty()) co_return;
    // The last is due while there is still open ground: the more they need, the sooner.
    const int area = draft_.map.tiles().area();
    const std::int64_t spare = area / 10 + density.of(area / 2) - 3 * drawn_area;
    area_between_drawings_ = std::max<std::int64_t>(spare, 0) / std::ssize(due_);
    next_drawing_at_ = area_between_drawings_ * random_.below(16) / 16;
}

const Drawing* Growth::next_drawing() const {
    return built_area_ >= next_drawing_at_ ? unplaced() : nullptr;
}

bool Growth::has_spread() const {
    return spread_.rect->w * spread_.rect->h >= draft_.map.tiles().area() / 5;
}

FloorMask Growth::floor_of(const Plot& plot) {
    if (plot.drawing != nullptr) return {};
    draft_.work.charge(cost::lookup + cost::entry * plot.box.h);
    return plot.shape.floor(random_);
}

Task<> Growth::build(const Plot& plot, const FloorMask& floor, int tree, int depth) {
    if (plot.drawing != nullptr) {
        co_await site_.build_drawing(plot);
    } else {
        co_await site_.build_shape(plot.box, floor);
        built_area_ += area_of({plot.box.w, plot.box.h});
    }
    hosts_[tree].push_back(
        {.room = static_cast<int>(rooms_.size()), .first_side = random_.below(4)});
    rooms_.push_back({plot, tree, depth, depth > 0 ? 1 : 0});
    spread_.add(Point{plot.box.x - 1, plot.box.y - 1});
    spread_.add(Point{plot.box.right(), plot.box.bottom()});
    draft_.work.charge(4 * cost::record);
}

Task<std::optional<Point>> Growth::plant(const Drawing* drawing, std::optional<Point> stair,
                                         std::optional<Point> avoid) {
    const Rect inside = inflated(draft_.map.tiles().bounds(), -1);
    // Stairs are the same in every attempt, so their rooms must vary for doorways ever to line up.
    const bool off_center = random_.below(4) == 0;
    for (int tries = 0; tries < planting_tries; ++tries) {
        co_await draft_.work.spend(cost::trial);
        Plot plot = proposer_.pick_plot(drawing, std::min(tries / 4, ShapePicker::tightest));
        if (plot.box.w > inside.w || plot.box.h > inside.h) continue;
        const FloorMask floor = floor_of(plot);

        // The endpoint is at the room's middle if that works, and otherwise on any of its floor.
        const Point upright = drawing != nullptr ? drawing->size : Point{plot.box.w, plot.box.h};
        Point tile = drawing != nullptr ? *drawing->endpoint : plot.box.center();
        if (stair && (off_center || tries >= planting_tries / 4)) {
            tile.x = random_.below(upright.x);
            tile.y = random_.below(upright.y);
        }
        if (drawing != nullptr ? drawing->at(tile) != Ink::floor
                               : ((floor[tile.y] >> tile.x) & 1) == 0) {
            continue;
        }
        // A stair just inside the door would let the player skip the room.
        if (drawing != nullptr && tile != drawing->endpoint && tries < planting_tries * 3 / 4) {
            draft_.work.charge(std::ssize(drawing->ports));
            if (drawing->is_by_a_doorway(tile)) continue;
        }
        tile = plot.pose.place(tile, upright);
        plot.box.x = stair ? stair->x - tile.x : random_.between(1, inside.right() - plot.box.w);
        plot.box.y = stair ? stair->y - tile.y : random_.between(1, inside.bottom() - plot.box.h);
        tile = tile + Point{plot.box.x, plot.box.y};

        const int wanted_distance = (inside.w + inside.h) * (planting_tries - tries) / 128;
        if (avoid && (inflated(plot.box, 2).contains(*avoid) ||
                      (!stair && manhattan(tile, *avoid) < wanted_distance))) {
            continue;
        }
        if (!site_.fits(plot.box, inflated(plot.box, 1))) continue;
        hosts_.emplace_back();
        co_await build(plot, floor, static_cast<int>(hosts_.size()) - 1, 0);
        co_return tile;
    }
    co_return std::nullopt;
}

/// Far enough from both ends of the leg for a branch and its walls.
Port Growth::corridor_port(Rect leg, int side) {
    const int width = std::min(leg.w, leg.h);
    const int sign = side % 2 * 2 - 1;
    const int offset = random_.between(1 + (width - 1) / 2, std::max(leg.w, leg.h) - 2 - width / 2);
    return port_of(leg, leg.w > leg.h ? Point{0, sign} : Point{sign, 0}, offset);
}

std::optional<Proposal> Growth::try_host(Host& host) {
    const int tries = host.tries++;
    const int side = host.first_side + tries;
    const bool branches = host.leg.w > 0;
    const Plot& plot = rooms_[host.room].plot;
    Port port;
    if (branches) {
        port = corridor_port(host.leg, side);
    } else if (plot.drawing != nullptr) {
        const std::vector<Port>& ports = plot.drawing->ports;
        port = plot.placed(ports[random_.below(static_cast<int>(ports.size()))]);
    } else {
        port = proposer_.pick_port(plot, directions[side % 4]);
    }
    if (!site_.can_open(branches ? host.leg : plot.box, port)) return std::nullopt;

    const Fussiness fussiness =
        tries < (branches ? corridor_sides : room_sides) ? Fussiness::choosy : Fussiness::settling;
    if (const Drawing* drawing = next_drawing()) {
        // A drawing with one port is a dead end, so it must not take a room's last way on.
        const bool may_end = drawing->ports.size() > 1 || rooms_[host.room].links > 1;
        for (int i = 0; i < 4 && may_end; ++i) {
            draft_.work.charge(cost::trial);
            auto proposal = proposer_.sprout(port, branches, drawing, Fussiness::choosy);
            if (proposal) return proposal;
        }
    }
    return proposer_.sprout(port, branches, nullptr, fussiness);
}

Task<> Growth::grow(int tree, int count) {
    std::deque<Host>& hosts = hosts_[tree];
    std::optional<Proposal> proposal;
    const auto try_newest = [&] {
        Host& host = hosts.back();
        const bool is_room = host.leg.w == 0;
        if (host.tries == 2 * (is_room ? room_sides : corridor_sides) ||
            (is_room && rooms_[host.room].is_closed())) {
            hosts.pop_back();
            return cost::entry;
        }
        proposal = try_host(host);
        return cost::trial;
    };
    for (; count > 0; --count) {
        proposal.reset();
        co_await draft_.work.repeat_while([&] { return !proposal && !hosts.empty(); }, try_newest);
        if (!proposal) co_return;

        BuiltRoom& parent = rooms_[hosts.back().room];
        if (hosts.back().leg.w == 0) ++parent.links;
        if (proposal->plot.drawing != nullptr) {
            due_.pop_back();
            next_drawing_at_ += area_between_drawings_;
        }
        for (const Rect leg : proposal->link.legs) {
            if (leg.w == 0 || std::abs(leg.w - leg.h) < 2) continue;
            const int first_side = random_.below(2);
            hosts.push_back({static_cast<int>(rooms_.size()), leg, first_side});
        }
        const FloorMask floor = floor_of(proposal->plot);
        co_await build(proposal->plot, floor, tree, parent.depth + 1);
        site_.dig(proposal->link);

        // Now and then an earlier host goes first, which starts a side wing.
        const int back = random_.below(8);
        if (back < 3 && back + 2 <= std::ssize(hosts)) {
            std::swap(hosts.back(), hosts[hosts.size() - 2 - static_cast<std::size_t>(back)]);
        }
    }
}

}  // namespace undercroft::detail::halls
