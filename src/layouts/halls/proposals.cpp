#include "layouts/halls/proposals.hpp"

namespace undercroft::detail::halls {
namespace {

Stretch leg_lengths(const Halls& options) {
    const Share sparseness = Share(options.density).complement();
    const int least = std::max(corridor_width_of(options), 1 + sparseness.squared().of(5));
    return {least, least + 1 + sparseness.of(5)};
}

/// The port of the same width that faces back from `mouth`.
Port facing_back(const Port& from, Point mouth, Point travel) {
    return {.mouth = mouth, .out = travel * -1, .width = from.width};
}

}  // namespace

int usual_gap(const Halls& options) {
    const Stretch lengths = leg_lengths(options);
    return 1 + Share(options.density).squared().complement().of(lengths.first + lengths.last) / 2;
}

Proposer::Proposer(Work& work, const Site& site, Random& random, const Halls& options,
                   const ShapePicker& shapes)
    : work_(work),
      site_(site),
      random_(random),
      shapes_(shapes),
      width_(corridor_width_of(options)),
      wall_to_wall_(Share(options.density).squared()),
      clearance_(1 + Share(options.density).complement().squared().of(5)),
      lengths_(leg_lengths(options)) {}

/// Most often as near the middle of the side as is allowed.
int Proposer::pick_offset(Stretch allowed, Stretch side, bool balanced) {
    if (allowed.first == allowed.last) return allowed.first;
    if (!balanced && random_.below(5) < 2) return random_.between(allowed.first, allowed.last);
    return std::clamp((side.first + side.last + 1) / 2, allowed.first, allowed.last);
}

Port Proposer::pick_port(const Plot& plot, Point out, bool balanced) {
    const Stretch side = plot.shape.doorways(out);
    return port_of(plot.box, out, pick_offset(side, side, balanced), plot.shape.door_width);
}

std::optional<Port> Proposer::pick_port(const Plot& plot, const std::vector<Port>& ports, Point out,
                                        bool balanced) {
    const Port* best = nullptr;
    int least = 0;
    int ties = 0;
    const Rect floor = plot.drawing->floor_bounds;
    for (const Port& port : ports) {
        if (plot.pose.direction(port.out) != out) continue;
        const Rect mouth = port.across(port.mouth);
        const int twice_off = port.out.y != 0 ? 2 * (mouth.x - floor.x) + mouth.w - floor.w
                                              : 2 * (mouth.y - floor.y) + mouth.h - floor.h;
        const int fault = balanced ? std::abs(twice_off) : 0;
        if (best != nullptr && fault > least) continue;
        if (fault < least) ties = 0;
        least = fault;
        if (random_.below(++ties) == 0) best = &port;
    }
    work_.charge(cost::entry * std::ssize(ports));
    if (best == nullptr) return std::nullopt;
    return plot.placed(*best);
}

Plot Proposer::pick_plot(const Drawing* drawing, int squeeze, bool balanced) {
    if (drawing != nullptr) return Plot::of(*drawing, random_);
    return Plot::of(shapes_.pick(random_, std::max(squeeze, squeeze_), balanced));
}

/// Sets the far end of the link. Most are straight; some bend, or run long enough to branch.
Proposer::Course Proposer::pick_course(Link& link, Manner manner) {
    const Point out = link.from.out;
    if (random_.chance(wall_to_wall_)) {
        link.branches = false;
        link.to = facing_back(link.from, link.from.mouth, out);
        return {link.to.mouth, 1};
    }
    const bool choosy = manner.fussiness == Fussiness::choosy;
    const bool bends = choosy && !manner.balanced && random_.below(10) < 3;
    int length = choosy ? random_.between(lengths_.first, lengths_.last) : lengths_.first;
    if (choosy && random_.below(5) == 0) length += lengths_.last;
    if (!link.branches) ++length;
    const Point corner = link.from.mouth + out * length;
    if (!bends) {
        link.to = facing_back(link.from, corner, out);
        return {corner, length + 1};
    }
    const Point onward = Point{out.y, out.x} * (random_.below(2) * 2 - 1);
    const int second = random_.between(lengths_.first, lengths_.last) + width_;
    link.to = facing_back(link.from, corner + onward * second, onward);
    return {corner, second};
}

std::optional<Plot> Proposer::place_shape(const Link& link, int approach, Manner manner) {
    const Shape wish = shapes_.pick(random_, squeeze_, manner.balanced);
    const Point out = link.to.out;
    const Clearing ground =
        site_.clearing(link.to, out.y != 0 ? wish.h : wish.w, clearance_, approach);
    const std::optional<Fit> fit = shapes_.fit(wish, ground, manner.balanced);
    if (!fit) return std::nullopt;
    // Every gap could hold a closet, and a level of closets is tiresome.
    const bool settles = shapes_.is_closet(fit->shape) && !shapes_.is_closet(wish);
    if (settles && squeeze_ < 2 && (manner.fussiness == Fussiness::choosy || random_.below(4) != 0))
        return std::nullopt;

    const Rect box{0, 0, fit->shape.w, fit->shape.h};
    const int offset = pick_offset(fit->doorways, fit->shape.doorways(out), manner.balanced);
    const Point corner = link.to.mouth - port_of(box, out, offset).mouth;
    return Plot{.box = {corner.x, corner.y, box.w, box.h}, .shape = fit->shape};
}

/// Turns it, if it may be turned, until one of its ports meets the link.
std::optional<Plot> Proposer::place_drawing(Link& link, const Drawing& drawing, bool balanced) {
    Plot plot = pick_plot(&drawing, 0);
    for (int tries = 0; tries < 8; ++tries) {
        const Port& port = drawing.ports[random_.below(static_cast<int>(drawing.ports.size()))];
        while (drawing.prefab->rotate && plot.pose.direction(port.out) != link.to.out) {
            plot.pose.turns = (plot.pose.turns + 1) % 4;
            std::swap(plot.box.w, plot.box.h);
        }
        Port entry = plot.placed(port);
        if (entry.out != link.to.out) continue;
        if (balanced) entry = *pick_port(plot, drawing.ports, entry.out, true);
        link.to.lead = entry.lead;
        link.to.door = entry.door;
        // One doorway cannot hold two locks.
        if (link.to.mouth == link.from.mouth && link.from.is_barred() && entry.is_barred()) break;
        plot.box.x = link.to.mouth.x - entry.mouth.x;
        plot.box.y = link.to.mouth.y - entry.mouth.y;
        if (site_.fits(plot.box, inflated(plot.box, 1))) return plot;
        break;
    }
    return std::nullopt;
}

std::optional<Proposal> Proposer::sprout(const Port& port, bool branches, const Drawing* drawing,
                                         Manner manner) {
    Link link{.from = port, .branches = branches};
    const Course course = pick_course(link, manner);
    // Most failures are found here, before a room is drawn.
    const Point second_tile = link.to.mouth - link.to.out * (drawing == nullptr ? 2 : 1);
    const Rect probe = spanning(second_tile, second_tile);
    if (!site_.fits(probe, inflated(probe, drawing == nullptr ? 2 : 1))) return std::nullopt;
    if (link.to.mouth != link.from.mouth) link.route(course.corner, width_);
    if (!site_.can_dig(link)) return std::nullopt;

    const std::optional<Plot> plot = drawing != nullptr
                                         ? place_drawing(link, *drawing, manner.balanced)
                                         : place_shape(link, course.approach, manner);
    if (!plot) return std::nullopt;
    // After a bend, the room could reach back to the link's own first leg or doorway.
    const Rect walls = inflated(plot->box, 1);
    const bool bends = link.legs[1].w > 0;
    if (bends && (walls.intersects(link.legs[0]) || walls.intersects(port.across(port.mouth)))) {
        return std::nullopt;
    }
    return Proposal{*plot, link};
}

}  // namespace undercroft::detail::halls
