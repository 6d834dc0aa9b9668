// Reading a dungeon's parts.

#include "handle.hpp"

using namespace undercroft;
using namespace undercroft::c;

static_assert(static_cast<int>(Tile::floor) == UC_FLOOR &&
              static_cast<int>(Tile::wall) == UC_WALL && static_cast<int>(Tile::door) == UC_DOOR);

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

int32_t uc_is_walkable(uint8_t tile) { return is_walkable(static_cast<Tile>(tile)); }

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
    return value_of(dungeon) ? static_cast<int32_t>(dungeon->value->rooms().size()) : 0;
}

int32_t uc_dungeon_door_count(const uc_dungeon* dungeon) {
    return value_of(dungeon) ? static_cast<int32_t>(dungeon->value->doors().size()) : 0;
}

int32_t uc_dungeon_marker_count(const uc_dungeon* dungeon) {
    return value_of(dungeon) ? static_cast<int32_t>(dungeon->value->markers().size()) : 0;
}

int32_t uc_dungeon_entrance(const uc_dungeon* dungeon, uc_point* out) {
    return value_of(dungeon) ? copy_out(dungeon->value->entrance(), out) : 0;
}

int32_t uc_dungeon_exit(const uc_dungeon* dungeon, uc_point* out) {
    return value_of(dungeon) ? copy_out(dungeon->value->exit(), out) : 0;
}

int32_t uc_dungeon_room(const uc_dungeon* dungeon, int32_t index, uc_room* out) {
    return value_of(dungeon) ? copy_out(item_at(dungeon->value->rooms(), index), out) : 0;
}

int32_t uc_dungeon_door(const uc_dungeon* dungeon, int32_t index, uc_door* out) {
    return value_of(dungeon) ? copy_out(item_at(dungeon->value->doors(), index), out) : 0;
}

int32_t uc_dungeon_marker(const uc_dungeon* dungeon, int32_t index, uc_marker* out) {
    return value_of(dungeon) ? copy_out(item_at(dungeon->value->markers(), index), out) : 0;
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
        return io::RecipeFile{.recipe = map.origin()->recipe, .seed = map.origin()->seed};
    });
}

uc_grid* uc_dungeon_room_grid(const uc_dungeon* dungeon) {
    return derive<uc_grid>(dungeon, [](const Dungeon& map) {
        std::vector<int32_t> grid = map.room_grid();
        grid.resize(map.tiles().size(), no_room);  // It is empty if there are no rooms.
        return grid;
    });
}
