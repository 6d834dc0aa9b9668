#pragma once

// What the options say of the user's tileset, once its terrain set and its list of tiles are read.

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "io/formats/tiled/wang_set.hpp"
#include "undercroft/io/export_options.hpp"

namespace undercroft::io::writing {

struct OwnTiles {
    /// With the ids of floor and wall, and the size of a tile, that the terrain set implies.
    ExportOptions options;
    std::optional<WangSet> set{};
    std::uint8_t floor = WangSet::unset;
    std::uint8_t wall = WangSet::unset;
    /// Where floor meets wall on the grid, the other colour reaches over the line.
    bool shapes_floor = false;
    /// By `kind` or `kind:tag`, in lower case.
    std::map<std::string, int> by_kind{};

    [[nodiscard]] std::optional<int> tile_for(std::string_view kind,
                                              std::string_view tag = {}) const;
};

bool is_tileset_file(std::string_view file);

/// The options must name a tileset. An image must have its size.
Result<OwnTiles> own_tiles_of(const ExportOptions& options);

}  // namespace undercroft::io::writing
