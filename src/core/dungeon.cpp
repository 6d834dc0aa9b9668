#include "undercroft/dungeon.hpp"

#include <algorithm>

#include "core/errors.hpp"
#include "core/map.hpp"

namespace undercroft {

std::string Origin::algorithm() const {
    const int number = std::visit([](const auto& layout) { return layout.version; }, recipe.layout);
    return std::string(kind_name(recipe.layout)) + "-v" + std::to_string(number);
}

int Dungeon::width() const { return map_->width; }
int Dungeon::height() const { return map_->height; }
std::span<const Tile> Dungeon::tiles() const { return map_->cells.span(); }
std::optional<Point> Dungeon::entrance() const { return map_->entrance; }
std::optional<Point> Dungeon::exit() const { return map_->exit; }
std::span<const Room> Dungeon::rooms() const { return map_->rooms; }
std::span<const Door> Dungeon::doors() const { return map_->doors; }
std::span<const Marker> Dungeon::markers() const { return map_->markers; }
const std::optional<Origin>& Dungeon::origin() const { return map_->origin; }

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
    if (*found != Tile::floor) return no_room;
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

bool operator==(const Dungeon& a, const Dungeon& b) {
    const detail::Map& left = *a.map_;
    const detail::Map& right = *b.map_;
    return left.width == right.width && left.height == right.height &&
           std::equal(a.tiles().begin(), a.tiles().end(), b.tiles().begin()) &&
           left.entrance == right.entrance && left.exit == right.exit &&
           left.rooms == right.rooms && left.doors == right.doors &&
           left.markers == right.markers && left.origin == right.origin &&
           a.room_grid() == b.room_grid();
}

}  // namespace undercroft
