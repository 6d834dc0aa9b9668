#pragma once

#include <vector>

#include "io/formats/tiled/own_tiles.hpp"
#include "undercroft/dungeon.hpp"

namespace undercroft::io::writing {

struct Autotiles {
    /// For each tile of the map, with the user's tileset first; 0 where what lies below shows.
    std::vector<io::tiled::Gid> gids{};
    /// They lie half a tile to the north and west, each with a tile of the map at each corner.
    bool is_shifted = false;
    /// The ground to put below those that can be seen through; empty if none can.
    std::vector<io::tiled::Gid> underlay{};
    /// For each tile of the map, whether they show its terrain.
    std::vector<bool> shows_terrain{};
};

/// `own` must have a terrain set. Unless `nearest_tiles`, a tile that it lacks is an error.
Result<Autotiles> autotiles_of(const Dungeon& map, const OwnTiles& own);

}  // namespace undercroft::io::writing
