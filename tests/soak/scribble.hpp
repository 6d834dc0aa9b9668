#pragma once

// People's maps have what no layout makes: stray walls, holes, and doors in the open.

#include "soak/dice.hpp"
#include "support/oracle.hpp"
#include "undercroft/check.hpp"

namespace undercroft::test {

/// Whether nothing but its kind says what the tile is.
inline bool is_bare_tile(const Dungeon& map, Point tile) {
    return tile != map.entrance() && tile != map.exit() && *map.terrain_at(tile) == no_terrain &&
           std::ranges::count(map.markers(), tile, &Marker::position) == 0 &&
           std::ranges::count(map.doors(), tile, &Door::position) == 0 &&
           std::ranges::count(map.rooms(), tile, &Room::center) == 0 &&
           std::ranges::none_of(map.props(),
                                [tile](const Prop& prop) { return prop.bounds.contains(tile); });
}

/// The map after a few edits by hand, each of which leaves it playable.
inline Dungeon scribbled(Dice& dice, Dungeon map, bool with_secrets) {
    const std::vector<Point> floor = walkable_tiles(map);
    Point tile = floor.front();
    for (int edits = dice.between(1, 24); edits > 0; --edits) {
        if (dice.one_in(2)) tile = floor[dice.between(0, static_cast<int>(floor.size()) - 1)];
        if (!map.doors().empty() && dice.one_in(4))
            tile = map.doors()[dice.between(0, static_cast<int>(map.doors().size()) - 1)].position;
        tile = tile + north_east_south_west[dice.between(0, 3)];
        if (!map.tile(tile) || !is_bare_tile(map, tile)) continue;

        DungeonParts parts = map.parts();
        const Tile kind = dice.one_of({Tile::wall, Tile::floor, Tile::floor, Tile::door});
        parts.tiles[index_of(map, tile)] = kind;
        if (kind != Tile::floor && !parts.room_grid.empty())
            parts.room_grid[index_of(map, tile)] = no_room;
        if (kind == Tile::door)
            parts.doors.push_back({.position = tile, .secret = with_secrets && dice.one_in(4)});
        const Result<Dungeon> edited = Dungeon::from_parts(std::move(parts));
        if (edited && check(*edited).verdict == Verdict::playable) map = *edited;
    }
    return map;
}

}  // namespace undercroft::test
