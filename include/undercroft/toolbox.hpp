#pragma once

// The algorithms behind the layouts, for a grid of your own. Each runs to its end at once. A point
// or room off the grid, or an option out of range, is an error that leaves the grid as it was.
// Every tile but a wall is walkable, and tiles are neighbours if they share an edge.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "undercroft/bsp_tree.hpp"
#include "undercroft/dungeon.hpp"

namespace undercroft {

/// Tiles that the caller owns, row by row, 1 to `max_side` of them on a side.
template <class Cell>
struct BasicGrid {
    std::span<Cell> tiles{};
    int width = 0;
    int height = 0;

    operator BasicGrid<const Tile>() const { return {tiles, width, height}; }
};

using Grid = BasicGrid<Tile>;
using ConstGrid = BasicGrid<const Tile>;

/// It lasts as long as the dungeon's `tiles` do.
inline ConstGrid grid_of(const Dungeon& dungeon) {
    return {dungeon.tiles(), dungeon.width(), dungeon.height()};
}

/// Cuts a map of this size into plots and fits a room in each, as `classic` does for this seed.
Result<BspTree> partition(int width, int height, Seed seed, BspOptions options = {});

/// Makes every tile of the room floor.
Result<void> stamp_room(Grid grid, Rect room);

/// Digs an L: along `from`'s row, then along `to`'s column, ends included. Doors stay.
Result<void> carve_corridor(Grid grid, Point from, Point to);

/// Digs an L between the two halves of each cut, which joins all of the tree's rooms.
Result<void> carve_tree_corridors(Grid grid, const BspTree& tree);

/// As a wall cost: a path may not touch a wall.
inline constexpr std::optional<int> impassable = std::nullopt;

/// The cheapest path by A*, both ends included, or an empty one if there is none. Entering a wall
/// costs `wall_cost`, from 1 to 1000, and any other tile 1. Ties fall as in `dungeon_gen.py`.
Result<std::vector<Point>> find_path(ConstGrid grid, Point start, Point goal,
                                     std::optional<int> wall_cost = impassable);

/// Opens the walls on a path: as doors where they are beside one of the rooms and in none, and
/// otherwise as floor. Gives the number of new doors.
Result<int> carve_path(Grid grid, std::span<const Point> path, std::span<const Rect> rooms = {});

/// One round of `classic-cave`'s smoothing. A tile becomes wall if at least `wall_threshold` (0 to
/// 8) of the eight around it are walls or off the grid, and otherwise floor.
Result<void> smooth_step(Grid grid, int wall_threshold = ClassicCave{}.wall_threshold);

/// In `ComponentLabels`, a wall.
inline constexpr std::int32_t no_component = -1;

struct ComponentLabels {
    int count = 0;
    std::vector<std::int32_t> labels{};  ///< For each tile, row by row.
};

/// Numbers the separate walkable parts from 0, in the reading order of their first tiles.
Result<ComponentLabels> component_labels(ConstGrid grid);

/// The same parts as lists of tiles, each in the order that `dungeon_gen.py` gives: breadth first
/// from its first tile, going east, west, south, then north.
Result<std::vector<std::vector<Point>>> connected_components(ConstGrid grid);

/// Walls up every part but the first of the largest. Gives the number of walkable tiles left.
Result<int> keep_largest_component(Grid grid);

/// In a distance map, a tile that no walk reaches.
inline constexpr std::int32_t unreached = -1;

/// The steps from `from` to each tile, row by row. Nothing is reached from a wall.
Result<std::vector<std::int32_t>> distance_map(ConstGrid grid, Point from);

/// `#` for wall, `.` for floor, `+` for door and `?` for any other value, with a newline between
/// rows and none at the end.
Result<std::string> to_ascii(ConstGrid grid);

}  // namespace undercroft
