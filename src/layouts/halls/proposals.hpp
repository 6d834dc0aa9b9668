#pragma once

#include "layouts/halls/site.hpp"

namespace undercroft::detail::halls {

/// A room that could be built, and the link that would lead to it.
struct Proposal {
    Plot plot;
    Link link;
};

/// `free` takes any way to a fair room; `near` takes the shortest, and may settle for a closet.
enum class Reach : std::uint8_t { free, near };

/// Draws random rooms and corridors, in the recipe's taste, and tests them against the site.
class Proposer {
public:
    Proposer(const Site& site, Random& random, const Halls& options, const ShapePicker& shapes);

    /// A port in the side of a shape that faces `out`, most often at its middle.
    [[nodiscard]] Port pick_port(const Plot& plot, Point out);

    /// A room reached from this port: the drawing if there is one, or else a shape that is cut to
    /// the ground it finds. `branches` says that the port is a corridor's.
    std::optional<Proposal> sprout(Port port, bool branches, const Drawing* drawing, Reach reach);

    /// A room of its own, not yet placed.
    Plot pick_plot(const Drawing* drawing, int squeeze);

private:
    struct Route {
        Point corner;
        int approach;  // Tiles from the last doorway back to what the link left, at least.
    };

    Route pick_route(Link& link, Reach reach);
    int pick_offset(Stretch allowed, Stretch side);
    std::optional<Plot> place_shape(const Link& link, int approach, Reach reach);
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
