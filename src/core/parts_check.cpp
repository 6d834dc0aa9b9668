#include "core/parts_check.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

#include "core/grid.hpp"
#include "text/errors.hpp"

namespace undercroft::detail {
namespace {

/// `(3, 4) is a wall`
std::string tile_text(Point point, ConstTiles tiles) {
    const std::string name(kind_of(tiles[point]).name);
    return point_text(point) + (tiles[point] == Tile::obstacle ? " is an " : " is a ") + name;
}

Result<void> check_walkable(std::string_view path, Point point, ConstTiles tiles) {
    if (auto on_map = check_point(path, point, tiles.width, tiles.height); !on_map) {
        return on_map;
    }
    if (!is_walkable(tiles[point])) return bad_input(path, tile_text(point, tiles));
    return {};
}

Result<void> check_bounds(Rect bounds, ConstTiles tiles) {
    // Subtracting, since a sum of imported numbers could overflow.
    if (!tiles.bounds().contains(Point{bounds.x, bounds.y}) || bounds.w < 1 || bounds.h < 1 ||
        bounds.w > tiles.width - bounds.x || bounds.h > tiles.height - bounds.y) {
        return bad_input("", "its bounds are empty or leave the map");
    }
    return {};
}

Result<void> check_group(std::optional<int> group) {
    return check_range("group", group.value_or(0), 0, std::numeric_limits<int>::max());
}

Result<void> check_direction(std::string_view path, Direction direction) {
    return check_range(path, static_cast<int>(direction), 0, 3);
}

/// The first fault that `check` finds in an entry, with the entry's path.
template <class T, class Check>
Result<void> check_each(std::string_view list, const std::vector<T>& entries, Check check) {
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const Result<void> ok = check(entries[i]);
        if (!ok) return error_within(child_path(list, std::to_string(i)), ok.error());
    }
    return {};
}

Result<void> check_grid(const DungeonParts& parts) {
    if (auto fits = check_range("width", parts.width, 1, max_side); !fits) return fits;
    if (auto fits = check_range("height", parts.height, 1, max_side); !fits) return fits;
    const ConstTiles tiles{parts.tiles.data(), parts.width, parts.height};
    if (parts.tiles.size() != static_cast<std::size_t>(tiles.area())) {
        return bad_input("grid", "has " + std::to_string(parts.tiles.size()) + " tiles, not " +
                                     size_text(parts.width, parts.height));
    }
    for (int i = 0; i < tiles.area(); ++i) {
        if (static_cast<std::size_t>(tiles[i]) < tile_kinds.size()) continue;
        return bad_input("grid", "the tile at " + point_text(tiles.point_of(i)) + " is " +
                                     std::to_string(static_cast<int>(tiles[i])) +
                                     "; tiles are 0 floor, 1 wall, 2 door and 3 obstacle");
    }
    return {};
}

Result<void> check_room(const Room& room, ConstTiles tiles) {
    if (auto ok = check_bounds(room.bounds, tiles); !ok) return ok;
    if (!room.bounds.contains(room.center))
        return bad_input("", "its center is outside its bounds");
    return check_range("drawing.turns", room.drawing ? room.drawing->turns : 0, 0, 3);
}

Result<void> check_room_grid(const DungeonParts& parts, ConstTiles tiles) {
    if (parts.room_grid.empty()) return {};
    if (parts.room_grid.size() != parts.tiles.size()) {
        return bad_input("room_grid", "is not the size of the grid");
    }
    for (int i = 0; i < tiles.area(); ++i) {
        const std::int32_t room = parts.room_grid[static_cast<std::size_t>(i)];
        if (room == no_room) continue;
        const auto index = static_cast<std::size_t>(room);
        if (index < parts.rooms.size() && !is_solid(tiles[i]) &&
            parts.rooms[index].bounds.contains(tiles.point_of(i))) {
            continue;
        }
        return bad_input("room_grid", point_text(tiles.point_of(i)) + " is not floor of room " +
                                          std::to_string(room));
    }
    return {};
}

Result<void> check_door(const Door& door, ConstTiles tiles) {
    if (!tiles.bounds().contains(door.position) || tiles[door.position] != Tile::door) {
        return bad_input("", point_text(door.position) + " is not a door tile");
    }
    if (door.latch && !door.one_way) {
        return bad_input("latch", "needs one_way, the direction in which the door is first passed");
    }
    if (auto ok = check_group(door.group); !ok) return ok;
    return check_direction("one_way", door.one_way.value_or(Direction::north));
}

Result<void> check_wide_doors(const std::vector<Door>& doors) {
    std::vector<const Door*> wide;
    for (const Door& door : doors) {
        if (door.group) wide.push_back(&door);
    }
    const auto place = [](const Door* door) {
        return std::tuple(*door->group, door->position.y, door->position.x);
    };
    std::sort(wide.begin(), wide.end(), [&](auto a, auto b) { return place(a) < place(b); });
    for (std::size_t i = 1; i < wide.size(); ++i) {
        const Door& door = *wide[i];
        Door previous = *wide[i - 1];
        if (door.group != previous.group) continue;
        const Point step = door.position - previous.position;
        const bool bent = i > 1 && wide[i - 2]->group == door.group &&
                          previous.position - wide[i - 2]->position != step;
        const std::string pair = point_text(previous.position) + " and " +
                                 point_text(door.position) + " are one door, group " +
                                 std::to_string(*door.group);
        if (bent || manhattan(door.position, previous.position) > 1) {
            return bad_input("doors", pair + ", so its tiles must form a straight, unbroken line");
        }
        previous.position = door.position;
        if (previous != door) {
            return bad_input("doors",
                             pair + ", so they must have the same secret, key, one_way and latch");
        }
        if (door.one_way && (step_of(*door.one_way).x == 0) == (step.x == 0)) {
            return bad_input("doors", pair + ", so one_way must lead through it, not along it");
        }
    }
    return {};
}

Result<void> check_terrain_grid(const DungeonParts& parts, ConstTiles tiles) {
    if (parts.terrains.size() > std::size_t{max_terrains}) {
        return bad_input("terrains", "has " + std::to_string(parts.terrains.size()) +
                                         " entries; the limit is " + std::to_string(max_terrains));
    }
    if (parts.terrain_grid.empty()) return {};
    if (parts.terrain_grid.size() != parts.tiles.size()) {
        return bad_input("terrain_grid", "is not the size of the grid");
    }
    for (int i = 0; i < tiles.area(); ++i) {
        const std::int32_t index = parts.terrain_grid[i];
        if (index == no_terrain) continue;
        if (static_cast<std::size_t>(index) >= parts.terrains.size()) {
            return bad_input("terrain_grid", point_text(tiles.point_of(i)) + " is " +
                                                 std::to_string(index) + ", which terrains lacks");
        }
        const Terrain& terrain = parts.terrains[index];
        if (tiles[i] == (terrain.blocks ? Tile::obstacle : Tile::floor)) continue;
        return bad_input("terrain_grid",
                         tile_text(tiles.point_of(i), tiles) + ", but " + abridged(terrain.name) +
                             (terrain.blocks ? " blocks, so it lies on obstacles (3)"
                                             : " does not block, so it lies on floor (0)"));
    }
    return {};
}

Result<void> check_light(const Light& light) {
    if (auto ok = check_color("light.color", light.color); !ok) return ok;
    return check_range("light.radius", light.radius, 1, max_side);
}

/// `tiles_left` limits how far props overlap, and with that the time to check or draw them.
Result<void> check_prop(const Prop& prop, ConstTiles tiles, int& tiles_left) {
    if (auto ok = check_bounds(prop.bounds, tiles); !ok) return ok;
    if (auto ok = check_direction("facing", prop.facing); !ok) return ok;
    tiles_left -= prop.bounds.w * prop.bounds.h;
    if (tiles_left < 0) return bad_input("", "the props so far cover over 4 times the map's area");
    for (int y = prop.bounds.y; prop.blocks && y < prop.bounds.bottom(); ++y) {
        for (int x = prop.bounds.x; x < prop.bounds.right(); ++x) {
            if (tiles[Point{x, y}] == Tile::obstacle) continue;
            return bad_input(
                "", tile_text({x, y}, tiles) + ", but a prop that blocks stands on obstacles (3)");
        }
    }
    return prop.light ? check_light(*prop.light) : Result<void>{};
}

}  // namespace

