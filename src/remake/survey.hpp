#pragma once

#include <deque>

#include "analysis/ground.hpp"
#include "layouts/building/port.hpp"
#include "remake/style.hpp"

namespace undercroft::detail::remake {

using building::Port;

inline constexpr int nothing = -1;

/// The two tiles that flank a line, `ahead` tiles on.
inline std::array<Point, 2> flanks_of(const Port& line, int ahead) {
    const Point middle = line.mouth + line.out * ahead;
    return {middle - line.along() * ((line.width + 1) / 2),
            middle + line.along() * (line.width / 2 + 1)};
}

/// The last line of a passage that stays, and that led into the part. It must lead on again.
struct Stub {
    Port end;  // Its mouth is the line itself.
    int zone;  // Of what lay ahead.
};

/// A way that must be made again: a locked, secret or one-way door of the part, or a plain loop.
struct Way {
    std::optional<Door> door;
    Point near;
    std::array<int, 2> zones;  // A one-way door leads from the first to the second.
};

/// What every attempt needs to know of the old map.
struct Survey {
    struct Zone {
        Point sample{};
        bool is_inner = true;  // It lies wholly in the part.
        int rooms = 0;
    };

    const Map* old = nullptr;
    analysis::RoomLookup rooms{};
    BitPlane passable{};

    // From `find_part`.
    BitPlane part{};                // The tiles that may change. Never the border.
    Rect bounds{};                  // Around them.
    Buffer<bool> is_removed{};      // For each room.
    Ground ground = Ground::built;  // What the part was.
    std::deque<Stub> stubs{};
    std::deque<Point> loose_ends{};  // Passages that end at the part with no clean line.
    int tiles = 0;                   // In the part.
    int floor = 0;                   // Passable tiles in the part.
    int room_floor = 0;              // Those in rooms.

    // From `find_zones`.
    BitPlane barriers{};  // The tiles that part the zones.
    /// Each passable tile's zone, and for the others that of the nearest; `nothing` if none is.
    Buffer<int> zone_cells{};
    std::deque<Zone> zones{};
    BitPlane near_floor{};  // Within a few tiles of the old floor.
    std::deque<Way> ways{};
    bool is_split = false;

    // From `find_drawings`.
    Buffer<const building::Drawing*> drawings{};  // For each room; null unless it is removed.

    [[nodiscard]] int zone_at(Point tile) const { return zone_cells[old->tiles().index_of(tile)]; }
    [[nodiscard]] bool is_corridor(Point tile) const {
        return old->tiles().bounds().contains(tile) && passable.test(tile) &&
               rooms.at(tile) == no_room;
    }
    /// A single room behind barriers, which no other room may join.
    [[nodiscard]] bool is_vault(int zone) const {
        return zone != nothing && zones[zone].is_inner && zones[zone].rooms == 1;
    }
};

inline bool is_barrier(const Door& door) {
    return door.secret || !door.key.empty() || door.one_way;
}

/// A step through a door that has floor before and behind it and walls at its ends, if it has.
std::optional<Point> way_through(const Map& map, const Door& door);

/// Decides which tiles may change, and finds the stubs. An error if nothing can. `within`,
/// unless null, confines it further.
Task<Result<void>> find_part(Work& work, const Selection& asked, const BitPlane* within,
                             Survey& survey);

/// Labels the zones, shares the part's rock among them, and lists the ways between them.
Task<> find_zones(Work& work, const Style& style, Survey& survey);

/// Gives each removed room the style's drawing of its name, unless that would change the puzzle.
Task<> find_drawings(Work& work, const Style& style, Survey& survey);

/// The share of the part that the zone with the most floor in it has, less the barriers.
Task<BitPlane> largest_share(Work& work, const Survey& survey);

}  // namespace undercroft::detail::remake
