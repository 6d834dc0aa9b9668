#pragma once

// What lies on a tile, as the rest of the analysis asks it.

#include <cstdint>

#include "core/bit_plane.hpp"
#include "core/map.hpp"

namespace undercroft::detail::analysis {

constexpr Direction opposite(Direction way) {
    return static_cast<Direction>((static_cast<int>(way) + 2) % 4);
}

/// Null if the tile has none. It may be off the map.
const Door* door_at(const Map& map, Point tile);

/// Whether both are tiles of one door. Either may be null.
inline bool same_door(const Door* a, const Door* b) {
    return a != nullptr && b != nullptr && (a == b || (a->group && a->group == b->group));
}

/// The tile of the same wide door to the west or north; null for a door's first tile.
const Door* earlier_tile_of(const Map& map, const Door& door);

/// Whether it is one-way for good.
inline bool never_opens_back(const Door& door) { return door.one_way && !door.latch; }

/// The tiles whose terrain a key crosses, less those under a prop that blocks. The plane is empty
/// if no terrain needs a key.
Task<BitPlane> pack_crossable(Work& work, const Map& map);

/// The tiles that a player who holds every key can stand on.
Task<BitPlane> pack_passable(Work& work, const Map& map);

/// Each tile's room in constant time, whether or not the map has a room grid.
class RoomLookup {
public:
    static Task<RoomLookup> of(Work& work, const Map& map);

    /// `no_room` off the map too.
    [[nodiscard]] int at(Point tile) const {
        return grid_.bounds().contains(tile) ? grid_[tile] : no_room;
    }

private:
    Buffer<std::int32_t> painted_;
    GridView<const std::int32_t> grid_;  // Of no size if there are no rooms.
};

}  // namespace undercroft::detail::analysis
