#pragma once

#include <deque>
#include <limits>

#include "layouts/halls/brief.hpp"
#include "layouts/halls/deck.hpp"
#include "layouts/halls/reflection.hpp"

namespace undercroft::detail::halls {

/// The one of the `directions` that is nearest to `way`.
inline Point main_direction(Point way) {
    if (std::abs(way.x) > std::abs(way.y)) return {way.x > 0 ? 1 : -1, 0};
    return {0, way.y > 0 ? 1 : -1};
}

struct BuiltRoom {
    Plot plot;
    int tree = 0;   // Rooms of one tree are joined.
    int depth = 0;  // Links from its tree's first room.
    int links = 0;
    Point axis{};         // The direction in which it is entered. Its wings are to either side.
    Point stair_side{};   // The wall that a stair stands at, which gets no doorway.
    int twin = no_room;   // Its mirror image.
    Reflection mirror{};  // Between the two.

    /// A drawn room that holds the exit is a dead end.
    [[nodiscard]] bool is_closed() const {
        const Drawing* drawing = plot.drawing;
        return links > 0 && drawing != nullptr &&
               (drawing->takes_one_link() || drawing->holds_exit());
    }
};

/// Grows trees of rooms, each new room linked to a room or corridor that is already there, until
/// there is no space left. The newest come first, so that the way through is long and winding.
///
/// Where the rooms are counted, they keep to a window, which widens only when it is full. Where
/// they are symmetric, each is built together with its images: in the mirror between its host and
/// the host's twin, and in the host's own axis.
class Growth {
public:
    static constexpr int unlimited = std::numeric_limits<int>::max();

    Growth(Draft& draft, const Brief& brief, Site& site, Random& random, Deck& deck);

    /// Settles how many rooms there will be, and spreads the counted drawings over the growth.
    void schedule();

    /// Builds the first room of a new tree, with a floor tile at `stair` if that is given, and
    /// well away from `avoid`. Gives the tile for its endpoint, or nothing if no place was found.
    Task<std::optional<Point>> plant(const Drawing* drawing, std::optional<Point> stair,
                                     std::optional<Point> avoid);
    /// The same, at one end of the level's axis: the near end for the first tree.
    Task<std::optional<Point>> plant_on_axis(const Drawing* drawing);

    /// Lines rooms up ahead of the first, before any wing can be in their way. If there is a `last`
    /// and it fits at their end, gives its stair's tile.
    Task<std::optional<Point>> grow_axis(const Drawing* last);
    /// Adds up to `count` rooms to a tree, and their images.
    Task<> grow(int tree, int count);
    /// Tries the rooms of the first tree again, while the level lacks rooms and there is hope.
    Task<> persist();
    /// Keeps a place among the rooms for `finish_with`.
    void reserve_last_room() { reserved_ = 1; }
    /// Links the drawing to the deepest room that has space for it, and gives its stair's tile.
    Task<std::optional<Point>> finish_with(const Drawing& drawing);

    /// Whether the window leaves some of the map free.
    [[nodiscard]] bool has_space_to_spare() const;
    /// Whether the rooms span a fair part of the map. A drawing can wall growth into a corner.
    [[nodiscard]] bool has_spread() const;
    /// Whether no more rooms are allowed, wherever they would stand.
    [[nodiscard]] bool is_complete() const;
    /// How many more rooms there may be, besides those that are due.
    [[nodiscard]] int spare_rooms() const;
    [[nodiscard]] std::deque<BuiltRoom>& rooms() { return rooms_; }

private:
    /// A room, or a leg of the corridor to it, that may still have space beside it.
    struct Host {
        int room = 0;
        Rect leg{};  // Empty for the room itself.
        int first_side = 0;
        int tries = 0;
        bool balanced = false;  // What it leads to is to be symmetric.

        [[nodiscard]] bool is_room() const { return leg.w == 0; }
    };
    /// A proposal, and what it would be linked to.
    struct Shoot {
        Proposal proposal;
        Host host;
        bool is_image = false;
    };

    // In planting.cpp.
    void frame_window();
    std::optional<Point> pick_stair_tile(const Plot& plot, const FloorMask& floor, int tries,
                                         bool anywhere, Point& stair_side);
    std::optional<Link> way_from_edge(const Plot& plot, Point out);

    // In growth.cpp.
    Host host_of(int room);
    static int side_facing(Point step);
    std::optional<Port> pick_port(const Host& host, const BuiltRoom& room, int side);
    std::optional<Proposal> try_host(Host& host, const BuiltRoom& room);
    std::optional<Proposal> try_drawing(const Host& host, const Port& port, const Drawing& drawing);
    std::optional<Proposal> try_filler(const Host& host, const Port& port, Manner manner,
                                       bool may_end);
    [[nodiscard]] const Drawing* next_drawing() const;
    [[nodiscard]] FloorMask floor_of(const Plot& plot);
    Task<> build(const Plot& plot, const FloorMask& floor, int tree, int depth, Point axis);
    /// The rest of `build`, once a drawing is on the site.
    void add_room(const Plot& plot, const FloorMask& floor, int tree, int depth, Point axis);
    /// An image is given its floor. Any other shoot draws its own, and brings its images.
    Task<> attach(const Shoot& shoot, const FloorMask& floor);

    // In wings.cpp.
    [[nodiscard]] std::optional<Shoot> twin_image(const Shoot& shoot) const;
    [[nodiscard]] std::optional<Shoot> axis_image(const Shoot& shoot) const;
    [[nodiscard]] std::optional<Shoot> image_of(const Shoot& shoot, Reflection mirror,
                                                Host host) const;
    [[nodiscard]] bool keeps_balance(const Shoot& shoot, Fussiness fussiness) const;
    Task<bool> extend_axis();
    Task<> attach_images(const Shoot& shoot, const FloorMask& floor);

    Draft& draft_;
    const Brief& brief_;
    Site& site_;
    Random& random_;
    Deck& deck_;
    Proposer proposer_;
    std::deque<BuiltRoom> rooms_;
    std::vector<std::deque<Host>> hosts_;  // Of each tree.
    Extent spread_;
    Rect window_;
    Point heading_{};  // Along the level's axis, from the entrance.
    int most_rooms_ = unlimited;
    int reserved_ = 0;
    bool is_eager_ = false;          // Any room will do now, for the level lacks some.
    const Drawing* last_ = nullptr;  // The only room that is still sought, if not null.

    // Fillers are the rooms that no count asks for. Progress is their area or, if rooms are
    // counted, their number in sixteenths.
    bool counts_rooms_ = false;
    int fillers_ = 0;
    int drawn_fillers_ = 0;
    bool wants_drawn_ = false;
    std::int64_t progress_ = 0;
    std::int64_t between_drawings_ = 0;
    std::int64_t next_drawing_at_ = 0;
};

}  // namespace undercroft::detail::halls
