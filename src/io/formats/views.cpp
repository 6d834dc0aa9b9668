#include "io/formats/views.hpp"

#include <queue>

#include "io/formats/terrain.hpp"

namespace undercroft::io::writing {
namespace {

/// Walls up each tile that can be walked to from `start`, even if that is a wall already.
void wall_up_from(Point start, const TileView& terrain, std::vector<Tile>& tiles) {
    tiles[terrain.index_of(start)] = Tile::wall;
    std::queue<Point> front;
    for (front.push(start); !front.empty(); front.pop()) {
        for (const Point step : {Point{0, -1}, Point{1, 0}, Point{0, 1}, Point{-1, 0}}) {
            const Point next = front.front() + step;
            if (!terrain.walkable(next) || !is_walkable(tiles[terrain.index_of(next)])) continue;
            tiles[terrain.index_of(next)] = Tile::wall;
            front.push(next);
        }
    }
}

std::vector<Tile> known_tiles(const Dungeon& map, const TileView& terrain, bool hide_beyond) {
    std::vector<Tile> known(map.tiles().begin(), map.tiles().end());
    std::vector<Point> secret_doors;
    for (const Door& door : map.doors()) {
        if (!door.secret || door.position == map.entrance()) continue;
        secret_doors.push_back(door.position);
        known[terrain.index_of(door.position)] = Tile::wall;
    }
    if (!hide_beyond || secret_doors.empty() || !map.entrance()) return known;

    // Parts of an imported map that nothing leads to are no secret, so they stay.
    std::vector<Tile> unvisited = known;
    wall_up_from(*map.entrance(), terrain, unvisited);
    std::vector<Tile> apart = unvisited;
    for (const Point door : secret_doors) wall_up_from(door, terrain, apart);
    for (std::size_t i = 0; i < known.size(); ++i) {
        if (apart[i] != unvisited[i]) known[i] = Tile::wall;
    }
    return known;
}

void keep_known_rooms(const Dungeon& map, DungeonParts& view) {
    view.room_grid = map.room_grid();
    std::vector<bool> known(map.rooms().size());
    for (std::size_t i = 0; i < view.room_grid.size(); ++i) {
        if (!is_walkable(view.tiles[i])) view.room_grid[i] = no_room;
        if (view.room_grid[i] != no_room) known[view.room_grid[i]] = true;
    }
    std::vector<std::int32_t> new_index(known.size());
    for (std::size_t i = 0; i < known.size(); ++i) {
        if (!known[i]) continue;
        new_index[i] = static_cast<std::int32_t>(view.rooms.size());
        const Room& room = map.rooms()[i];
        view.rooms.push_back(
            {.bounds = room.bounds, .center = room.center, .name = room.name.empty() ? "" : "?"});
    }
    for (std::int32_t& room : view.room_grid) {
        if (room != no_room) room = new_index[room];
    }
}

Dungeon view_of(const Dungeon& map, bool hide_beyond) {
    const TileView terrain(map);
    DungeonParts view{map.width(), map.height(), known_tiles(map, terrain, hide_beyond),
                      map.entrance()};
    const auto known = [&](Point p) { return is_walkable(view.tiles[terrain.index_of(p)]); };
    if (map.exit() && known(*map.exit())) view.exit = map.exit();
    for (const Door& door : map.doors()) {
        if (known(door.position)) view.doors.push_back({door.position, false, door.key});
    }
    keep_known_rooms(map, view);
    // Parts taken from a map, less those now in rock, agree with each other.
    return *Dungeon::from_parts(std::move(view));
}

}  // namespace

Dungeon without_notes(const Dungeon& map) { return view_of(map, false); }

Dungeon player_view(const Dungeon& map) { return view_of(map, true); }

}  // namespace undercroft::io::writing
