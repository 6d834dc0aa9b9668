#pragma once

// Maps drawn as text, for tests whose answers can be counted by eye.

#include <string>
#include <string_view>
#include <vector>

#include "undercroft/dungeon.hpp"

namespace undercroft::test {

using Rows = std::vector<std::string>;

/// `#` wall, `.` floor, `+` door, `?` secret door, `<` entrance, `>` exit. `r`, `g`, `b` and `s`
/// are the red, green, blue and small keys, and their capitals the doors that they open. `^`, `)`,
/// `v` and `(` are one-way doors, and `n`, `]`, `u` and `[` latched ones, to the north, east, south
/// and west. `O` is an obstacle, and `~` lava that the blue key crosses.
inline DungeonParts drawn_parts(const Rows& rows, const std::vector<Rect>& rooms = {}) {
    static constexpr std::string_view keys = "rgbs";
    static constexpr std::string_view doors = "RGBS+?^)v(n]u[";
    static constexpr std::string_view one_way = "^)v(n]u[";
    const std::vector<std::string> tags{"red", "green", "blue", "small"};
    DungeonParts parts{.width = static_cast<int>(rows[0].size()),
                       .height = static_cast<int>(rows.size())};
    for (int y = 0; y < parts.height; ++y) {
        for (int x = 0; x < parts.width; ++x) {
            const char symbol = rows[y].at(x);
            Tile tile = symbol == '#' ? Tile::wall : Tile::floor;
            if (symbol == 'O' || symbol == '~') tile = Tile::obstacle;
            if (const std::size_t kind = doors.find(symbol); kind < doors.size()) {
                tile = Tile::door;
                Door door{{x, y}, symbol == '?', kind < tags.size() ? tags[kind] : ""};
                if (const std::size_t way = one_way.find(symbol); way < one_way.size()) {
                    door.one_way = static_cast<Direction>(way % 4);
                    door.latch = way >= 4;
                }
                parts.doors.push_back(door);
            }
            parts.tiles.push_back(tile);
            parts.terrain_grid.push_back(symbol == '~' ? 0 : no_terrain);
            if (symbol == '~') parts.terrains = {{.name = "lava", .blocks = true, .needs = "blue"}};
            if (const std::size_t key = keys.find(symbol); key < tags.size()) {
                parts.markers.push_back({{x, y}, "key", tags[key]});
            }
            if (symbol == '<') parts.entrance = Point{x, y};
            if (symbol == '>') parts.exit = Point{x, y};
        }
    }
    for (const Rect bounds : rooms) parts.rooms.push_back({bounds, bounds.center()});
    return parts;
}

inline Dungeon drawn(const Rows& rows, const std::vector<Rect>& rooms = {}) {
    return *Dungeon::from_parts(drawn_parts(rows, rooms));
}

/// The doors of each column are one wide door.
inline Dungeon drawn_wide(const Rows& rows) {
    DungeonParts parts = drawn_parts(rows);
    for (Door& door : parts.doors) door.group = door.position.x;
    return *Dungeon::from_parts(parts);
}

/// A map of one row.
inline Dungeon corridor(const std::string& row) { return drawn(Rows{row}); }

}  // namespace undercroft::test
