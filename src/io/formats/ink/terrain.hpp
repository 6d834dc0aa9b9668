#pragma once

#include <vector>

#include "io/formats/ink/symbols.hpp"

namespace undercroft::io::writing {

/// Water, lava and the like: a shape with a shore, and a pattern on it. Shapes run on under the
/// walls, so the floor must clip them. It refers to the map.
class InkedTerrain {
public:
    /// Without `smooth`, shores keep to the tiles.
    InkedTerrain(const Dungeon& map, bool smooth);

    /// The terrains that block, or the others, apart from bridges.
    void draw(bool blocking, const SymbolTable& symbols, Canvas& canvas) const;
    void draw_bridges(Canvas& canvas) const;

private:
    struct Area {
        Figure shores;
        std::vector<Point> patterned;  ///< Tiles. Of a bridge, all.
    };

    const Dungeon& map_;
    std::span<const Terrain> terrains_;
    std::vector<Area> areas_;
    std::vector<int> order_;  ///< The terrains, from the bottom up.
};

/// A sample of a terrain as large as a tile, without its pattern.
void draw_swatch(const Sign& sign, Stamp stamp, Canvas& canvas);

}  // namespace undercroft::io::writing
