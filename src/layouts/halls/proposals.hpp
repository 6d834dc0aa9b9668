#pragma once

#include "layouts/building/site.hpp"

namespace undercroft::detail::halls {

using building::Clearing;
using building::Drawing;
using building::Extent;
using building::Fit;
using building::FloorMask;
using building::Ink;
using building::Link;
using building::Plot;
using building::Port;
using building::port_of;
using building::Shape;
using building::ShapePicker;
using building::Site;
using building::Stretch;

/// A room that could be built, and the link that would lead to it.
struct Proposal {
    Plot plot;
    Link link;
};

/// `choosy` takes any way to a fair room; `settling` takes the shortest, and may accept a closet.
enum class Fussiness : std::uint8_t { choosy, settling };

/// How a room is to be sought.
struct Manner {
    Fussiness fussiness = Fussiness::choosy;
    bool balanced = false;  // By a straight way, and entered at the middle of its side.
};

/// Calls `body`, and gives what it charged instead of leaving that on the budget. A loop of `Work`
/// knows when to pause only by the costs that its body returns.
template <class Body>
int cost_of_calling(Work& work, Body body) {
    const std::int64_t before = work.debt();
    body();
    const std::int64_t charged = work.debt() - before;
    work.charge(-charged);
    return static_cast<int>(charged);
}

/// In tiles.
inline int corridor_width_of(const Halls& options) {
    return std::max(options.corridor_width, options.door_width);
}

/// About how many tiles of rock and corridor lie between two rooms.
int usual_gap(const Halls& options);

/// Draws random rooms and corridors, in the recipe's taste, and tests them against the site.
class Proposer {
public:
    Proposer(Work& work, const Site& site, Random& random, const Halls& options,
             const ShapePicker& shapes);

    /// A port in the side of a shape that faces `out`, most often at its middle.
    [[nodiscard]] Port pick_port(const Plot& plot, Point out, bool balanced);
    /// One of a placed drawing's `ports` that faces `out`, if any does.
    [[nodiscard]] std::optional<Port> pick_port(const Plot& plot, const std::vector<Port>& ports,
                                                Point out, bool balanced);

    /// A room reached from this port: the drawing if there is one, or else a shape that is cut to
    /// the ground it finds. `branches` says that the port is a corridor's.
    std::optional<Proposal> sprout(const Port& port, bool branches, const Drawing* drawing,
                                   Manner manner);

    /// A room of its own, not yet placed.
    Plot pick_plot(const Drawing* drawing, int squeeze, bool balanced = false);

    /// Makes the rooms to come smaller, by the steps of `ShapePicker`.
    void set_squeeze(int squeeze) { squeeze_ = squeeze; }

private:
    struct Course {
        Point corner;
        int approach;  // Tiles from the last doorway back to what the link left, at least.
    };

    Course pick_course(Link& link, Manner manner);
    int pick_offset(Stretch allowed, Stretch side, bool balanced);
    std::optional<Plot> place_shape(const Link& link, int approach, Manner manner);
    std::optional<Plot> place_drawing(Link& link, const Drawing& drawing, bool balanced);

    Work& work_;
    const Site& site_;
    Random& random_;
    const ShapePicker& shapes_;
    int width_;
    int squeeze_ = 0;
    Share wall_to_wall_;  // Of links, which are then a doorway alone.
    int clearance_;       // Tiles of rock around a room.
    Stretch lengths_;     // Of a corridor's leg.
};

}  // namespace undercroft::detail::halls
