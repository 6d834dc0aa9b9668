#pragma once

#include <deque>
#include <map>

#include "core/draft.hpp"
#include "layouts/building/drawing.hpp"
#include "layouts/building/shape.hpp"

namespace undercroft::detail::building {

/// A room and where it stands: a drawing in a pose, or else a shape.
struct Plot {
    Rect box{};
    Shape shape{};
    const Drawing* drawing = nullptr;
    Pose pose{};

    /// At the origin.
    static Plot of(Shape shape) { return {.box = {0, 0, shape.w, shape.h}, .shape = shape}; }
    static Plot of(const Drawing& drawing, Pose pose) {
        const Point size = pose.size(drawing.size);
        return {.box = {0, 0, size.x, size.y}, .drawing = &drawing, .pose = pose};
    }
    /// In any pose that its prefab allows.
    static Plot of(const Drawing& drawing, Random& random) {
        Pose pose;
        if (drawing.prefab->mirror) pose.mirrored = random.below(2) == 1;
        if (drawing.prefab->rotate) pose.turns = random.below(4);
        return of(drawing, pose);
    }

    /// Where a tile of the drawing is on the map.
    [[nodiscard]] Point placed(Point tile) const {
        return Point{box.x, box.y} + pose.place(tile, drawing->size);
    }
    [[nodiscard]] Rect placed(Rect area) const {
        return spanning(placed(Point{area.x, area.y}),
                        placed(Point{area.right() - 1, area.bottom() - 1}));
    }
    [[nodiscard]] Port placed(const Port& port) const {
        return port.moved([this](Point tile) { return placed(tile); });
    }
};

/// A way from one port to another: a doorway at each end that meets a room, and corridor between.
struct Link {
    Port from{};
    Port to{};
    bool branches = false;       // It leaves from the side of a corridor, with no doorway.
    std::array<Rect, 2> legs{};  // The unused ones are empty.

    /// The corridor from `from`, through `corner`, to `to`. A straight link has `to.mouth` as its
    /// corner. Each leg of a bent one must be at least `width` long. No port may be wider.
    void route(Point corner, int width);
};

/// The map being built, and the ground that rooms' boxes and corridors have taken. Whatever is
/// added keeps a tile of rock from all that is there, and meets it only at its link's two ports.
/// That one rule is what keeps doorways and corridors tidy.
class Site {
public:
    explicit Site(Draft& draft);

    /// Await it first. `has_drawings` says whether any may be built.
    Task<> clear(bool has_drawings);

    /// Whether `area` is inside the border, and `margin` is free where it is on the map.
    [[nodiscard]] bool fits(Rect area, Rect margin) const;
    /// Whether a doorway can open here, in the box of a room or corridor that is already built.
    [[nodiscard]] bool can_open(Rect box, const Port& port) const;
    /// Whether the legs fit. `can_open` and `fits` answer for the two ends.
    [[nodiscard]] bool can_dig(const Link& link) const;
    /// The ground, up to `depth` deep, for a box entered from this port. It keeps `clearance` tiles
    /// of rock around it, but no more than `approach` on the side of its doorway.
    [[nodiscard]] Clearing clearing(const Port& entry, int depth, int clearance,
                                    int approach) const;
    [[nodiscard]] bool is_taken(Point tile) const { return taken_.test(tile); }
    /// Keeps all else off some ground, until it is released.
    void take(Rect area);
    void release(Rect area);

    void build_shape(Rect box, const FloorMask& floor);
    /// With its markers, terrain and inner doors. Its locks join the draft's `other_keys`.
    Task<> build_drawing(const Plot& plot);
    /// Opens both ports, and digs the legs.
    void dig(const Link& link);

    /// Digs a doorway as wide as the port, out to its mouth, and hangs the door drawn there.
    void open(const Port& port);
    /// Digs corridor.
    void hollow(Rect area);
    /// Puts one door on a line of tiles, whose position and group it sets. Where there is a door
    /// already, that keeps its key and its secrecy unless this one has its own.
    void hang(Rect tiles, const Door& door);

    /// The rooms so far, in the order built.
    [[nodiscard]] std::deque<Room>& rooms() { return rooms_; }

    /// Floor tiles in the shapes built.
    [[nodiscard]] int room_floor() const { return room_floor_; }

    /// Moves the rooms into the map, in the order built, and the markers, doors and wide doorways.
    Task<> hand_over();

private:
    [[nodiscard]] bool is_free(Rect area) const;
    void claim_lock(std::string_view tag);
    Task<> furnish(const Plot& plot);

    Draft& draft_;
    Tiles tiles_;
    BitPlane taken_;
    BitPlane taken_by_column_;  // The same, transposed.
    int room_floor_ = 0;
    // These grow without copying.
    std::deque<Room> rooms_;
    std::deque<Marker> markers_;
    std::map<int, Door> doors_;          // By the tile's index.
    std::map<int, Rect> wide_doorways_;  // By the first tile's index.
    int door_groups_ = 0;
};

}  // namespace undercroft::detail::building
