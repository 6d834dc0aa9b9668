#include "io/formats/picture/picture.hpp"
#include "io/formats/picture/raster.hpp"
#include "io/formats/writers.hpp"

namespace undercroft::io::writing {
namespace {

Result<void> check_letters(std::string_view path, std::string_view words, const Font& font) {
    const std::string_view missing = font.first_missing(words);
    if (missing.empty()) return {};
    return detail::bad_input(path, "the font lacks \"" + detail::printable(missing) + "\" in \"" +
                                       detail::abridged(words) +
                                       "\"; give one that has it with --font FILE, or write svg");
}

Result<void> check_png(int width, int height, const ExportOptions& options) {
    if (options.style == Style::plain) {
        return check_pixels({width, height, options.tile_size.value_or(plain_tile_size)});
    }
    if (auto lettered = check_letters("title", options.title, font_of(options)); !lettered) {
        return lettered;
    }
    return check_inked_page(width, height, options);
}

Result<void> write_png(const Dungeon& map, const ExportOptions& options, Sink& sink) {
    return write_picture_as_png(styled_picture(map, options), font_of(options), sink);
}

}  // namespace

Result<void> check_pixels(PictureSize size, int spare_rows) {
    const auto largest_for = [&](int rows) {
        return square_root(max_pixels / (std::int64_t{size.columns} * rows));
    };
    if (size.tile_size <= largest_for(size.rows)) return {};
    return detail::bad_input("tile_size", std::to_string(size.tile_size) + " makes a picture of " +
                                              std::to_string(size.columns * size.tile_size) + "x" +
                                              std::to_string(size.rows * size.tile_size) +
                                              ", past the limit of 268 million pixels; " +
                                              std::to_string(largest_for(size.rows + spare_rows)) +
                                              " would fit");
}

Result<void> write_picture_as_png(const Picture& picture, const Font& font, Sink& sink) {
    const PictureSize size = picture.size;
    if (auto fits = check_pixels(size); !fits) return fits;
    Raster raster(size.columns, size.rows, size.tile_size, picture.background, font);
    picture.draw(raster);
    if (auto lettered = check_letters("font", raster.unlettered(), font); !lettered)
        return lettered;
    std::move(raster).write_png(sink);
    return {};
}

const FileFormat png_format{{"png", "png", "image/png", "A picture, plain or inked.", true},
                            write_png,
                            Alphabet::any_bytes,
                            check_png};

}  // namespace undercroft::io::writing
