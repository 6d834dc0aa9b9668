// Reading a dungeon's parts.

#include "handle.hpp"

using namespace undercroft;
using namespace undercroft::c;

static_assert(static_cast<int>(Tile::floor) == UC_FLOOR &&
              static_cast<int>(Tile::wall) == UC_WALL && static_cast<int>(Tile::door) == UC_DOOR &&
              static_cast<int>(Tile::obstacle) == UC_OBSTACLE && tile_kinds.size() == 4);

const char* HeldDungeon::checksum_text() const noexcept {
    try {
        const std::scoped_lock lock(mutex_);
        if (checksum_.empty()) checksum_ = checksum();
        return checksum_.c_str();
    } catch (...) {
        return "";
    }
}

namespace {

uc_point to_c(Point point) { return {point.x, point.y}; }

uc_room to_c(const Room& room) {
    const Rect bounds = room.bounds;
    return {bounds.x,          bounds.y,          bounds.w,         bounds.h,
            to_c(room.center), room.role.c_str(), room.name.c_str()};
}

uc_door to_c(const Door& door) {
    return {door.position.x, door.position.y, door.secret, door.key.c_str()};
}

uc_marker to_c(const Marker& marker) {
    return {marker.position.x, marker.position.y, marker.kind.c_str(), marker.tag.c_str()};
}

uc_terrain to_c(const Terrain& terrain) {
    return {terrain.name.c_str(), terrain.blocks, terrain.cost, terrain.needs.c_str()};
}

uc_prop to_c(const Prop& prop) {
    const auto [x, y, w, h] = prop.bounds;
    return {x, y, w, h, prop.kind.c_str(), direction_name(prop.facing).data(), prop.blocks};
}

uc_drawing to_c(const DrawingTransform& drawing) {
    return {drawing.position.x, drawing.position.y, drawing.turns, drawing.mirrored};
}

uc_light to_c(const Light& light) { return {light.radius, light.color.c_str()}; }
uc_note to_c(const Note& note) { return {note.kind.c_str(), note.text.c_str()}; }
int32_t to_c(int group) { return group; }

/// A failed handle's lists are empty.
template <class Part>
std::span<const Part> list_of(const uc_dungeon* dungeon,
                              std::span<const Part> (Dungeon::*list)() const) {
    return value_of(dungeon) ? (*dungeon->value.*list)() : std::span<const Part>();
}

template <class Part>
const Part* part_at(const uc_dungeon* dungeon, std::span<const Part> (Dungeon::*list)() const,
                    int32_t index) {
    return item_at(list_of(dungeon, list), index);
}

template <class Part>
int32_t count_of(const uc_dungeon* dungeon, std::span<const Part> (Dungeon::*list)() const) {
    return static_cast<int32_t>(list_of(dungeon, list).size());
}

/// A number that is no tile counts as a wall.
Tile known_tile(uint8_t tile) {
    return tile < tile_kinds.size() ? static_cast<Tile>(tile) : Tile::wall;
}

/// `part` is a pointer or an optional.
template <class Part, class Out>
int32_t copy_out(const Part& part, Out* out) {
    if (!part) return 0;
    if (out != nullptr) *out = to_c(*part);
    return 1;
}

}  // namespace

const uc_error* uc_dungeon_error(const uc_dungeon* dungeon) { return error_of(dungeon); }
void uc_dungeon_free(uc_dungeon* dungeon) { release(dungeon); }

int32_t uc_dungeon_warning(const uc_dungeon* dungeon, int32_t index, uc_warning* out) {
    return value_of(dungeon) ? copy_warning(dungeon->value->warnings(), index, out) : 0;
}

int32_t uc_is_walkable(uint8_t tile) { return is_walkable(known_tile(tile)); }
int32_t uc_blocks_sight(uint8_t tile) { return blocks_sight(known_tile(tile)); }
int32_t uc_is_solid(uint8_t tile) { return is_solid(known_tile(tile)); }

int32_t uc_dungeon_width(const uc_dungeon* dungeon) {
    return value_of(dungeon) ? dungeon->value->width() : 0;
}

int32_t uc_dungeon_height(const uc_dungeon* dungeon) {
    return value_of(dungeon) ? dungeon->value->height() : 0;
}

const uint8_t* uc_dungeon_tiles(const uc_dungeon* dungeon) {
    if (!value_of(dungeon)) return nullptr;
    return reinterpret_cast<const uint8_t*>(dungeon->value->tiles().data());
}

const char* uc_dungeon_checksum(const uc_dungeon* dungeon) {
    return value_of(dungeon) ? dungeon->value->checksum_text() : "";
}

int32_t uc_dungeon_room_count(const uc_dungeon* dungeon) {
    return count_of(dungeon, &Dungeon::rooms);
}

int32_t uc_dungeon_door_count(const uc_dungeon* dungeon) {
    return count_of(dungeon, &Dungeon::doors);
}

int32_t uc_dungeon_marker_count(const uc_dungeon* dungeon) {
    return count_of(dungeon, &Dungeon::markers);
}

int32_t uc_dungeon_terrain_count(const uc_dungeon* dungeon) {
    return count_of(dungeon, &Dungeon::terrains);
}

int32_t uc_dungeon_prop_count(const uc_dungeon* dungeon) {
    return count_of(dungeon, &Dungeon::props);
}

int32_t uc_dungeon_note_count(const uc_dungeon* dungeon) {
    return count_of(dungeon, &Dungeon::notes);
}

int32_t uc_dungeon_entrance(const uc_dungeon* dungeon, uc_point* out) {
    return value_of(dungeon) ? copy_out(dungeon->value->entrance(), out) : 0;
}

