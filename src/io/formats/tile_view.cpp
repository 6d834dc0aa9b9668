#include "io/formats/tile_view.hpp"

#include <algorithm>
#include <map>

namespace undercroft::io::writing {
namespace {

bool hangs_upright(const WholeDoor& whole, const TileView& tiles) {
    if (whole.width() > 1) return whole.tiles.h > 1;
    if (whole.door->one_way) return step_of(*whole.door->one_way).x != 0;
    // A door beside another is half of a double door, unless two walls say otherwise.
    const auto support = [&](Point side) {
        const Tile tile = tiles.at(whole.door->position + side);
        return is_solid(tile) ? 2 : is_floor(tile) ? 0 : 1;
    };
    return support({0, -1}) + support({0, 1}) > support({-1, 0}) + support({1, 0});
}

}  // namespace

std::vector<Line> TileView::outlines() const {
    const auto label_at = [this](Point p) { return is_solid(tiles_[index_of(p)]) ? -1 : 0; };
    return std::move(traced_outlines(bounds_, 1, label_at).front());
}

std::vector<WholeDoor> whole_doors(const Dungeon& map) {
    std::vector<WholeDoor> doors;
    std::map<int, std::size_t> by_group;
    for (const Door& door : map.doors()) {
        const std::size_t index =
            door.group ? by_group.try_emplace(*door.group, doors.size()).first->second
                       : doors.size();
        if (index == doors.size()) doors.push_back({&door, one_tile(door.position), false});
        Rect& tiles = doors[index].tiles;
        tiles.w = door.position.x - tiles.x + 1;
        tiles.h = door.position.y - tiles.y + 1;
    }
    const TileView tiles(map);
    for (WholeDoor& door : doors) door.upright = hangs_upright(door, tiles);
    return doors;
}

std::vector<Point> bare_obstacles(const Dungeon& map) {
    if (std::none_of(map.tiles().begin(), map.tiles().end(), is_obstacle)) return {};
    const TileView tiles(map);
    const TerrainView terrain(map);
    std::vector<bool> under_prop(map.tiles().size());
    for (const Prop& prop : map.props()) {
        if (!prop.blocks) continue;
        for_each_tile(prop.bounds, [&](Point p) { under_prop[tiles.index_of(p)] = true; });
    }
    std::vector<Point> bare;
    for_each_tile(tiles.bounds(), [&](Point p) {
        const bool explained = terrain.at(p) != no_terrain || under_prop[tiles.index_of(p)];
        if (is_obstacle(tiles.at(p)) && !explained) bare.push_back(p);
    });
    return bare;
}

}  // namespace undercroft::io::writing
