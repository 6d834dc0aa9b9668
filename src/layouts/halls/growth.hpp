#pragma once

#include <deque>

#include "layouts/halls/proposals.hpp"

namespace undercroft::detail::halls {

struct BuiltRoom {
    Plot plot;
    int tree = 0;   // Rooms of one tree are joined.
    int depth = 0;  // Links from its tree's first room.
    int links = 0;

    /// A drawn room that holds the exit is a dead end.
    [[nodiscard]] bool is_closed() const {
        return links > 0 && plot.drawing != nullptr && plot.drawing->holds_exit();
    }
};

/// Grows trees of rooms, each new room linked to a room or corridor that is already there, until
/// there is no space left. The newest come first, so that the way through is long and winding.
class Growth {
public:
    Growth(Draft& draft, Site& site, Random& random, Proposer& proposer);

    /// Spreads the drawings that hold no endpoint over the course of the growth.
    Task<> schedule(const std::vector<Drawing>& drawings, Share density);

    /// Builds the first room of a new tree, with a floor tile at `stair` if that is given, and
    /// well away from `avoid`. Gives the tile for its endpoint, or nothing if no place was found.
    Task<std::optional<Point>> plant(const Drawing* drawing, std::optional<Point> stair,
                                     std::optional<Point> avoid);

    /// Adds up to `count` rooms to a tree.
    Task<> grow(int tree, int count);

    /// A drawing that found no place, if there is one.
    [[nodiscard]] const Drawing* unplaced() const { return due_.empty() ? nullptr : due_.back(); }
    [[nodiscard]] int unplaced_count() const { return static_cast<int>(due_.size()); }
    /// Whether the rooms span a fair part of the map. A drawing can wall growth into a corner.
    [[nodiscard]] bool has_spread() const;
    [[nodiscard]] std::deque<BuiltRoom>& rooms() { return rooms_; }

private:
    /// A room, or a leg of the corridor to it, that may still have space beside it.
    struct Host {
        int room = 0;
        Rect leg{};  // Empty for the room itself.
        int first_side = 0;
        int tries = 0;
    };

    std::optional<Proposal> try_host(Host& host);
    Port corridor_port(Rect leg, int side);
    Task<> build(const Plot& plot, const FloorMask& floor, int tree, int depth);
    [[nodiscard]] FloorMask floor_of(const Plot& plot);
    [[nodiscard]] const Drawing* next_drawing() const;

    Draft& draft_;
    Site& site_;
    Random& random_;
    Proposer& proposer_;
    std::deque<BuiltRoom> rooms_;
    std::vector<std::deque<Host>> hosts_;  // Of each tree.
    std::vector<const Drawing*> due_;      // The next is last.
    Extent spread_;
    std::int64_t built_area_ = 0;
    std::int64_t area_between_drawings_ = 0;
    std::int64_t next_drawing_at_ = 0;  // In built area.
};

}  // namespace undercroft::detail::halls
