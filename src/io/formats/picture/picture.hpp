#pragma once

#include <functional>
#include <string>

#include "io/formats/picture/canvas.hpp"
#include "io/formats/picture/font.hpp"
#include "undercroft/io/formats.hpp"
#include "undercroft/views.hpp"

namespace undercroft::io::writing {

inline constexpr int plain_tile_size = 8;
inline constexpr int inked_tile_size = 24;

struct PictureSize {
    int columns;  ///< In tiles, margins included.
    int rows;
    int tile_size;
};

/// Measured, but not yet drawn. It refers to the options that it was made from.
struct Picture {
    PictureSize size;
    Color background;
    std::function<void(Canvas&)> draw;
};

/// The options have passed `check_export`.
inline Font font_of(const ExportOptions& options) { return *Font::from_bytes(options.font_data); }

inline const std::string& heading_of(const Dungeon& map, const ExportOptions& options) {
    return options.title.empty() ? map.title() : options.title;
}

inline Dungeon pictured(const Dungeon& map, const ExportOptions& options) {
    return options.notes ? map : without_spoilers(map);
}

Picture plain_picture(const Dungeon& whole, const ExportOptions& options);
/// With a frame, a title and a legend.
Picture inked_page(const Dungeon& map, const ExportOptions& options);
/// The map's tiles alone, with its walls along them.
Picture inked_battle_map(const Dungeon& whole, const ExportOptions& options, int tile_size);

inline Picture styled_picture(const Dungeon& map, const ExportOptions& options) {
    return options.style == Style::ink ? inked_page(map, options) : plain_picture(map, options);
}

/// Refuses a size past the limit, with a tile size that leaves room for `spare_rows` more.
Result<void> check_pixels(PictureSize size, int spare_rows = 0);
/// As `check_pixels`, before the map and so its legend are known.
Result<void> check_inked_page(int width, int height, const ExportOptions& options);

/// Refuses a picture past the limit before it allocates the pixels, and one with a character that
/// the font lacks before it writes.
Result<void> write_picture_as_png(const Picture& picture, const Font& font, Sink& sink);

}  // namespace undercroft::io::writing
