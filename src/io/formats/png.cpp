#include "io/formats/picture/lettering.hpp"
#include "io/formats/picture/picture.hpp"
#include "io/formats/picture/raster.hpp"
#include "io/formats/writers.hpp"
#include "io/messages.hpp"

namespace undercroft::io::writing {

Result<void> check_pixels(PictureSize size, int spare_rows) {
    const auto largest_for = [&](int rows) {
        return square_root(max_pixels / (std::int64_t{size.columns} * rows));
    };
    if (size.tile_size <= largest_for(size.rows)) return {};
    return refusal("tile_size", std::to_string(size.tile_size) + " makes a picture of " +
                                    std::to_string(size.columns * size.tile_size) + "x" +
                                    std::to_string(size.rows * size.tile_size) +
                                    ", past the limit of 268 million pixels; " +
                                    std::to_string(largest_for(size.rows + spare_rows)) +
                                    " would fit");
}

Result<void> write_picture_as_png(const Picture& picture, Sink& sink) {
    const PictureSize size = picture.size;
    if (auto fits = check_pixels(size); !fits) return fits;
    Raster raster(size.columns, size.rows, size.tile_size, picture.background);
    picture.draw(raster);
    std::move(raster).write_png(sink);
    return {};
}

Result<void> check_png(int width, int height, const ExportOptions& options) {
    if (options.style == Style::plain) {
        return check_pixels({width, height, options.tile_size.value_or(plain_tile_size)});
    }
    if (const std::string_view unlettered = first_unlettered(options.title); !unlettered.empty()) {
        return refusal("title", "png has no letter for \"" + abridged(unlettered) +
                                    "\"; svg takes any script");
    }
    return check_inked_page(width, height, options);
}

Result<void> write_png(const Dungeon& map, const ExportOptions& options, Sink& sink) {
    return write_picture_as_png(styled_picture(map, options), sink);
}

}  // namespace undercroft::io::writing
