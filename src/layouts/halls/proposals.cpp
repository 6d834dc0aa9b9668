#include "layouts/halls/proposals.hpp"

namespace undercroft::detail::halls {
namespace {

/// The box with its clearance, but no further back than `approach` on the side of its doorway.
Rect clearance_around(Rect box, int clearance, Point out, int approach) {
    const int spared = std::max(clearance - approach, 0);
    const Rect margin = inflated(box, clearance);
    return {margin.x + (out.x < 0 ? spared : 0), margin.y + (out.y < 0 ? spared : 0),
            margin.w - std::abs(out.x) * spared, margin.h - std::abs(out.y) * spared};
}

}  // namespace

Proposer::Proposer(const Site& site, Random& random, const Halls& options,
                   const ShapePicker& shapes)
    : site_(site),
      random_(random),
      shapes_(shapes),
      width_(options.corridor_width),
      wall_to_wall_(Share(options.density).squared()) {
    const Share sparseness = Share(options.density).complement();
    clearance_ = 1 + sparseness.squared().of(5);
    lengths_.first = std::max(width_, 1 + sparseness.squared().of(5));
    lengths_.last = lengths_.first + 1 + sparseness.of(5);
}

Port Proposer::pick_port(const Plot& plot, Point out) {
    const Stretch stretch = plot.shape.doorways(out);
    const int anywhere = random_.between(stretch.first, stretch.last);
    const int middle = (stretch.first + stretch.last + 1) / 2;
    return port_of(plot.box, out, random_.below(5) < 3 ? middle : anywhere);
}

Plot Proposer::pick_plot(const Drawing* drawing, int squeeze) {
    Plot plot{.drawing = drawing};
    if (drawing == nullptr) {
        plot.shape = shapes_.pick(random_, squeeze);
        plot.box = {0, 0, plot.shape.w, plot.shape.h};
        return plot;
    }
    if (drawing->prefab->mirror) plot.pose.mirrored = random_.below(2) == 1;
    if (drawing->prefab->rotate) plot.pose.turns = random_.below(4);
    const Point size = plot.pose.size(drawing->size);
    plot.box = {0, 0, size.x, size.y};
    return plot;
}

int Proposer::pick_length(int squeeze) {
    if (squeeze == ShapePicker::tightest) return lengths_.first;
    return random_.between(lengths_.first, lengths_.last);
}

/// Sets the far end of the link. Most are straight; a few bend, or run long enough to branch.
Proposer::Route Proposer::pick_route(Link& link, int squeeze) {
    const Point out = link.from.out;
    if (random_.chance(wall_to_wall_)) {
        link.branches = false;
        link.to = {link.from.mouth, out * -1};
        return {link.to.mouth, 1};
    }
    const int style = squeeze == ShapePicker::tightest ? 9 : random_.below(10);
    int length = pick_length(squeeze) + (link.branches ? 0 : 1);
    if (style < 2) length += lengths_.last;
    const Point corner = link.from.mouth + out * length;
    if (style != 1 && style != 2 && style != 3) {
        link.to = {corner, out * -1};
        return {corner, length + 1};
    }
    const Point onward = Point{out.y, out.x} * (random_.below(2) * 2 - 1);
    const int second = pick_length(squeeze) + width_;
    link.to = {corner + onward * second, onward * -1};
    return {corner, second};
}

/// A port of the unplaced room that faces `out`. A drawing is turned to suit, if it may be.
std::optional<Port> Proposer::pick_entry(Plot& plot, Point out) {
    if (plot.drawing == nullptr) return pick_port(plot, out);
    const std::vector<Port>& ports = plot.drawing->ports;
    for (int tries = 0; tries < 8; ++tries) {
        const Port& port = ports[random_.below(static_cast<int>(ports.size()))];
        while (plot.drawing->prefab->rotate && plot.pose.direction(port.out) != out) {
            plot.pose.turns = (plot.pose.turns + 1) % 4;
            std::swap(plot.box.w, plot.box.h);
        }
        if (plot.pose.direction(port.out) == out) return plot.placed(port);
    }
    return std::nullopt;
}

std::optional<Proposal> Proposer::sprout(Port port, bool branches, const Drawing* drawing,
                                         int squeeze) {
    Link link{.from = port, .branches = branches};
    const Route route = pick_route(link, squeeze);
    // Most failures are found here, before a room is drawn.
    const Point first_tile = link.to.mouth - link.to.out;
    if (!site_.fits(spanning(first_tile, first_tile),
                    inflated(spanning(first_tile, first_tile), 1))) {
        return std::nullopt;
    }

    Plot plot = pick_plot(drawing, squeeze);
    const std::optional<Port> entry = pick_entry(plot, link.to.out);
    if (!entry) return std::nullopt;
    link.to.lead = entry->lead;
    plot.box.x = link.to.mouth.x - entry->mouth.x;
    plot.box.y = link.to.mouth.y - entry->mouth.y;
    const int clearance = drawing == nullptr ? clearance_ : 1;
    if (!site_.fits(plot.box, clearance_around(plot.box, clearance, link.to.out, route.approach))) {
        return std::nullopt;
    }

    if (link.to.mouth != link.from.mouth) link.route(route.corner, width_);
    // After a bend, the room could reach back to the link's own first leg or doorway.
    const Rect walls = inflated(plot.box, 1);
    const bool bends = link.legs[1].w > 0;
    if (bends && (walls.intersects(link.legs[0]) || walls.contains(port.mouth)))
        return std::nullopt;
    if (!site_.can_dig(link)) return std::nullopt;
    return Proposal{plot, link};
}

}  // namespace undercroft::detail::halls
