#include "undercroft/dungeon.hpp"

#include <algorithm>

#include "core/map.hpp"
#include "text/errors.hpp"

namespace undercroft {

const Layout& Origin::layout() const {
    const auto depth = static_cast<std::size_t>(recipe.depth.value_or(0));
    if (depth >= recipe.floors.size()) return recipe.layout;
    const std::optional<Layout>& own = recipe.floors[depth].layout;
    return own ? *own : recipe.layout;
}

std::string Origin::algorithm() const {
    const int number = std::visit([](const auto& kind) { return kind.version; }, layout());
    return std::string(kind_name(layout())) + "-v" + std::to_string(number);
}

int Dungeon::width() const { return map_->width; }
int Dungeon::height() const { return map_->height; }
std::span<const Tile> Dungeon::tiles() const { return map_->cells.span(); }
std::optional<Point> Dungeon::entrance() const { return map_->entrance; }
std::optional<Point> Dungeon::exit() const { return map_->exit; }
std::span<const Room> Dungeon::rooms() const { return map_->rooms; }
std::span<const Door> Dungeon::doors() const { return map_->doors; }
std::span<const Marker> Dungeon::markers() const { return map_->markers; }
std::span<const Prop> Dungeon::props() const { return map_->props; }
std::span<const Terrain> Dungeon::terrains() const { return map_->terrains; }
const std::string& Dungeon::title() const { return map_->title; }
std::span<const Note> Dungeon::notes() const { return map_->notes; }
const std::optional<Origin>& Dungeon::origin() const { return map_->origin; }

bool Dungeon::is_last_floor() const {
    return std::any_of(map_->markers.begin(), map_->markers.end(), [this](const Marker& marker) {
        return marker.position == map_->exit && marker.kind == goal_kind;
    });
}

Result<Tile> Dungeon::tile(Point point) const {
    if (!map_->tiles().bounds().contains(point)) {
        return detail::check_point("", point, width(), height()).error();
    }
    return map_->tiles()[point];
}

Result<int> Dungeon::room_at(Point point) const {
    const Result<Tile> found = tile(point);
    if (!found) return found.error();
    if (!map_->room_cells.empty()) return map_->room_grid()[point];
    if (!detail::is_room_ground(*found)) return no_room;
    const auto room = std::find_if(map_->rooms.begin(), map_->rooms.end(),
                                   [point](const Room& r) { return r.bounds.contains(point); });
    return room == map_->rooms.end() ? no_room : static_cast<int>(room - map_->rooms.begin());
}

std::vector<std::int32_t> Dungeon::room_grid() const {
    const std::span<const std::int32_t> stored = map_->room_cells.span();
    if (map_->rooms.empty() || !stored.empty()) return {stored.begin(), stored.end()};
    std::vector<std::int32_t> grid(map_->cells.size());
    detail::Work work;
    work.finish(detail::paint_room_bounds(work, *map_, {grid.data(), width(), height()}));
    return grid;
}

Result<int> Dungeon::terrain_at(Point point) const {
    if (const Result<Tile> found = tile(point); !found) return found.error();
    return map_->terrains.empty() ? no_terrain : map_->terrain_grid()[point];
}

std::vector<std::int32_t> Dungeon::terrain_grid() const {
    const std::span<const std::int8_t> stored = map_->terrain_cells.span();
    return {stored.begin(), stored.end()};
}

DungeonParts Dungeon::parts() const {
    return {.width = width(),
            .height = height(),
            .tiles = {tiles().begin(), tiles().end()},
            .entrance = entrance(),
            .exit = exit(),
            .rooms = map_->rooms,
            .room_grid = room_grid(),
            .doors = map_->doors,
            .markers = map_->markers,
            .origin = origin(),
            .terrains = map_->terrains,
            .terrain_grid = terrain_grid(),
            .props = map_->props,
            .title = title(),
            .notes = map_->notes};
}

namespace {

/// Release 1.0 did not save how a drawing was turned, and its maps still equal those made anew.
bool is_same_room(const Room& a, const Room& b) {
    if (a.drawing.has_value() == b.drawing.has_value()) return a == b;
    Room turned_alike = a;
    turned_alike.drawing = b.drawing;
    return turned_alike == b;
}

}  // namespace

bool operator==(const Dungeon& a, const Dungeon& b) {
    const detail::Map& left = *a.map_;
    const detail::Map& right = *b.map_;
    return left.width == right.width && left.height == right.height &&
           std::equal(a.tiles().begin(), a.tiles().end(), b.tiles().begin()) &&
           left.entrance == right.entrance && left.exit == right.exit &&
           std::equal(left.rooms.begin(), left.rooms.end(), right.rooms.begin(), right.rooms.end(),
                      is_same_room) &&
           left.doors == right.doors && left.markers == right.markers &&
           left.props == right.props && left.terrains == right.terrains &&
           left.title == right.title && left.notes == right.notes && left.origin == right.origin &&
           a.terrain_grid() == b.terrain_grid() && a.room_grid() == b.room_grid();
}

}  // namespace undercroft
