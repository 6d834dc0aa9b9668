// Secret doors become wall. The player's view then loses each part of the map that this cuts off
// from the entrance, and each corridor that it leaves ending in nothing. What stands on the tiles
// that are left is copied field by field, so a new field stays hidden until it is named here.

#include "undercroft/views.hpp"

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "core/grid.hpp"
#include "undercroft/toolbox.hpp"

namespace undercroft {
namespace detail::views {
namespace {

bool is_open(ConstTiles tiles, Point p) {
    return tiles.bounds().contains(p) && !is_solid(tiles[p]);
}

Tiles tiles_of(DungeonParts& parts) { return {parts.tiles.data(), parts.width, parts.height}; }

/// Returns where they were. One that is the entrance is no secret.
std::vector<Point> wall_up_secret_doors(const Dungeon& map, Tiles known) {
    std::vector<Point> secrets;
    for (const Door& door : map.doors()) {
        if (!door.secret || door.position == map.entrance()) continue;
        secrets.push_back(door.position);
        known[door.position] = Tile::wall;
    }
    return secrets;
}

/// Players see across obstacles, so those join parts. A part of an imported map that nothing
/// leads to is no secret, and stays.
void wall_up_hidden_parts(const std::vector<Point>& secrets, Point entrance, Tiles known) {
    std::vector<Tile> open(static_cast<std::size_t>(known.area()));
    std::transform(known.cells, known.cells + known.area(), open.begin(),
                   [](Tile tile) { return is_solid(tile) ? Tile::wall : Tile::floor; });
    const ComponentLabels parts = *component_labels({open, known.width, known.height});
    const GridView<const std::int32_t> part{parts.labels.data(), known.width, known.height};

    std::vector<bool> hidden(static_cast<std::size_t>(parts.count));
    for (const Point door : secrets) {
        for (const Point step : directions) {
            if (is_open(known, door + step)) hidden[part[door + step]] = true;
        }
    }
    hidden[part[entrance]] = false;
    for (int i = 0; i < known.area(); ++i) {
        if (part[i] != no_component && hidden[part[i]]) known[i] = Tile::wall;
    }
}

/// Walls up a corridor from its end, one slice across it at a time, until it meets a junction or
/// a room. Doors on the way go too.
class StubFiller {
public:
    StubFiller(const Dungeon& map, DungeonParts& view)
        : map_(map),
          whole_{map.tiles().data(), map.width(), map.height()},
          known_(tiles_of(view)),
          room_grid_(view.room_grid),
          widest_(map.rooms().empty() ? 1 : widest_corridor) {}

    void fill_from(std::vector<Point> walled) {
        while (!walled.empty()) {
            const Point last = walled.back();
            walled.pop_back();
            for (const Point step : directions) {
                for (const Point tile : last_slice_through(last + step)) {
                    known_[tile] = Tile::wall;
                    walled.push_back(tile);
                }
            }
        }
    }

private:
    /// Only where the map lists its rooms can a corridor this wide be told from a small room.
    static constexpr int widest_corridor = 3;

    /// Empty unless a corridor ends at the tile.
    [[nodiscard]] std::vector<Point> last_slice_through(Point tile) const {
        if (!is_open(known_, tile)) return {};
        for (const Point ahead : directions) {
            const Point across{ahead.y, ahead.x};
            std::vector<Point> slice{tile};
            while (std::ssize(slice) <= widest_ && is_open(known_, slice.back() + across)) {
                slice.push_back(slice.back() + across);
            }
            while (std::ssize(slice) <= widest_ && is_open(known_, slice.front() - across)) {
                slice.insert(slice.begin(), slice.front() - across);
            }
            if (std::ssize(slice) <= widest_ && ends_corridor(slice, ahead)) return slice;
        }
        return {};
    }

    /// With wall ahead and one opening behind, no way leads through the slice.
    [[nodiscard]] bool ends_corridor(const std::vector<Point>& slice, Point ahead) const {
        int openings = 0;
        bool in_opening = false;
        for (const Point tile : slice) {
            if (is_open(known_, tile + ahead) || is_destination(tile)) return false;
            const bool open_behind = is_open(known_, tile - ahead);
            if (open_behind && !in_opening) ++openings;
            in_opening = open_behind;
        }
        return openings <= 1;
    }

    /// A room, the stairs, or a dead end that really is one.
    [[nodiscard]] bool is_destination(Point tile) const {
        if (!room_grid_.empty() && room_grid_[known_.index_of(tile)] != no_room) return true;
        if (tile == map_.entrance() || tile == map_.exit()) return true;
        return std::count_if(directions.begin(), directions.end(),
                             [&](Point step) { return is_open(whole_, tile + step); }) <= 1;
    }

