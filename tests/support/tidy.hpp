#pragma once

#include <string>

#include "support/oracle.hpp"

namespace undercroft::test {

/// The first tile that breaks what `halls` promises of doorways and corridors; empty if none does.
/// Drawn rooms' own floor may be as untidy as it likes.
inline std::string untidy(const Dungeon& map, int corridor_width, int door_width = 1) {
    corridor_width = std::max(corridor_width, door_width);
    const std::vector<std::int32_t> rooms = map.room_grid();
    const auto room = [&](Point p) { return walkable(map, p) ? rooms[index_of(map, p)] : no_room; };
    const auto corridor = [&](Point p) { return walkable(map, p) && room(p) == no_room; };
    const auto drawn = [&](Point p) {
        return room(p) != no_room && !map.rooms()[room(p)].name.empty();
    };
    const auto fault = [&](Point p) -> std::string {
        int open_sides = 0;
        bool is_doorway = false;
        for (const Point step : north_east_south_west) {
            const Point side{-step.y, step.x};
            if (walkable(map, p + step + side) && !walkable(map, p + step) &&
                !walkable(map, p + side) && !(drawn(p) && drawn(p + step + side))) {
                return "tiles meet at a corner";
            }
            // At a world's edge, a corridor leads on to the next chunk.
            if (walkable(map, p + step) || !map.tile(p + step)) ++open_sides;
            if (room(p + step) == no_room || room(p + step) == room(p)) continue;
            if (!corridor(p)) return "rooms touch";
            int width = 1;
            for (const Point way : {side, side * -1}) {
                for (Point at = p + way; walkable(map, at); at = at + way, ++width) {
                    if (room(at + step) != room(p + step)) return "doorway without walls";
                }
            }
            if (width != door_width) return "doorway of the wrong width";
            is_doorway = true;
        }
        if (!corridor(p)) return "";
        if (open_sides < 2 && p != map.entrance()) return "dead end";
        for (const Point step : north_east_south_west) {
            const Point diagonal = p + step + Point{-step.y, step.x};
            if (!is_doorway && room(diagonal) != no_room) return "corridor touches a room";
        }
        for (int dy = 0; dy <= corridor_width; ++dy) {
            for (int dx = 0; dx <= corridor_width; ++dx) {
                if (!corridor(p + Point{dx, dy})) return "";
            }
        }
        return "corridor too wide";
    };
    for (const Point p : walkable_tiles(map)) {
        const std::string found = fault(p);
        if (found.empty()) continue;
        return found + " at " + std::to_string(p.x) + "," + std::to_string(p.y) + sketch(map);
    }
    return "";
}

}  // namespace undercroft::test
