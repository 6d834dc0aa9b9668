#pragma once

#include <algorithm>

#include "algorithms/flood.hpp"
#include "core/draft.hpp"
#include "core/lists.hpp"

namespace undercroft::detail::passes {

/// The role of every tile outside the rooms.
inline constexpr std::string_view corridor_role = "corridor";

/// A finished layout with both its endpoints, and what the passes know about it. Whoever changes a
/// tile or adds a marker does so through it, which keeps the planes true.
struct Level {
    Draft& draft;
    Work& work;
    Map& map;
    Point entrance;
    Point exit;
    BitPlane walkable{};
    BitPlane obstacles{};   // Empty until there are any.
    BitPlane dug{};         // By `shortcuts`.
    BitPlane occupied{};    // By an endpoint, a marker or a prop.
    int shortest_loop = 0;  // In steps: a new loop any shorter could undercut a shortcut.
    /// The doors that the layout made secret, locked or one-way. No pass changes or bypasses one.
    std::vector<Point> barriers{};
    std::optional<int> steps_to_spare{};  // That shortcuts may still take from the way to the exit.
    BitPlane hazards{};  // The markers that must stay avoidable. Empty until there are any.
    int packs = 0;       // The number for the next group of markers.

    static Task<Level> survey(Draft& draft);

    [[nodiscard]] bool has_rooms() const { return !map.rooms.empty(); }
    [[nodiscard]] bool is_tidy() const { return draft.traits.tidy; }
    /// The cost of work that jumps about the map, which a large one keeps out of the cache.
    [[nodiscard]] int scattered(int usual) const {
        return map.cells.size() > 1U << 20 ? 2 * usual : usual;
    }
    /// The tiles that have all eight neighbours.
    [[nodiscard]] Rect interior() const { return {1, 1, map.width - 2, map.height - 2}; }

    [[nodiscard]] int room_at(Point p) const { return has_rooms() ? map.room_grid()[p] : no_room; }
    [[nodiscard]] std::string_view role_at(Point p) const {
        const int room = room_at(p);
        if (room == no_room) return corridor_role;
        return map.rooms[static_cast<std::size_t>(room)].role;
    }
    [[nodiscard]] bool is_drawn(Point p) const {
        return !draft.drawn.empty() && draft.drawn.test(p);
    }
    /// Whether it is solid. It may be one tile off the map.
    [[nodiscard]] bool is_rock(Point p) const {
        return !walkable.test(p) && (obstacles.empty() || !obstacles.test(p));
    }
    [[nodiscard]] int terrain_at(Point p) const {
        return map.terrains.empty() ? no_terrain : map.terrain_grid()[p];
    }
    /// Whether it is an obstacle that a key lets the player cross.
    [[nodiscard]] bool is_crossing(Point p) const {
        return terrain_at(p) != no_terrain && !map.terrains[terrain_at(p)].needs.empty() &&
               !occupied.test(p);
    }
    /// Await it: calls `body(tile)` for each of those.
    template <class Body>
    [[nodiscard]] auto each_crossing(Body body) const {
        const auto all = [this](int y, int word) { return obstacles.row(y)[word]; };
        return obstacles.each_tile(work, all, cost::entry, [this, body](Point p) {
            if (is_crossing(p)) body(p);
        });
    }
    /// Opens a flood to every tile that a player with all the keys can get to.
    Task<> reopen(Flood& flood) const;

    /// Whether a marker may go there.
    [[nodiscard]] bool is_vacant(Point p) const {
        return map.tiles()[p] == Tile::floor && !occupied.test(p);
    }
    [[nodiscard]] int open_sides(Point p) const {
        int count = 0;
        for (const Point step : directions) count += walkable.test(p + step) ? 1 : 0;
        return count;
    }
    /// Whether it is walkable, outside every room, and next to one.
    [[nodiscard]] bool is_threshold(Point p) const {
        if (!has_rooms() || !walkable.test(p)) return false;
        const int index = map.tiles().index_of(p);
        const std::int32_t* room = &map.room_cells[index];
        const Tile* tile = &map.cells[index];
        const auto is_in_room = [room, tile](int offset) {
            return room[offset] != no_room && is_walkable(tile[offset]);
        };
        return *room == no_room &&
               ((p.y > 0 && is_in_room(-map.width)) || (p.x < map.width - 1 && is_in_room(1)) ||
                (p.y < map.height - 1 && is_in_room(map.width)) || (p.x > 0 && is_in_room(-1)));
    }

    /// Turns rock into floor.
    void open_up(Point p) {
        assert(interior().contains(p) && !is_drawn(p));
        map.tiles()[p] = Tile::floor;
        walkable.set(p);
    }
    /// The same, for a shortcut.
    void dig(Point p) {
        open_up(p);
        dug.set(p);
    }
    /// A door that stood there stays in the map's list until `hang_doors`.
    void wall_up(Point p) {
        assert(!occupied.test(p));
        if (terrain_at(p) != no_terrain) map.terrain_grid()[p] = no_terrain;
        map.tiles()[p] = Tile::wall;
        walkable.reset(p);
    }

    /// Await it once before `block` or `unblock`.
    Task<> allow_obstacles();
    /// Turns floor or wall into an obstacle.
    void block(Point p) {
        assert(map.tiles()[p] != Tile::door && !occupied.test(p));
        map.tiles()[p] = Tile::obstacle;
        walkable.reset(p);
        obstacles.set(p);
    }
    /// Turns an obstacle or wall into floor.
    void unblock(Point p) {
        map.tiles()[p] = Tile::floor;
        walkable.set(p);
        obstacles.reset(p);
    }

    /// Await `reserve_more` for the markers first.
    void mark(Point p, std::string_view kind, std::string_view tag);
};

/// A word of a plane, and for each of its bits the one on each side.
struct Neighbours {
    Word here;
    Word north;
    Word east;
    Word south;
    Word west;

    Neighbours(const BitPlane& plane, int y, int word)
        : here(plane.row(y)[word]),
          north(plane.row(y - 1)[word]),
          east(east_of(plane.row(y) + word)),
          south(plane.row(y + 1)[word]),
          west(west_of(plane.row(y) + word)) {}
};

}  // namespace undercroft::detail::passes
