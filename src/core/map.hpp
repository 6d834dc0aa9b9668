#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/buffer.hpp"
#include "core/grid.hpp"
#include "core/work.hpp"
#include "undercroft/dungeon.hpp"

namespace undercroft::detail {

/// What a `Dungeon` holds, while it can still be changed.
struct Map {
    int width = 0;
    int height = 0;
    Buffer<Tile> cells;
    std::optional<Point> entrance;
    std::optional<Point> exit;
    std::vector<Room> rooms;
    /// Empty while every room is simply the floor within its bounds.
    Buffer<std::int32_t> room_cells;
    /// One for each door tile, in reading order.
    std::vector<Door> doors;
    std::vector<Marker> markers;
    std::vector<Prop> props;
    std::vector<Terrain> terrains;
    /// Indices into `terrains`, or `no_terrain`. Empty if `terrains` is.
    Buffer<std::int8_t> terrain_cells;
    std::string title;
    std::vector<Note> notes;
    std::optional<Origin> origin;

    [[nodiscard]] Tiles tiles() { return {cells.data(), width, height}; }
    [[nodiscard]] ConstTiles tiles() const { return {cells.data(), width, height}; }
    [[nodiscard]] GridView<std::int32_t> room_grid() { return {room_cells.data(), width, height}; }
    [[nodiscard]] GridView<const std::int32_t> room_grid() const {
        return {room_cells.data(), width, height};
    }
    [[nodiscard]] GridView<std::int8_t> terrain_grid() {
        return {terrain_cells.data(), width, height};
    }
    [[nodiscard]] GridView<const std::int8_t> terrain_grid() const {
        return {terrain_cells.data(), width, height};
    }

    /// There must be one in the list.
    [[nodiscard]] Door& door_at(Point tile) {
        const auto found = std::partition_point(
            doors.begin(), doors.end(),
            [tile](const Door& door) { return reads_before(door.position, tile); });
        assert(found != doors.end() && found->position == tile);
        return *found;
    }

    static const Map& of(const Dungeon& dungeon) { return *dungeon.map_; }
    static Dungeon publish(Map&& map) { return Dungeon(std::make_shared<Map>(std::move(map))); }
};

/// Whether a room whose bounds hold the tile has it, where no room grid says otherwise.
constexpr bool is_room_ground(Tile tile) { return tile == Tile::floor || tile == Tile::obstacle; }

/// Whether some terrain lets the holder of a key cross.
inline bool has_crossings(const Map& map) {
    const auto is_crossed = [](const Terrain& terrain) { return !terrain.needs.empty(); };
    return std::any_of(map.terrains.begin(), map.terrains.end(), is_crossed);
}

/// Writes the room grid that the rooms' bounds imply. Where rooms overlap, the first has the tile.
Task<> paint_room_bounds(Work& work, const Map& map, GridView<std::int32_t> grid);

/// The terrain's index in the map, which gains it, and a grid, if need be. There must be room.
Task<int> add_terrain(Work& work, Map& map, const Terrain& terrain);

/// Fills `room_cells` if the map has rooms and the layout left it empty.
Task<> ensure_room_grid(Work& work, Map& map);

}  // namespace undercroft::detail
