#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "undercroft/dungeon.hpp"

namespace undercroft {

/// How a dungeon's rooms connect, worked out from its tiles, for a player who holds every key and
/// knows every secret door. Rooms are indices into `Dungeon::rooms`; any other number, `no_room`
/// included, has no neighbours and no distance. It holds four bytes a tile, and does not refer to
/// the dungeon.
class RoomGraph {
public:
    explicit RoomGraph(const Dungeon& dungeon);

    /// The number of rooms.
    [[nodiscard]] int size() const { return static_cast<int>(distances_.size()); }

    /// The rooms that can be reached from this one without entering a third, in rising order. A
    /// one-way door makes neighbours of the rooms on both its sides.
    [[nodiscard]] std::vector<int> neighbours(int room) const;

    /// Steps from the entrance to the room's nearest tile, keeping to one-way doors; nothing if
    /// there is no way.
    [[nodiscard]] std::optional<int> distance(int room) const;

    /// The room whose floor or obstacle this is, in constant time. Elsewhere, and off the map,
    /// `no_room`.
    [[nodiscard]] int room_at(Point point) const {
        if (grid_.empty() || !bounds_.contains(point)) return no_room;
        const int index = point.y * bounds_.w + point.x;
        return grid_[static_cast<std::size_t>(index)];
    }

private:
    void add_passage(std::vector<int> rooms);

    Rect bounds_;
    std::vector<std::int32_t> grid_;
    std::vector<std::optional<int>> distances_;
    // Passages, not pairs of rooms: one corridor may serve thousands.
    std::vector<std::vector<int>> rooms_of_passage_;
    std::vector<std::vector<int>> passages_of_room_;
};

}  // namespace undercroft
