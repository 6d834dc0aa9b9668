#pragma once

#include "io/formats/ink/symbols.hpp"
#include "undercroft/io/export_options.hpp"

namespace undercroft::io::writing {

struct InkChoices {
    bool smooth_walls;
    bool smooth_shores;
    bool grid;
    bool numbers;
    int tile_size;
};

/// The inked map, with tile (0, 0) at the origin. Hatching reaches a tile or so past its edges.
void draw_inked_map(const Dungeon& map, const SymbolTable& symbols, InkChoices choices,
                    Canvas& canvas);

inline bool numbers_rooms(const ExportOptions& options) {
    return options.notes && options.view == View::master;
}

}  // namespace undercroft::io::writing
