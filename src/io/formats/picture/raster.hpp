#pragma once

#include <cstdint>
#include <vector>

#include "io/formats/picture/canvas.hpp"
#include "io/formats/picture/image.hpp"
#include "io/formats/picture/palette.hpp"

namespace undercroft::io::writing {

/// Draws antialiased pixels, a byte each.
class Raster final : public Canvas {
public:
    /// `columns` by `rows` tiles of `tile_size` pixels, at most `max_pixels` in all.
    Raster(int columns, int rows, int tile_size, Color background);

    void block(Rect rect, Color color) override;
    void fill(const Figure& figure, Color color) override;
    void stroke(const Figure& figure, int width, Color color) override;
    void text(const Text& text) override;
    void fill_and_clip(const Figure& figure, Color color) override;
    void end_clip() override { inside_clip_ = {}; }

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
    void paint_edges(std::uint8_t color);
    void cover_sample_row(int sample_row);
    void paint_row(int y, std::uint8_t color);

    int tile_size_;
    Image image_;
    Palette palette_;
    std::vector<bool> inside_clip_;  ///< By pixel; empty while there is no clip.

    std::vector<Edge> edges_;
    std::vector<Edge> active_;
    std::vector<std::int64_t> crossings_;  ///< Twice x, plus 1 if the edge runs downward.
    std::vector<int> cover_change_;        ///< From the pixel before, in the current row.
    int first_changed_;
    int last_changed_ = -1;
};

}  // namespace undercroft::io::writing
