#include "io/formats/picture/raster.hpp"

#include <algorithm>
#include <utility>

#include "io/formats/picture/lettering.hpp"

namespace undercroft::io::writing {
namespace {

// Each pixel is sampled on 8 rows, and to a 256th of its width along each.
constexpr int fine_bits = 8;
constexpr int fine_pixel = 1 << fine_bits;
constexpr int sample_bits = 3;
constexpr int samples = 1 << sample_bits;
constexpr int sample_pitch = fine_pixel / samples;
constexpr int slope_bits = 16;

/// The first sample row at or below a height.
int sample_row_from(std::int64_t y) {
    return static_cast<int>((y + sample_pitch / 2 - 1) >> (fine_bits - sample_bits));
}

}  // namespace

Raster::Raster(int columns, int rows, int tile_size, Color background)
    : tile_size_(tile_size),
      image_(columns * tile_size, rows * tile_size),
      cover_change_(image_.width() + 2),
      first_changed_(image_.width()) {
    palette_.index_of(background);
}

std::int64_t Raster::fine(int length) const {
    return std::int64_t{length} * tile_size_ * fine_pixel / tile_units;
}

void Raster::block(Rect rect, Color color) {
    const auto pixel = [](std::int64_t length, int limit) {
        return std::clamp(static_cast<int>((length + fine_pixel / 2) >> fine_bits), 0, limit);
    };
    const std::uint8_t index = palette_.index_of(color);
    const Fine low = fine(Point{rect.x, rect.y});
    const Fine high = fine(Point{rect.right(), rect.bottom()});
    const int left = pixel(low.x, image_.width());
    const int right = pixel(high.x, image_.width());
    for (int y = pixel(low.y, image_.height()); y < pixel(high.y, image_.height()); ++y) {
        std::fill(image_.row(y) + left, image_.row(y) + right, index);
    }
}

void Raster::fill(const Figure& figure, Color color) {
    for (const Line& line : figure) {
        for (std::size_t i = 1; i < line.size(); ++i) add_edge(fine(line[i - 1]), fine(line[i]));
    }
    paint_edges(palette_.index_of(color));
}

void Raster::stroke(const Figure& figure, int width, Color color) {
    // A long line is painted in pieces, which keeps the area scanned for each small.
    constexpr std::size_t piece = 32;
    const std::uint8_t index = palette_.index_of(color);
    for (const Line& line : figure) {
        for (std::size_t i = 1; i < line.size(); ++i) {
            add_capsule(fine(line[i - 1]), fine(line[i]), fine(width) / 2);
            if (i % piece == 0 || i + 1 == line.size()) paint_edges(index);
        }
    }
}

void Raster::text(const Text& text) {
    const Point start =
        text.at - Point{text.centered ? width_of(text.words, text.height) / 2 : 0, 0};
    stroke(lettering(text.words, start, text.height), text.height * (text.bold ? 17 : 11) / 100,
           text.color);
}

void Raster::fill_and_clip(const Figure& figure, Color color) {
    fill(figure, color);
    const std::uint8_t index = palette_.index_of(color);
    inside_clip_.resize(static_cast<std::size_t>(image_.width()) * image_.height());
    auto inside = inside_clip_.begin();
    for (int y = 0; y < image_.height(); ++y) {
        inside = std::transform(image_.row(y), image_.row(y) + image_.width(), inside,
                                [index](std::uint8_t pixel) { return pixel == index; });
    }
}

void Raster::add_edge(Fine from, Fine to) {
    const bool downward = from.y < to.y;
    if (!downward) std::swap(from, to);
    const int first = std::max(sample_row_from(from.y), 0);
    const int end = std::min(sample_row_from(to.y), image_.height() * samples);
    if (first >= end) return;
    const std::int64_t slope = ((to.x - from.x) << slope_bits) / (to.y - from.y);
    const std::int64_t drop = std::int64_t{first} * sample_pitch + sample_pitch / 2 - from.y;
    edges_.push_back(
        {first, end, (from.x << slope_bits) + slope * drop, slope * sample_pitch, downward});
}

/// Capsules all wind the same way, so where they overlap they add up to their union.
void Raster::add_capsule(Fine from, Fine to, std::int64_t radius) {
    const Fine run{to.x - from.x, to.y - from.y};
    const std::int64_t length = square_root(run.x * run.x + run.y * run.y);
    const Fine ahead =
        length == 0 ? Fine{radius, 0} : Fine{run.x * radius / length, run.y * radius / length};
    const auto rim = [&](Fine center, int angle) {
        const Point turn = bearing(angle);
        return Fine{center.x + (ahead.y * turn.x + ahead.x * turn.y) / bearing_length,
                    center.y + (ahead.y * turn.y - ahead.x * turn.x) / bearing_length};
    };
    const int stride = radius < fine_pixel ? 8 : radius < 3 * fine_pixel ? 4 : 2;
    Fine last = rim(from, 0);
    for (const auto& [center, start] : {std::pair{to, 0}, std::pair{from, full_turn / 2}}) {
        for (int angle = start; angle <= start + full_turn / 2; angle += stride) {
            const Fine next = rim(center, angle);
            add_edge(std::exchange(last, next), next);
        }
    }
}

/// The order of edges that tie has no effect on the pixels.
void Raster::paint_edges(std::uint8_t color) {
    if (edges_.empty()) return;
    std::sort(edges_.begin(), edges_.end(),
              [](const Edge& a, const Edge& b) { return a.first < b.first; });
    auto next = edges_.begin();
    for (int y = next->first / samples; next != edges_.end() || !active_.empty(); ++y) {
        for (int row = y * samples; row < (y + 1) * samples; ++row) {
            while (next != edges_.end() && next->first == row) active_.push_back(*next++);
            cover_sample_row(row);
        }
        paint_row(y, color);
    }
    edges_.clear();
}

void Raster::cover_sample_row(int sample_row) {
    const std::int64_t right = std::int64_t{image_.width()} * fine_pixel;
    crossings_.clear();
    for (Edge& edge : active_) {
        const std::int64_t x = std::clamp<std::int64_t>(edge.x >> slope_bits, 0, right);
        crossings_.push_back(2 * x + (edge.downward ? 1 : 0));
        edge.x += edge.slope;
    }
    std::erase_if(active_, [sample_row](const Edge& edge) { return edge.end == sample_row + 1; });
    std::sort(crossings_.begin(), crossings_.end());

    int winding = 0;
    for (const std::int64_t crossing : crossings_) {
        const bool entering = winding == 0;
        winding += crossing % 2 == 1 ? 1 : -1;
        if (!entering && winding != 0) continue;
        const auto pixel = static_cast<int>(crossing / 2 / fine_pixel);
        const auto before = static_cast<int>(crossing / 2 % fine_pixel);
        const int sign = entering ? 1 : -1;
        cover_change_[pixel] += sign * (fine_pixel - before);
        cover_change_[pixel + 1] += sign * before;
        first_changed_ = std::min(first_changed_, pixel);
        last_changed_ = std::max(last_changed_, pixel + 1);
    }
}

void Raster::paint_row(int y, std::uint8_t color) {
    constexpr int cover_per_level = fine_pixel * samples / Palette::opaque;
    std::uint8_t* pixels = image_.row(y);
    const std::size_t row_start = static_cast<std::size_t>(y) * image_.width();
    int cover = 0;
    // Crossings stop at the right edge, so nothing past it is ever covered.
    for (int x = first_changed_; x <= last_changed_; ++x) {
        cover += std::exchange(cover_change_[x], 0);
        const int opacity = (cover + cover_per_level / 2) / cover_per_level;
        if (opacity == 0 || (!inside_clip_.empty() && !inside_clip_[row_start + x])) continue;
        pixels[x] = opacity == Palette::opaque ? color : palette_.blend(pixels[x], color, opacity);
    }
    first_changed_ = image_.width();
    last_changed_ = -1;
}

}  // namespace undercroft::io::writing