int32_t uc_dungeon_exit(const uc_dungeon* dungeon, uc_point* out) {
    return value_of(dungeon) ? copy_out(dungeon->value->exit(), out) : 0;
}

int32_t uc_dungeon_is_last_floor(const uc_dungeon* dungeon) {
    return value_of(dungeon) && dungeon->value->is_last_floor() ? 1 : 0;
}

int32_t uc_dungeon_room(const uc_dungeon* dungeon, int32_t index, uc_room* out) {
    return copy_out(part_at(dungeon, &Dungeon::rooms, index), out);
}

int32_t uc_dungeon_door(const uc_dungeon* dungeon, int32_t index, uc_door* out) {
    return copy_out(part_at(dungeon, &Dungeon::doors, index), out);
}

int32_t uc_dungeon_marker(const uc_dungeon* dungeon, int32_t index, uc_marker* out) {
    return copy_out(part_at(dungeon, &Dungeon::markers, index), out);
}

int32_t uc_dungeon_terrain(const uc_dungeon* dungeon, int32_t index, uc_terrain* out) {
    return copy_out(part_at(dungeon, &Dungeon::terrains, index), out);
}

int32_t uc_dungeon_prop(const uc_dungeon* dungeon, int32_t index, uc_prop* out) {
    return copy_out(part_at(dungeon, &Dungeon::props, index), out);
}

int32_t uc_dungeon_note(const uc_dungeon* dungeon, int32_t index, uc_note* out) {
    return copy_out(part_at(dungeon, &Dungeon::notes, index), out);
}

const char* uc_dungeon_title(const uc_dungeon* dungeon) {
    return value_of(dungeon) ? dungeon->value->title().c_str() : "";
}

const char* uc_dungeon_room_node(const uc_dungeon* dungeon, int32_t room) {
    const Room* found = part_at(dungeon, &Dungeon::rooms, room);
    return found != nullptr ? found->node.c_str() : "";
}

const char* uc_dungeon_room_purpose(const uc_dungeon* dungeon, int32_t room) {
    const Room* found = part_at(dungeon, &Dungeon::rooms, room);
    return found != nullptr ? found->purpose.c_str() : "";
}

int32_t uc_dungeon_room_drawing(const uc_dungeon* dungeon, int32_t room, uc_drawing* out) {
    const Room* found = part_at(dungeon, &Dungeon::rooms, room);
    return found != nullptr ? copy_out(found->drawing, out) : 0;
}

int32_t uc_dungeon_room_note_count(const uc_dungeon* dungeon, int32_t room) {
    const Room* found = part_at(dungeon, &Dungeon::rooms, room);
    return found != nullptr ? static_cast<int32_t>(found->notes.size()) : 0;
}

int32_t uc_dungeon_room_note(const uc_dungeon* dungeon, int32_t room, int32_t index, uc_note* out) {
    const Room* found = part_at(dungeon, &Dungeon::rooms, room);
    return found != nullptr ? copy_out(item_at(found->notes, index), out) : 0;
}

int32_t uc_dungeon_door_group(const uc_dungeon* dungeon, int32_t door, int32_t* out) {
    const Door* found = part_at(dungeon, &Dungeon::doors, door);
    return found != nullptr ? copy_out(found->group, out) : 0;
}

const char* uc_dungeon_door_one_way(const uc_dungeon* dungeon, int32_t door) {
    const Door* found = part_at(dungeon, &Dungeon::doors, door);
    return found != nullptr && found->one_way ? direction_name(*found->one_way).data() : "";
}

int32_t uc_dungeon_door_latch(const uc_dungeon* dungeon, int32_t door) {
    const Door* found = part_at(dungeon, &Dungeon::doors, door);
    return found != nullptr && found->latch;
}

int32_t uc_dungeon_marker_group(const uc_dungeon* dungeon, int32_t marker, int32_t* out) {
    const Marker* found = part_at(dungeon, &Dungeon::markers, marker);
    return found != nullptr ? copy_out(found->group, out) : 0;
}

int32_t uc_dungeon_prop_light(const uc_dungeon* dungeon, int32_t prop, uc_light* out) {
    const Prop* found = part_at(dungeon, &Dungeon::props, prop);
    return found != nullptr ? copy_out(found->light, out) : 0;
}

int32_t uc_dungeon_origin(const uc_dungeon* dungeon, uc_origin* out) {
    const HeldDungeon* held = value_of(dungeon);
    if (held == nullptr || !held->origin()) return 0;
    const Origin& origin = *held->origin();
    if (out != nullptr) {
        *out = {origin.seed, origin.effective_seed, origin.attempt, held->algorithm()};
    }
    return 1;
}

uc_recipe* uc_dungeon_recipe(const uc_dungeon* dungeon) {
    return derive<uc_recipe>(dungeon, [](const Dungeon& map) -> Result<io::RecipeFile> {
        if (!map.origin()) return Error{.message = "the map does not say how it was made"};
        const Origin& origin = *map.origin();
        return io::RecipeFile{
            .recipe = origin.recipe, .seed = origin.seed, .warnings = warnings(origin.recipe)};
    });
}

uc_grid* uc_dungeon_room_grid(const uc_dungeon* dungeon) {
    return derive<uc_grid>(dungeon, [](const Dungeon& map) {
        std::vector<int32_t> grid = map.room_grid();
        grid.resize(map.tiles().size(), no_room);  // It is empty if there are no rooms.
        return grid;
    });
}

uc_grid* uc_dungeon_terrain_grid(const uc_dungeon* dungeon) {
    return derive<uc_grid>(dungeon, [](const Dungeon& map) {
        std::vector<int32_t> grid = map.terrain_grid();
        grid.resize(map.tiles().size(), no_terrain);  // It is empty if there are no terrains.
        return grid;
    });
}
