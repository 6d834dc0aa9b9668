#pragma once

#include "io/formats/output.hpp"

namespace undercroft::io::writing {

/// Each tile's number plus `offset`, with commas within rows and `between_rows` between them.
inline void write_tile_numbers(const Dungeon& map, int offset, std::string_view between_rows,
                               Output& out) {
    const auto width = static_cast<std::size_t>(map.width());
    Separator row_end(between_rows);
    for (int y = 0; y < map.height(); ++y) {
        char* at = (out << row_end).reserve(2 * width);
        for (const Tile tile : map.tiles().subspan(y * width, width)) {
            *at++ = static_cast<char>('0' + offset + static_cast<int>(tile));
            *at++ = ',';
        }
        out.advance(at - 1);
    }
    out << '\n';
}

}  // namespace undercroft::io::writing