Result<void> check_color(std::string_view path, std::string_view color) {
    if (color.size() == 7 && color[0] == '#' &&
        color.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos) {
        return {};
    }
    return bad_input(path, "must be like #ffcc66, not \"" + abridged(color) + "\"");
}

Result<void> check_terrain(const Terrain& terrain) {
    if (terrain.name.empty()) return bad_input("name", "is missing; give one such as lava");
    if (terrain.needs == small_key) {
        return bad_input("needs", "cannot be a small key, which is spent; name another key");
    }
    if (!terrain.needs.empty() && !terrain.blocks) {
        return bad_input("needs", "means nothing unless the terrain blocks");
    }
    return check_range("cost", terrain.cost, 1, max_terrain_cost);
}

Result<void> check_parts(const DungeonParts& parts) {
    Result<void> ok = check_grid(parts);
    const ConstTiles tiles{parts.tiles.data(), parts.width, parts.height};
    const auto room = [tiles](const Room& each) { return check_room(each, tiles); };
    const auto door = [tiles](const Door& each) { return check_door(each, tiles); };
    const auto marker = [tiles](const Marker& each) {
        const Result<void> stands = check_walkable("", each.position, tiles);
        return stands ? check_group(each.group) : stands;
    };
    int prop_tiles = ok ? 4 * tiles.area() : 0;
    const auto prop = [&](const Prop& each) { return check_prop(each, tiles, prop_tiles); };

    if (ok) ok = check_each("rooms", parts.rooms, room);
    if (ok) ok = check_room_grid(parts, tiles);
    if (ok && parts.entrance) ok = check_walkable("entrance", *parts.entrance, tiles);
    if (ok && parts.exit) ok = check_walkable("exit", *parts.exit, tiles);
    if (ok) ok = check_each("markers", parts.markers, marker);
    if (ok) ok = check_each("doors", parts.doors, door);
    if (ok) ok = check_wide_doors(parts.doors);
    if (ok) ok = check_each("terrains", parts.terrains, check_terrain);
    if (ok) ok = check_terrain_grid(parts, tiles);
    if (ok) ok = check_each("props", parts.props, prop);
    return ok;
}

}  // namespace undercroft::detail
