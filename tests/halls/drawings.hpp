#pragma once

// What the tests of drawn rooms share.

#include <gmock/gmock.h>

#include <set>

#include "support/recipes.hpp"
#include "support/tidy.hpp"
#include "undercroft/check.hpp"

namespace undercroft::test {

using Rows = std::vector<std::string>;

inline Dungeon made(const Recipe& recipe, Seed seed) {
    Result<Dungeon> map = generate(recipe, seed);
    if (!map) throw std::runtime_error("seed " + std::to_string(seed) + ": " + map.error().message);
    return std::move(*map);
}

inline std::string refusal_of(const Recipe& recipe) {
    const Result<void> valid = validate(recipe);
    return valid ? "accepted" : valid.error().message;
}

inline int copies_of(const Dungeon& map, std::string_view name) {
    const auto named = [name](const Room& room) { return room.name == name; };
    return static_cast<int>(std::count_if(map.rooms().begin(), map.rooms().end(), named));
}

inline const Room& room_named(const Dungeon& map, std::string_view name) {
    for (const Room& room : map.rooms()) {
        if (room.name == name) return room;
    }
    throw std::runtime_error("no room " + std::string(name) + sketch(map));
}

inline const Door* door_at(const Dungeon& map, Point tile) {
    for (const Door& door : map.doors()) {
        if (door.position == tile) return &door;
    }
    return nullptr;
}

/// Where a column and line of ASCII rows are on the map, by the documented meaning of the
/// transform.
inline Point on_map(const Room& room, const Rows& rows, Point at) {
    const DrawingTransform transform = room.drawing.value();
    Point size{0, static_cast<int>(rows.size())};
    for (const std::string& row : rows) size.x = std::max(size.x, static_cast<int>(row.size()));
    if (transform.mirrored) at.x = size.x - 1 - at.x;
    for (int turn = 0; turn < transform.turns; ++turn) {
        at = {size.y - 1 - at.y, at.x};
        size = {size.y, size.x};
    }
    return transform.position + at;
}

/// The map under a room's rows: # wall, * obstacle, . floor, ! a marker, and for doors + plain,
/// S secret and L locked.
inline Rows read_back(const Dungeon& map, const Room& room, Rows rows) {
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            const Point tile = on_map(room, rows, {x, y});
            char& symbol = rows[y][x];
            const Result<Tile> kind = map.tile(tile);
            symbol = kind ? ".#+*"[static_cast<int>(*kind)] : '#';
            if (const Door* door = door_at(map, tile)) {
                symbol = door->secret ? 'S' : door->key.empty() ? '+' : 'L';
            }
            for (const Marker& marker : map.markers()) {
                if (marker.position == tile) symbol = '!';
            }
        }
    }
    return rows;
}

/// The tiles that a player gets to who finds no secret door and keeps every key.
inline std::vector<bool> reached_openly(const Dungeon& map) {
    std::vector<bool> reached(map.tiles().size());
    std::set<std::string> keys{""};
    const std::vector<std::int32_t> terrain = map.terrain_grid();
    const auto is_open = [&](Point tile) {
        const int index = index_of(map, tile);
        if (map.tiles()[index] == Tile::door) {
            return !door_at(map, tile)->secret && keys.contains(door_at(map, tile)->key);
        }
        if (map.tiles()[index] != Tile::obstacle) return map.tiles()[index] == Tile::floor;
        if (terrain.empty() || terrain[index] == no_terrain) return false;
        const std::string& needs = map.terrains()[terrain[index]].needs;
        return !needs.empty() && keys.contains(needs);
    };
    for (std::size_t known = 0; known != keys.size();) {
        known = keys.size();
        reached.assign(reached.size(), false);
        for (std::vector<Point> stack{map.entrance().value()}; !stack.empty();) {
            const Point tile = stack.back();
            stack.pop_back();
            if (reached[index_of(map, tile)] || !is_open(tile)) continue;
            reached[index_of(map, tile)] = true;
            for (const Point step : north_east_south_west) stack.push_back(tile + step);
        }
        for (const Marker& marker : map.markers()) {
            if (marker.kind == "key" && reached[index_of(map, marker.position)])
                keys.insert(marker.tag);
        }
    }
    return reached;
}

/// Empty if the exit and the keys are in open reach, and the checker agrees.
inline std::string unplayable(const Dungeon& map) {
    const std::vector<bool> reached = reached_openly(map);
    if (!reached[index_of(map, map.exit().value())]) return "the exit is shut away" + sketch(map);
    for (const Marker& marker : map.markers()) {
        if (marker.kind == "key" && !reached[index_of(map, marker.position)]) {
            return "a key is shut away" + sketch(map);
        }
    }
    const CheckReport report = check(map);
    return report.passed() ? "" : "the checker says: " + report.reason + sketch(map);
}

}  // namespace undercroft::test
