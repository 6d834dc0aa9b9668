#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "io/formats/regions.hpp"
#include "undercroft/dungeon.hpp"

namespace undercroft::io::writing {

/// Part of the level, but not walked on.
constexpr bool is_obstacle(Tile tile) { return !is_solid(tile) && !is_walkable(tile); }
/// Part of the level, but shut.
constexpr bool is_door(Tile tile) { return !is_solid(tile) && blocks_sight(tile); }
constexpr bool is_floor(Tile tile) { return is_walkable(tile) && !blocks_sight(tile); }

/// A map's tiles, with wall all around them.
class TileView {
public:
    explicit TileView(const Dungeon& map)
        : tiles_(map.tiles()), bounds_{0, 0, map.width(), map.height()} {}

    [[nodiscard]] Rect bounds() const { return bounds_; }
    [[nodiscard]] std::size_t index_of(Point p) const { return p.y * bounds_.w + p.x; }
    [[nodiscard]] Tile at(Point p) const {
        return bounds_.contains(p) ? tiles_[index_of(p)] : Tile::wall;
    }
    /// Whether the tile lies within the level's walls.
    [[nodiscard]] bool is_open(Point p) const { return !is_solid(at(p)); }

    /// The `traced_outlines` of the open tiles.
    [[nodiscard]] std::vector<Line> outlines() const;

private:
    std::span<const Tile> tiles_;
    Rect bounds_;
};

/// Each tile's terrain, as a `label_at`. It takes no memory for a map that has none.
class TerrainView {
public:
    explicit TerrainView(const Dungeon& map) : grid_(map.terrain_grid()), width_(map.width()) {}

    [[nodiscard]] int at(Point p) const {
        return grid_.empty() ? no_terrain : grid_[p.y * width_ + p.x];
    }
    [[nodiscard]] auto labels() const {
        return [this](Point p) { return at(p); };
    }

private:
    std::vector<std::int32_t> grid_;
    int width_;
};

/// A door with all its tiles.
struct WholeDoor {
    const Door* door;  ///< Its first tile, in the map's list.
    Rect tiles;
    bool upright;  ///< Hung from north to south, across a passage from west to east.

    [[nodiscard]] int width() const { return tiles.w * tiles.h; }
    /// A way through it: the only one, if it is one-way.
    [[nodiscard]] Direction facing() const {
        return door->one_way.value_or(upright ? Direction::east : Direction::south);
    }
};

/// In the reading order of their first tiles.
std::vector<WholeDoor> whole_doors(const Dungeon& map);

/// The obstacles that neither terrain nor a prop explains, in reading order.
std::vector<Point> bare_obstacles(const Dungeon& map);

}  // namespace undercroft::io::writing
