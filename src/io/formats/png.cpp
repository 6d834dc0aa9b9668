#include "io/formats/picture/image.hpp"
#include "io/formats/writers.hpp"

namespace undercroft::io::writing {

Result<void> write_png(const Dungeon& map, const ExportOptions& options, Sink& sink) {
    const int scale = options.tile_size.value_or(8);
    if (std::int64_t{map.width()} * map.height() * scale * scale > max_pixels) {
        return refusal("tile_size", "the picture would be past the limit of 268 million pixels");
    }
    Image image(map.width() * scale, map.height() * scale);
    for (int y = 0; y < image.height(); ++y) {
        const Tile* tiles = map.tiles().data() + y / scale * map.width();
        for (int x = 0; x < image.width(); ++x) {
            image.row(y)[x] = static_cast<std::uint8_t>(tiles[x / scale]);
        }
    }
    std::move(image).write_png(std::array<Color, 3>{0xe9e2d0, 0x2a2833, 0xb0703a}, sink);
    return {};
}

}  // namespace undercroft::io::writing
