#include <algorithm>

#include "core/errors.hpp"
#include "core/map.hpp"

namespace undercroft {
namespace {

using detail::bad_input;
using detail::check_range;
using detail::ConstTiles;
using detail::point_text;

std::string entry_path(std::string_view list, std::size_t index) {
    return std::string(list) + "." + std::to_string(index);
}

Result<void> check_walkable(std::string_view path, Point point, ConstTiles tiles) {
    if (auto on_map = detail::check_point(path, point, tiles.width, tiles.height); !on_map) {
        return on_map;
    }
    if (!is_walkable(tiles[point])) return bad_input(path, point_text(point) + " is a wall");
    return {};
}

Result<void> check_grid(const DungeonParts& parts) {
    if (auto fits = check_range("width", parts.width, 1, max_side); !fits) return fits;
    if (auto fits = check_range("height", parts.height, 1, max_side); !fits) return fits;
    const ConstTiles tiles{parts.tiles.data(), parts.width, parts.height};
    if (parts.tiles.size() != static_cast<std::size_t>(tiles.area())) {
        return bad_input("grid", "has " + std::to_string(parts.tiles.size()) + " tiles, not " +
                                     detail::size_text(parts.width, parts.height));
    }
    for (int i = 0; i < tiles.area(); ++i) {
        if (tiles[i] <= Tile::door) continue;
        return bad_input("grid", "the tile at " + point_text(tiles.point_of(i)) + " is " +
                                     std::to_string(static_cast<int>(tiles[i])) +
                                     "; tiles are 0 floor, 1 wall and 2 door");
    }
    return {};
}

Result<void> check_rooms(const DungeonParts& parts, ConstTiles tiles) {
    for (std::size_t i = 0; i < parts.rooms.size(); ++i) {
        const Rect bounds = parts.rooms[i].bounds;
        // Subtracting, since a sum of imported numbers could overflow.
        if (!tiles.bounds().contains(Point{bounds.x, bounds.y}) || bounds.w < 1 || bounds.h < 1 ||
            bounds.w > tiles.width - bounds.x || bounds.h > tiles.height - bounds.y) {
            return bad_input(entry_path("rooms", i), "its bounds are empty or leave the map");
        }
        if (!bounds.contains(parts.rooms[i].center)) {
            return bad_input(entry_path("rooms", i), "its center is outside its bounds");
        }
    }
    if (parts.room_grid.empty()) return {};
    if (parts.room_grid.size() != parts.tiles.size()) {
        return bad_input("room_grid", "is not the size of the grid");
    }
    for (int i = 0; i < tiles.area(); ++i) {
        const std::int32_t room = parts.room_grid[static_cast<std::size_t>(i)];
        if (room == no_room) continue;
        const auto index = static_cast<std::size_t>(room);
        if (index < parts.rooms.size() && is_walkable(tiles[i]) &&
            parts.rooms[index].bounds.contains(tiles.point_of(i))) {
            continue;
        }
        return bad_input("room_grid", point_text(tiles.point_of(i)) + " is not floor of room " +
                                          std::to_string(room));
    }
    return {};
}

Result<void> check_positions(const DungeonParts& parts, ConstTiles tiles) {
    if (parts.entrance) {
        if (auto ok = check_walkable("entrance", *parts.entrance, tiles); !ok) return ok;
    }
    if (parts.exit) {
        if (auto ok = check_walkable("exit", *parts.exit, tiles); !ok) return ok;
    }
    for (std::size_t i = 0; i < parts.markers.size(); ++i) {
        const Point position = parts.markers[i].position;
        if (auto ok = check_walkable(entry_path("markers", i), position, tiles); !ok) return ok;
    }
    for (std::size_t i = 0; i < parts.doors.size(); ++i) {
        const Point position = parts.doors[i].position;
        if (!tiles.bounds().contains(position) || tiles[position] != Tile::door) {
            return bad_input(entry_path("doors", i), point_text(position) + " is not a door tile");
        }
    }
    return {};
}

/// The listed doors, and a plain one for each other door tile, in reading order.
Result<std::vector<Door>> complete_doors(std::vector<Door> listed, ConstTiles tiles) {
    std::vector<Door> doors;
    for (int i = 0; i < tiles.area(); ++i) {
        if (tiles[i] == Tile::door) doors.push_back({.position = tiles.point_of(i)});
    }
    std::vector<bool> seen(doors.size());
    for (Door& door : listed) {
        const auto slot = std::partition_point(doors.begin(), doors.end(), [&](const Door& other) {
            return tiles.index_of(other.position) < tiles.index_of(door.position);
        });
        const auto index = static_cast<std::size_t>(slot - doors.begin());
        if (seen[index]) return bad_input("doors", point_text(door.position) + " is listed twice");
        seen[index] = true;
        *slot = std::move(door);
    }
    return doors;
}

template <class T>
detail::Buffer<T> buffer_of(const std::vector<T>& values) {
    detail::Buffer<T> buffer(values.size());
    std::copy(values.begin(), values.end(), buffer.data());
    return buffer;
}

}  // namespace

Result<Dungeon> Dungeon::from_parts(DungeonParts parts) {
    if (auto ok = check_grid(parts); !ok) return ok.error();
    const ConstTiles tiles{parts.tiles.data(), parts.width, parts.height};
    if (auto ok = check_rooms(parts, tiles); !ok) return ok.error();
    if (auto ok = check_positions(parts, tiles); !ok) return ok.error();
    Result<std::vector<Door>> doors = complete_doors(std::move(parts.doors), tiles);
    if (!doors) return doors.error();
    if (parts.rooms.empty()) parts.room_grid.clear();

    detail::Map map;
    map.width = parts.width;
    map.height = parts.height;
    map.cells = buffer_of(parts.tiles);
    map.entrance = parts.entrance;
    map.exit = parts.exit;
    map.rooms = std::move(parts.rooms);
    map.room_cells = buffer_of(parts.room_grid);
    map.doors = std::move(*doors);
    map.markers = std::move(parts.markers);
    map.origin = std::move(parts.origin);
    return detail::Map::publish(std::move(map));
}

}  // namespace undercroft
