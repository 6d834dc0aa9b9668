#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "io/formats/picture/canvas.hpp"
#include "io/formats/picture/font.hpp"
#include "io/formats/picture/image.hpp"
#include "io/formats/picture/palette.hpp"
#include "io/formats/picture/pixel_mask.hpp"

namespace undercroft::io::writing {

/// Draws antialiased pixels, a byte each.
class Raster final : public Canvas {
public:
    /// `columns` by `rows` tiles of `tile_size` pixels, at most `max_pixels` in all.
    Raster(int columns, int rows, int tile_size, Color background, Font font = {});

    void block(Rect rect, Color color) override;
    void fill(const Figure& figure, Color color) override;
    void stroke(const Figure& figure, int width, Color color) override;
    void text(const Text& text) override;
    void fill_and_clip(const Figure& figure, Color color) override;
    void end_clip() override { clip_.reset(); }

    /// The first words that were drawn without a character, because the font lacks it.
    [[nodiscard]] const std::string& unlettered() const { return unlettered_; }

    void write_png(Sink& sink) && { std::move(image_).write_png(palette_.colors(), sink); }

private:
    /// In 256ths of a pixel.
    struct Fine {
        std::int64_t x;
        std::int64_t y;
    };
    /// Crosses the sample rows from `first` until `end`. `x` and `slope` have 16 more bits.
    struct Edge {
        int first;
        int end;
        std::int64_t x;
        std::int64_t slope;
        bool downward;
    };

    [[nodiscard]] std::int64_t fine(int length) const;
    [[nodiscard]] Fine fine(Point point) const {
        return {fine(on_page(point).x), fine(on_page(point).y)};
    }
    void add_edge(Fine from, Fine to);
    void add_capsule(Fine from, Fine to, std::int64_t radius);
    void add_edges(const Figure& figure);
    /// Also sets the bits of `painted`, if given, for the pixels that it covers whole.
    void paint_edges(std::uint8_t color, PixelMask* painted = nullptr);
    void cover_sample_row(int sample_row);
    /// Of a sample row, into the figure if `sign` is 1 and out of it if -1.
    void add_crossing(std::int64_t x, int sign);
    void paint_row(int y, std::uint8_t color, PixelMask* painted);
    void paint_run(std::span<std::uint8_t> pixels, std::uint8_t color, int opacity);

    int tile_size_;
    Image image_;
    Palette palette_;
    Font font_;
    std::string unlettered_;
    std::optional<PixelMask> clip_;

    std::vector<Edge> edges_;
    std::vector<Edge> active_;
    std::vector<int> cover_change_;       ///< From the pixel before, in the current row.
    std::vector<std::uint64_t> crossed_;  ///< A bit for each pixel of the row that has a crossing.
    int first_word_;                      ///< Of those that have any.
    int last_word_ = -1;
};

}  // namespace undercroft::io::writing