    const Dungeon& map_;
    ConstTiles whole_;
    Tiles known_;
    const std::vector<std::int32_t>& room_grid_;
    int widest_;
};

/// Clears the cells that are now wall, and numbers the entries that still have a cell from 0, in
/// their old order. Returns their old numbers.
std::vector<std::size_t> renumber(std::vector<std::int32_t>& grid, std::size_t entries,
                                  ConstTiles known) {
    constexpr std::int32_t none = -1;
    static_assert(none == no_room && none == no_terrain);
    std::vector<std::int32_t> new_number(entries, none);
    for (int i = 0; i < std::ssize(grid); ++i) {
        if (is_solid(known[i])) grid[i] = none;
        if (grid[i] != none) new_number[grid[i]] = 0;
    }
    std::vector<std::size_t> kept;
    for (std::size_t entry = 0; entry < entries; ++entry) {
        if (new_number[entry] == none) continue;
        new_number[entry] = static_cast<std::int32_t>(kept.size());
        kept.push_back(entry);
    }
    for (std::int32_t& cell : grid) {
        if (cell != none) cell = new_number[cell];
    }
    return kept;
}

/// Gives each room whose bounds are empty the bounds and the centre of its tiles.
void measure_rooms(DungeonParts& view) {
    const ConstTiles known = tiles_of(view);
    std::vector<std::vector<Point>> tiles(view.rooms.size());
    for (int i = 0; i < std::ssize(view.room_grid); ++i) {
        const std::int32_t room = view.room_grid[i];
        if (room != no_room && view.rooms[room].bounds.w == 0) {
            tiles[room].push_back(known.point_of(i));
        }
    }
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        if (tiles[i].empty()) continue;
        Room& room = view.rooms[i];
        const auto [west, east] = std::minmax_element(tiles[i].begin(), tiles[i].end(),
                                                      [](Point a, Point b) { return a.x < b.x; });
        room.bounds = spanning({west->x, tiles[i].front().y}, {east->x, tiles[i].back().y});
        const auto rank = [&](Point p) {
            return std::pair(!is_walkable(known[p]), manhattan(p, room.bounds.center()));
        };
        room.center = *std::min_element(tiles[i].begin(), tiles[i].end(),
                                        [&](Point a, Point b) { return rank(a) < rank(b); });
    }
}

/// A room that is partly hidden is measured afresh, since its bounds would give the rest away.
void copy_known_rooms(const Dungeon& map, DungeonParts& view) {
    const ConstTiles known = tiles_of(view);
    std::vector<bool> lost_tiles(map.rooms().size());
    for (int i = 0; i < std::ssize(view.room_grid); ++i) {
        const std::int32_t room = view.room_grid[i];
        if (room != no_room && is_solid(known[i])) lost_tiles[room] = true;
    }
    for (const std::size_t index : renumber(view.room_grid, map.rooms().size(), known)) {
        const Room& room = map.rooms()[index];
        view.rooms.push_back({.bounds = lost_tiles[index] ? Rect{} : room.bounds,
                              .center = room.center,
                              .name = room.name.empty() ? "" : "?"});
    }
    measure_rooms(view);
}

/// A prop on a wall is seen from the tile that it faces.
bool is_seen(const Prop& prop, ConstTiles known) {
    bool seen = false;
    for (int y = prop.bounds.y; y < prop.bounds.bottom(); ++y) {
        for (int x = prop.bounds.x; x < prop.bounds.right(); ++x) {
            const bool open = is_open(known, {x, y});
            if (prop.blocks && !open) return false;
            seen = seen || open || is_open(known, Point{x, y} + step_of(prop.facing));
        }
    }
    return seen;
}

void copy_what_is_known(const Dungeon& map, DungeonParts& view) {
    const ConstTiles known = tiles_of(view);
    view.entrance = map.entrance();
    // Without its marker, the goal would pass for stairs down.
    if (map.exit() && is_open(known, *map.exit()) && !map.is_last_floor()) view.exit = map.exit();
    for (const Door& door : map.doors()) {
        if (!is_open(known, door.position)) continue;
        view.doors.push_back({.position = door.position,
                              .key = door.key,
                              .group = door.group,
                              .one_way = door.one_way,
                              .latch = door.latch});
    }
    copy_known_rooms(map, view);
    view.terrain_grid = map.terrain_grid();
    for (const std::size_t terrain : renumber(view.terrain_grid, map.terrains().size(), known)) {
        view.terrains.push_back(map.terrains()[terrain]);
    }
    for (const Prop& prop : map.props()) {
        if (is_seen(prop, known)) view.props.push_back(prop);
    }
    view.title = map.title();
}

/// A gap in the numbers would show that a wide door is hidden.
void renumber_wide_doors(std::vector<Door>& doors) {
    std::map<int, int> new_group;
    for (Door& door : doors) {
        if (!door.group) continue;
        const auto next = static_cast<int>(new_group.size());
        door.group = new_group.try_emplace(*door.group, next).first->second;
    }
}

enum class Hide : std::uint8_t { secret_doors, all_behind_them };

Dungeon view_of(const Dungeon& map, Hide hide) {
    DungeonParts view{.width = map.width(),
                      .height = map.height(),
                      .tiles = {map.tiles().begin(), map.tiles().end()},
                      .room_grid = map.room_grid()};
    const std::vector<Point> secrets = wall_up_secret_doors(map, tiles_of(view));
    if (hide == Hide::all_behind_them && !secrets.empty()) {
        if (map.entrance()) wall_up_hidden_parts(secrets, *map.entrance(), tiles_of(view));
        StubFiller(map, view).fill_from(secrets);
    }
    copy_what_is_known(map, view);
    renumber_wide_doors(view.doors);
    Result<Dungeon> seen = Dungeon::from_parts(std::move(view));
    assert(seen && "a map's parts, less those now in rock, agree with each other");
    return *std::move(seen);
}

}  // namespace
}  // namespace detail::views

Dungeon without_spoilers(const Dungeon& map) {
    return detail::views::view_of(map, detail::views::Hide::secret_doors);
}

Dungeon player_view(const Dungeon& map) {
    return detail::views::view_of(map, detail::views::Hide::all_behind_them);
}

}  // namespace undercroft
