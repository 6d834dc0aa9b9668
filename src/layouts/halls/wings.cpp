// The part of `Growth` that keeps it symmetric.

#include "layouts/halls/growth.hpp"

namespace undercroft::detail::halls {
namespace {

/// The room's own port at the same place as `port`, if it has one.
std::optional<Port> own_port(const BuiltRoom& room, const Port& port) {
    const Plot& plot = room.plot;
    if (plot.drawing == nullptr) {
        const Stretch side = plot.shape.doorways(port.out);
        const int offset = port.out.y != 0 ? port.mouth.x - plot.box.x : port.mouth.y - plot.box.y;
        if (offset < side.first || offset > side.last || port.out == room.stair_side) return {};
        return port;
    }
    for (const Port& each : plot.drawing->ports) {
        const Port placed = plot.placed(each);
        if (placed.mouth == port.mouth && placed.out == port.out) return placed;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Growth::Shoot> Growth::image_of(const Shoot& shoot, Reflection mirror,
                                              Host host) const {
    draft_.work.charge(2 * cost::trial);
    std::optional<Proposal> image = mirror(shoot.proposal);
    if (!image || spare_rooms() <= 0) return std::nullopt;
    const Drawing* drawing = image->plot.drawing;
    if (drawing != nullptr && !deck_.allows(*drawing)) return std::nullopt;

    Link& link = image->link;
    const BuiltRoom& room = rooms_[host.room];
    if (host.is_room()) {
        if (room.plot.drawing != nullptr) draft_.work.charge(std::ssize(room.plot.drawing->ports));
        const std::optional<Port> port = own_port(room, link.from);
        if (!port || room.is_closed()) return std::nullopt;
        link.from = *port;
    }
    const Rect box = image->plot.box;
    const bool fits = site_.fits(box, inflated(box, 1)) && site_.can_dig(link) &&
                      site_.can_open(host.is_room() ? room.plot.box : host.leg, link.from);
    if (!fits || !are_apart(shoot.proposal, *image)) return std::nullopt;
    return Shoot{*image, host, true};
}

std::optional<Growth::Shoot> Growth::twin_image(const Shoot& shoot) const {
    const BuiltRoom& room = rooms_[shoot.host.room];
    if (room.twin == no_room) return std::nullopt;
    Host host = shoot.host;
    host.room = room.twin;
    if (!host.is_room()) host.leg = room.mirror(host.leg);
    return image_of(shoot, room.mirror, host);
}

std::optional<Growth::Shoot> Growth::axis_image(const Shoot& shoot) const {
    const BuiltRoom& room = rooms_[shoot.host.room];
    const Point out = shoot.proposal.link.from.out;
    const bool is_wing = !shoot.host.is_room() || out.x * room.axis.x + out.y * room.axis.y == 0;
    if (!is_wing) return std::nullopt;
    const Rect box = shoot.host.is_room() ? room.plot.box : shoot.host.leg;
    return image_of(shoot, Reflection::across(box, out), shoot.host);
}

bool Growth::keeps_balance(const Shoot& shoot, Fussiness fussiness) const {
    const BuiltRoom& room = rooms_[shoot.host.room];
    const Plot& plot = shoot.proposal.plot;
    const bool is_ahead = shoot.host.is_room() && shoot.proposal.link.from.out == room.axis;
    const bool is_settling = fussiness == Fussiness::settling;
    if (is_ahead && room.twin == no_room) return is_settling || plot.shape.is_regular();
    if (spare_rooms() > 1 && (twin_image(shoot) || axis_image(shoot))) return true;
    const bool is_unique = plot.drawing != nullptr &&
                           (!plot.drawing->prefab->mirror || !deck_.allows(*plot.drawing, 2));
    // Where a depth puts the axis off the middle, one twin has more space than the other.
    return is_settling && ((is_ahead && draft_.stairs) || is_eager_ || is_unique);
}

Task<bool> Growth::extend_axis() {
    constexpr int tries_for_a_room = 12;
    const FloorMask none{};
    for (int tries = 0; tries < tries_for_a_room && !rooms_.back().is_closed(); ++tries) {
        Host host{.room = static_cast<int>(rooms_.size()) - 1,
                  .first_side = side_facing(heading_),
                  .balanced = true};
        const std::optional<Proposal> proposal = try_host(host, rooms_[host.room]);
        co_await draft_.work.spend(cost::trial);
        if (!proposal) continue;
        const Shoot shoot{*proposal, host};
        co_await attach(shoot, none);
        co_return true;
    }
    co_return false;
}

Task<std::optional<Point>> Growth::grow_axis(const Drawing* last) {
    const Rect map = draft_.map.tiles().bounds();
    const Rect window = window_;
    if (last != nullptr) {
        const int kept_free = std::max(last->size.x, last->size.y) + 2;
        const Point shift = heading_ * -kept_free;
        const Point low{std::max(window.x, shift.x), std::max(window.y, shift.y)};
        window_ = {low.x, low.y, std::min(window.right(), map.w + shift.x) - low.x,
                   std::min(window.bottom(), map.h + shift.y) - low.y};
    }
    // Most rooms are left for the wings.
    for (bool grew = true; grew && 4 * std::ssize(rooms_) < most_rooms_ && !is_complete();) {
        grew = co_await extend_axis();
    }
    std::optional<Point> stair;
    if (last != nullptr) {
        window_ = map;
        last_ = last;
        const bool fits = co_await extend_axis();
        last_ = nullptr;
        if (fits) {
            stair = rooms_.back().plot.placed(*last->endpoint);
            reserved_ = 0;
        }
    }
    window_ = window;
    co_return stair;
}

Task<> Growth::attach_images(const Shoot& shoot, const FloorMask& floor) {
    const Rect box = shoot.proposal.plot.box;
    const auto mirrored = [&](Reflection mirror, const FloorMask& original) {
        if (shoot.proposal.plot.drawing != nullptr) return original;
        draft_.work.charge(cost::scan(box.w) * box.h);
        FloorMask image = mirror(original, box);
        shoot.proposal.plot.shape.reopen_aisles(image, mirror.flips_x);
        return image;
    };
    const auto pair_with_newest = [this](int first, Reflection mirror) {
        rooms_[first].twin = static_cast<int>(rooms_.size()) - 1;
        rooms_.back().twin = first;
        rooms_[first].mirror = rooms_.back().mirror = mirror;
    };
    const int first = static_cast<int>(rooms_.size()) - 1;
    const Reflection between_twins = rooms_[shoot.host.room].mirror;
    const std::optional<Shoot> twin = twin_image(shoot);
    if (twin) {
        const FloorMask image = mirrored(between_twins, floor);
        co_await attach(*twin, image);
        pair_with_newest(first, between_twins);
    }

    // The opposite wing has an image at the twin too, and the two take a place each.
    const std::optional<Shoot> wing = axis_image(shoot);
    if (!wing || (twin && spare_rooms() < 2)) co_return;
    const std::optional<Shoot> likely = twin ? twin_image(*wing) : std::nullopt;
    if (twin && !likely) co_return;
    const Host& host = shoot.host;
    const Reflection in_axis = Reflection::across(
        host.is_room() ? rooms_[host.room].plot.box : host.leg, shoot.proposal.link.from.out);
    const FloorMask wing_floor = mirrored(in_axis, floor);
    const int second = static_cast<int>(rooms_.size());
    co_await attach(*wing, wing_floor);
    if (!twin) pair_with_newest(first, in_axis);
    // The deck may have run out meanwhile.
    const std::optional<Shoot> fourth = twin ? twin_image(*wing) : std::nullopt;
    if (!fourth) co_return;
    const FloorMask image = mirrored(between_twins, wing_floor);
    co_await attach(*fourth, image);
    pair_with_newest(second, between_twins);
}

}  // namespace undercroft::detail::halls
