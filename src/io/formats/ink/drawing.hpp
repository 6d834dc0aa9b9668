#pragma once

#include "io/formats/ink/symbols.hpp"
#include "io/formats/ink/walls.hpp"
#include "undercroft/io/export_options.hpp"

namespace undercroft::io::writing {

struct InkChoices {
    Smoothing smoothing;  ///< Shores are curved unless it is none.
    bool monochrome;
    bool grid;
    bool numbers;
    int tile_size;
    int badge = 0;  ///< If not 0, the radius of a disc that sets off each room's number.
};

/// The inked map, with tile (0, 0) at the origin. Hatching reaches a tile or so past its edges.
void draw_inked_map(const Dungeon& map, const SymbolTable& symbols, InkChoices choices,
                    Canvas& canvas);

/// A tabletop makes a wall of each piece of a line, and rough caves have too many.
inline Smoothing battle_map_smoothing(const ExportOptions& options) {
    return options.smooth ? Smoothing::round : Smoothing::none;
}

inline bool numbers_rooms(const ExportOptions& options) {
    return options.notes && options.view == View::master;
}

}  // namespace undercroft::io::writing
