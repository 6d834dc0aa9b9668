#include "io/formats/picture/lettering.hpp"
#include "io/formats/picture/picture.hpp"
#include "io/formats/picture/raster.hpp"
#include "io/formats/writers.hpp"

namespace undercroft::io::writing {

Result<void> write_picture_as_png(const Picture& picture, Sink& sink) {
    const std::int64_t largest =
        square_root(max_pixels / (std::int64_t{picture.columns} * picture.rows));
    if (picture.tile_size > largest) {
        return refusal("tile_size", std::to_string(picture.tile_size) + " makes a picture of " +
                                        std::to_string(picture.columns * picture.tile_size) + "x" +
                                        std::to_string(picture.rows * picture.tile_size) +
                                        ", past the limit of 268 million pixels; " +
                                        std::to_string(largest) + " would fit");
    }
    Raster raster(picture.columns, picture.rows, picture.tile_size, picture.background);
    picture.draw(raster);
    std::move(raster).write_png(sink);
    return {};
}

Result<void> write_png(const Dungeon& map, const ExportOptions& options, Sink& sink) {
    const std::string_view unlettered = first_unlettered(options.title);
    if (options.style == Style::ink && !unlettered.empty()) {
        return refusal("title", "png has no letter for \"" + std::string(unlettered) +
                                    "\"; svg takes any script");
    }
    return write_picture_as_png(styled_picture(map, options), sink);
}

}  // namespace undercroft::io::writing
