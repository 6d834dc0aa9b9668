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

/// Draws random rooms and corridors, in the recipe's taste, and tests them against the site.
class Proposer {
public:
    Proposer(const Site& site, Random& random, const Halls& options, const ShapePicker& shapes);

    /// A port in the side of a shape that faces `out`, most often at its middle.
    [[nodiscard]] Port pick_port(const Plot& plot, Point out);

    /// A room reached from this port: the drawing if there is one, or else a shape that is cut to
    /// the ground it finds. `branches` says that the port is a corridor's.
    std::optional<Proposal> sprout(Port port, bool branches, const Drawing* drawing,
                                   Fussiness fussiness);

    /// A room of its own, not yet placed.
    Plot pick_plot(const Drawing* drawing, int squeeze);

private:
    struct Course {
        Point corner;
        int approach;  // Tiles from the last doorway back to what the link left, at least.
    };

    Course pick_course(Link& link, Fussiness fussiness);
    int pick_offset(Stretch allowed, Stretch side);
    std::optional<Plot> place_shape(const Link& link, int approach, Fussiness fussiness);
    std::optional<Plot> place_drawing(Link& link, const Drawing& drawing);

    const Site& site_;
    Random& random_;
    const ShapePicker& shapes_;
    int width_;
    Share wall_to_wall_;  // Of links, which are then a doorway alone.
    int clearance_;       // Tiles of rock around a room.
    Stretch lengths_;     // Of a corridor's leg.
};

}  // namespace undercroft::detail::halls
