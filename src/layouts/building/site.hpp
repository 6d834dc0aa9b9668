#pragma once

#include <deque>

#include "layouts/building/drawing.hpp"
#include "layouts/building/shape.hpp"

namespace undercroft::detail::building {

/// A room and where it stands: a drawing in a pose, or else a shape.
struct Plot {
    Rect box{};
    Shape shape{};
    const Drawing* drawing = nullptr;
    Pose pose{};

    /// Where a tile of the drawing is on the map.
    [[nodiscard]] Point placed(Point tile) const {
        return Point{box.x, box.y} + pose.place(tile, drawing->size);
    }
    [[nodiscard]] Port placed(Port port) const {
        return {placed(port.mouth), pose.direction(port.out), port.lead};
    }
};

/// The port `offset` tiles along the side of the box that faces `out`.
Port port_of(Rect box, Point out, int offset);

/// A way from one port to another: a doorway at each end that meets a room, and corridor between.
struct Link {
    Port from{};
    Port to{};
    bool branches = false;       // It leaves from the side of a corridor, with no doorway.
    std::array<Rect, 2> legs{};  // The unused ones are empty.

    /// The corridor from `from`, through `corner`, to `to`. A straight link has `to.mouth` as its
    /// corner. Each leg must be at least `width` long.
    void route(Point corner, int width);
};

/// The map being built, and the ground that rooms' boxes and corridors have taken. Whatever is
/// added keeps a tile of rock from all that is there, and meets it only at its link's two ports.
/// That one rule is what keeps doorways and corridors tidy.
class Site {
public:
    explicit Site(Draft& draft);

    Task<> clear(bool has_drawings);

    /// Whether `area` is inside the border, and `margin` is free where it is on the map.
    [[nodiscard]] bool fits(Rect area, Rect margin) const;
    /// Whether a doorway can open here, in the box of a room or corridor that is already built.
    [[nodiscard]] bool can_open(Rect box, Port port) const;
    /// Whether the legs fit. `can_open` and `fits` answer for the two ends.
    [[nodiscard]] bool can_dig(const Link& link) const;
    /// The ground, up to `depth` deep, for a box entered from this port. It keeps `clearance` tiles
    /// of rock around it, but no more than `approach` on the side of its doorway.
    [[nodiscard]] Clearing clearing(Port entry, int depth, int clearance, int approach) const;
    [[nodiscard]] bool is_taken(Point tile) const { return taken_.test(tile); }

    Task<> build_shape(Rect box, const FloorMask& floor);
    Task<> build_drawing(const Plot& plot);
    void dig(const Link& link);

    /// Floor tiles in the shapes built.
    [[nodiscard]] int room_floor() const { return room_floor_; }

    /// Moves the rooms into the map, in the order built.
    Task<> hand_over_rooms();

private:
    [[nodiscard]] bool is_free(Rect area) const;
    void take(Rect area);
    void hollow(Rect area);

    Draft& draft_;
    Tiles tiles_;
    BitPlane taken_;
    BitPlane taken_by_column_;  // The same, transposed.
    int room_floor_ = 0;
    std::deque<Room> rooms_;  // It grows without copying.
};

}  // namespace undercroft::detail::building
