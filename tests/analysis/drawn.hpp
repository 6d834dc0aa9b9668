#pragma once

// Maps drawn as text, for tests whose answers can be counted by eye.

#include <string>
#include <string_view>
#include <vector>

#include "undercroft/dungeon.hpp"

namespace undercroft::test {

using Rows = std::vector<std::string>;

/// `#` wall, `.` floor, `+` door, `?` secret door, `<` entrance, `>` exit. `r`, `g`, `b` and `s`
/// are the red, green, blue and small keys, and their capitals the doors that they open.
inline DungeonParts drawn_parts(const Rows& rows, const std::vector<Rect>& rooms = {}) {
    static constexpr std::string_view keys = "rgbs";
    static constexpr std::string_view doors = "RGBS";
    const std::vector<std::string> tags{"red", "green", "blue", "small"};
    DungeonParts parts{.width = static_cast<int>(rows[0].size()),
                       .height = static_cast<int>(rows.size())};
    for (int y = 0; y < parts.height; ++y) {
        for (int x = 0; x < parts.width; ++x) {
            const char symbol = rows[y].at(x);
            const std::size_t key = keys.find(symbol);
            const std::size_t lock = doors.find(symbol);
            const bool door = lock < doors.size() || symbol == '+' || symbol == '?';
            parts.tiles.push_back(door ? Tile::door : symbol == '#' ? Tile::wall : Tile::floor);
            if (door) {
                parts.doors.push_back(
                    {{x, y}, symbol == '?', lock < tags.size() ? tags[lock] : ""});
            }
            if (key < tags.size()) parts.markers.push_back({{x, y}, "key", tags[key]});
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

/// A map of one row.
inline Dungeon corridor(const std::string& row) { return drawn(Rows{row}); }

}  // namespace undercroft::test
