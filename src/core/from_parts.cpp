#include <algorithm>

#include "core/map.hpp"
#include "core/parts_check.hpp"
#include "text/errors.hpp"

namespace undercroft {
namespace {

using detail::bad_input;
using detail::ConstTiles;
using detail::point_text;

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

template <class Cell, class T>
detail::Buffer<Cell> buffer_of(const std::vector<T>& values) {
    detail::Buffer<Cell> buffer(values.size());
    std::transform(values.begin(), values.end(), buffer.data(),
                   [](T value) { return static_cast<Cell>(value); });
    return buffer;
}

}  // namespace

Result<Dungeon> Dungeon::from_parts(DungeonParts parts) {
    if (auto ok = detail::check_parts(parts); !ok) return ok.error();
    const ConstTiles tiles{parts.tiles.data(), parts.width, parts.height};
    Result<std::vector<Door>> doors = complete_doors(std::move(parts.doors), tiles);
    if (!doors) return doors.error();
    if (parts.rooms.empty()) parts.room_grid.clear();
    parts.terrain_grid.resize(parts.terrains.empty() ? 0 : parts.tiles.size(), no_terrain);

    detail::Map map;
    map.width = parts.width;
    map.height = parts.height;
    map.cells = buffer_of<Tile>(parts.tiles);
    map.entrance = parts.entrance;
    map.exit = parts.exit;
    map.rooms = std::move(parts.rooms);
    map.room_cells = buffer_of<std::int32_t>(parts.room_grid);
    map.doors = std::move(*doors);
    map.markers = std::move(parts.markers);
    map.props = std::move(parts.props);
    map.terrains = std::move(parts.terrains);
    map.terrain_cells = buffer_of<std::int8_t>(parts.terrain_grid);
    map.title = std::move(parts.title);
    map.notes = std::move(parts.notes);
    map.origin = std::move(parts.origin);
    return detail::Map::publish(std::move(map));
}

}  // namespace undercroft
