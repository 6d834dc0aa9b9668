#include "navigation/board.hpp"

#include <algorithm>

namespace undercroft::detail::navigation {

Board::Board(const Map& map)
    : map_(map), stride_(map.width + 2), cells_(std::size_t{1} * stride_ * (map.height + 2)) {
    for (int y = 0, tile = 0; y < map.height; ++y) {
        for (int x = 0; x < map.width; ++x, ++tile) {
            Cell& cell = cells_[cell_of({x, y})];
            cell.is_opaque = undercroft::blocks_sight(map.cells[tile]);
            if (!map.terrains.empty() && map.terrain_cells[tile] != no_terrain) {
                cell.ground = static_cast<std::uint8_t>(first_terrain + map.terrain_cells[tile]);
            } else if (is_walkable(map.cells[tile])) {
                cell.ground = bare_floor;
            }
            ground_count_ += cell.ground != no_ground ? 1 : 0;
        }
    }
    for (const Prop& prop : map.props) {
        for (int y = prop.bounds.y; prop.blocks && y < prop.bounds.bottom(); ++y) {
            for (int x = prop.bounds.x; x < prop.bounds.right(); ++x)
                cells_[cell_of({x, y})].ground = no_ground;
        }
    }
    for (const Door& door : map.doors) {
        door_cells_.push_back(cell_of(door.position));
        cells_[door_cells_.back()].is_door = true;
        doors_.push_back(
            {.hidden = door.secret, .locked = !door.key.empty(), .latched = door.latch});
    }
    if (const auto door = map.entrance ? door_at(cell_of(*map.entrance)) : std::nullopt)
        set_door(*door, {.open = true});
    price_terrains();
}

int Board::key_count(std::string_view tag) const {
    const auto found = keys_.find(tag);
    return found != keys_.end() ? found->second : 0;
}

void Board::set_key_count(std::string_view tag, int count) {
    auto found = keys_.find(tag);
    if (found == keys_.end()) found = keys_.emplace(tag, 0).first;
    found->second = count;
    price_terrains();
}

void Board::set_door(int door, DoorState state) {
    const std::optional<int> group = map_.doors[door].group;
    const auto set = [&](int each) {
        doors_[each] = state;
        cells_[door_cells_[each]].is_opaque = !state.open;
    };
    set(door);
    for (int way = 0; group && way < straight_ways; ++way) {
        const int offset = offset_of(ways[way]);
        for (int cell = door_cells_[door] + offset; cells_[cell].is_door; cell += offset) {
            const int next = find_door(cell);
            if (map_.doors[next].group != group) break;
            set(next);
        }
    }
}

int Board::find_door(int cell) const {
    return static_cast<int>(std::ranges::lower_bound(door_cells_, cell) - door_cells_.begin());
}

bool Board::lets_in(int door, const Travel& travel) const {
    const DoorState state = doors_[door];
    if (state.open) return true;
    if (state.hidden || !travel.opens_doors) return false;
    return !state.locked || (travel.uses_keys && key_count(map_.doors[door].key) > 0);
}

bool Board::doors_lead(int from, int to, int way) const {
    const auto faces_away = [&](int index) {
        const std::optional<Direction> only = map_.doors[index].one_way;
        return only && static_cast<int>(*only) != way;
    };
    // Whoever stands on a latch has lifted it.
    const std::optional<int> left = door_at(from);
    if (left && !map_.doors[*left].latch && faces_away(*left)) return false;
    const std::optional<int> entered = door_at(to);
    if (!entered || !faces_away(*entered)) return true;
    return map_.doors[*entered].latch && !doors_[*entered].latched;
}

void Board::price_terrains() {
    prices_[0][bare_floor] = prices_[1][bare_floor] = 1;
    for (std::size_t i = 0; i < map_.terrains.size(); ++i) {
        const Terrain& terrain = map_.terrains[i];
        const bool has_key = key_count(terrain.needs) > 0;
        prices_[0][first_terrain + i] = terrain.blocks ? 0 : terrain.cost;
        prices_[1][first_terrain + i] = terrain.blocks && !has_key ? 0 : terrain.cost;
        dearest_step_ = std::max(dearest_step_, terrain.cost);
    }
}

}  // namespace undercroft::detail::navigation
