// A recipe for a map that came without one, from a few counts over its tiles.

#include <algorithm>
#include <array>
#include <cstdint>

#include "remake/remake.hpp"

namespace undercroft::detail::remake {
namespace {

struct Census {
    std::int64_t floor = 0;
    std::int64_t off_lattice = 0;  // Floor with two even coordinates.
    std::int64_t in_rooms = 0;
    std::int64_t doorway_tiles = 0;
    /// By their width, from 1 to 3: the cross-sections of doorways, and of other passages.
    std::array<std::int64_t, 3> doorways{};
    std::array<std::int64_t, 3> passages{};
    std::vector<int> room_tiles;
    std::vector<int> terrain_tiles;
};

/// From 0 to 1. Dividing by a power of two is exact, so every CPU agrees.
double share_of(std::int64_t part, std::int64_t whole) {
    const std::int64_t parts = std::min(part, whole) * 64 / std::max<std::int64_t>(whole, 1);
    return static_cast<double>(parts) / 64;
}

int commonest_width(const std::array<std::int64_t, 3>& counts) {
    return 1 + static_cast<int>(std::max_element(counts.begin(), counts.end()) - counts.begin());
}

Census take_census(const Dungeon& dungeon) {
    const Map& map = Map::of(dungeon);
    const ConstTiles tiles = map.tiles();
    const std::vector<std::int32_t> rooms = dungeon.room_grid();
    const auto is_open = [tiles](Point p) {
        return tiles.bounds().contains(p) && !is_solid(tiles[p]);
    };
    const auto room_at = [&](Point p) {
        return rooms.empty() || !is_open(p) ? no_room : rooms[tiles.index_of(p)];
    };
    Census census{.room_tiles = std::vector<int>(map.rooms.size()),
                  .terrain_tiles = std::vector<int>(map.terrains.size())};
    for (int i = 0; i < tiles.area(); ++i) {
        if (is_solid(tiles[i])) continue;
        const Point tile = tiles.point_of(i);
        ++census.floor;
        census.off_lattice += tile.x % 2 == 0 && tile.y % 2 == 0 ? 1 : 0;
        if (!map.terrains.empty() && map.terrain_cells[i] != no_terrain)
            ++census.terrain_tiles[static_cast<std::uint8_t>(map.terrain_cells[i])];
        if (room_at(tile) != no_room) {
            ++census.in_rooms;
            ++census.room_tiles[room_at(tile)];
            continue;
        }
        for (const Point along : {Point{1, 0}, Point{0, 1}}) {
            int width = 0;
            while (width < 4 && is_open(tile + along * width)) ++width;
            if (width == 4 || is_open(tile - along)) continue;
            const Point through{along.y, along.x};
            const bool is_doorway =
                room_at(tile + through) != no_room || room_at(tile - through) != no_room;
            ++(is_doorway ? census.doorways : census.passages)[width - 1];
            census.doorway_tiles += is_doorway ? width : 0;
        }
    }
    return census;
}

Halls guess_halls(const Map& map, const Census& census) {
    Halls halls{.min_room_size = 48, .max_room_size = 3, .shapes = {0, 0, 0, 0, 0, 0}};
    int rectangles = 0;
    for (std::size_t i = 0; i < map.rooms.size(); ++i) {
        const Rect bounds = map.rooms[i].bounds;
        halls.min_room_size = std::min({halls.min_room_size, bounds.w, bounds.h});
        halls.max_room_size = std::max({halls.max_room_size, bounds.w, bounds.h});
        rectangles += census.room_tiles[i] == bounds.w * bounds.h ? 1 : 0;
    }
    halls.min_room_size = std::max(halls.min_room_size, 3);
    halls.max_room_size = std::min(halls.max_room_size, 48);
    const int plain = static_cast<int>(std::int64_t{20} * rectangles / std::ssize(map.rooms));
    halls.shapes.rectangle = std::max(4 * plain, 8);
    halls.shapes.round = halls.shapes.cross = halls.shapes.l_shape = halls.shapes.pillared =
        20 - plain;
    // A room has about 16 tiles of corridor at density 0, and next to none at 1.
    const std::int64_t most_corridor = 16 * std::ssize(map.rooms);
    halls.density = 1 - share_of(census.floor - census.in_rooms, most_corridor);
    if (map.rooms.size() >= 2 && map.rooms.size() <= 1'000'000)
        halls.max_rooms = static_cast<int>(map.rooms.size());
    halls.door_width = commonest_width(census.doorways);
    halls.corridor_width = std::max(commonest_width(census.passages), halls.door_width);
    return halls;
}

TerrainPass guess_terrain(const Map& map, const Census& census) {
    TerrainPass terrain_pass{.table = {}};
    for (std::size_t i = 0; i < map.terrains.size(); ++i) {
        const Terrain& terrain = map.terrains[i];
        if (!terrain.needs.empty() || terrain.name == bridge_terrain) continue;
        terrain_pass.table.push_back(
            {.name = terrain.name,
             .share = share_of(std::min<std::int64_t>(census.terrain_tiles[i], census.floor / 8),
                               census.floor),
             .blocks = terrain.blocks,
             .cost = terrain.cost});
    }
    terrain_pass.table.resize(std::min<std::size_t>(terrain_pass.table.size(), 4));
    return terrain_pass;
}

}  // namespace

Recipe guess_recipe(const Dungeon& dungeon) {
    const Map& map = Map::of(dungeon);
    const Census census = take_census(dungeon);
    Recipe recipe{.width = map.width, .height = map.height, .layout = Caves{}};
    if (census.in_rooms > 0) {
        recipe.layout = guess_halls(map, census);
    } else if (census.off_lattice == 0) {
        recipe.layout = Maze{};
    }
    if (TerrainPass terrain_pass = guess_terrain(map, census); !terrain_pass.table.empty())
        recipe.passes.emplace_back(std::move(terrain_pass));
    if (!map.doors.empty() && census.in_rooms > 0) {
        recipe.passes.emplace_back(
            Doors{.share = share_of(std::ssize(map.doors), census.doorway_tiles),
                  .secret = 0,
                  .version = 2});
    }
    const auto is_furnished = [](const Room& room) { return !room.purpose.empty(); };
    if (std::ranges::any_of(map.rooms, is_furnished)) recipe.passes.emplace_back(Furnish{});
    return recipe;
}

}  // namespace undercroft::detail::remake
