// A scanline filler. Edges are sampled on several rows of each pixel, and each crossing notes how
// the cover changes from there on. Between two such notes a row's cover is even, so it is painted
// in runs, and the time follows the length of the outlines rather than the area.

#include "io/formats/picture/raster.hpp"

#include <algorithm>
#include <bit>
#include <utility>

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

Raster::Raster(int columns, int rows, int tile_size, Color background, Font font)
    : tile_size_(tile_size),
      image_(columns * tile_size, rows * tile_size),
      font_(std::move(font)),
      cover_change_(image_.width() + 2),
      crossed_(cover_change_.size() / 64 + 2),
      first_word_(static_cast<int>(crossed_.size())) {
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
    add_edges(figure);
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
    if (unlettered_.empty() && !font_.first_missing(text.words).empty()) unlettered_ = text.words;
    const int indent = text.centered ? font_.width_of(text.words, text.height) / 2 : 0;
    const Figure letters = font_.outlines(text.words, text.at - Point{indent, 0}, text.height);
    fill(letters, text.color);
    if (text.bold) stroke(letters, text.height / 16, text.color);
}

void Raster::fill_and_clip(const Figure& figure, Color color) {
    PixelMask inside(image_.width(), image_.height());
    add_edges(figure);
    paint_edges(palette_.index_of(color), &inside);
    clip_ = std::move(inside);
}

void Raster::add_edges(const Figure& figure) {
    for (const Line& line : figure) {
        for (std::size_t i = 1; i < line.size(); ++i) add_edge(fine(line[i - 1]), fine(line[i]));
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
void Raster::paint_edges(std::uint8_t color, PixelMask* painted) {
    if (edges_.empty()) return;
    std::sort(edges_.begin(), edges_.end(),
              [](const Edge& a, const Edge& b) { return a.first < b.first; });
    auto next = edges_.begin();
    for (int y = next->first / samples; next != edges_.end() || !active_.empty(); ++y) {
        for (int row = y * samples; row < (y + 1) * samples; ++row) {
            while (next != edges_.end() && next->first == row) active_.push_back(*next++);
            cover_sample_row(row);
        }
        paint_row(y, color, painted);
    }
    edges_.clear();
}

void Raster::cover_sample_row(int sample_row) {
    // Edges seldom cross, so they are nearly always in order from the row before.
    const auto is_left_of = [](const Edge& a, const Edge& b) { return a.x < b.x; };
    if (!std::is_sorted(active_.begin(), active_.end(), is_left_of)) {
        std::sort(active_.begin(), active_.end(), is_left_of);
    }
    const std::int64_t right = std::int64_t{image_.width()} * fine_pixel;
    int winding = 0;
    bool any_ends = false;
    for (Edge& edge : active_) {
        const bool entering = winding == 0;
        winding += edge.downward ? 1 : -1;
        if (entering || winding == 0) {
            const auto x = std::clamp<std::int64_t>(edge.x >> slope_bits, 0, right);
            add_crossing(x, entering ? 1 : -1);
        }
        edge.x += edge.slope;
        any_ends |= edge.end == sample_row + 1;
    }
    if (!any_ends) return;
    std::erase_if(active_, [sample_row](const Edge& edge) { return edge.end == sample_row + 1; });
}

void Raster::add_crossing(std::int64_t x, int sign) {
    const auto pixel = static_cast<int>(x >> fine_bits);
    const auto before = static_cast<int>(x & (fine_pixel - 1));
    cover_change_[pixel] += sign * (fine_pixel - before);
    cover_change_[pixel + 1] += sign * before;
    std::uint64_t& word = crossed_[pixel >> 6];
    if (word == 0) {
        first_word_ = std::min(first_word_, pixel >> 6);
        last_word_ = std::max(last_word_, pixel >> 6);
    }
    word |= std::uint64_t{1} << (pixel & 63);
}

void Raster::paint_row(int y, std::uint8_t color, PixelMask* painted) {
    constexpr int cover_per_level = fine_pixel * samples / Palette::opaque;
    std::uint8_t* const pixels = image_.row(y);
    int cover = 0;
    int opacity = 0;
    int run_begin = 0;
    // Crossings stop at the right edge, so nothing past it is ever covered.
    const auto end_run = [&](int run_end) {
        const auto paint_part = [&](int begin, int end) {
            paint_run({pixels + begin, pixels + end}, color, opacity);
        };
        if (clip_) {
            clip_->for_each_set_run(y, run_begin, run_end, paint_part);
        } else {
            paint_part(run_begin, run_end);
        }
        if (painted != nullptr && opacity == Palette::opaque) painted->set(y, run_begin, run_end);
    };
    // A crossing changes the cover of its own pixel and of the next, which may be in the next word.
    std::uint64_t carry = 0;
    for (int word = first_word_; word <= last_word_ + 1; ++word) {
        const std::uint64_t crossed = std::exchange(crossed_[word], 0);
        std::uint64_t changed = crossed | crossed << 1 | std::exchange(carry, crossed >> 63);
        for (; changed != 0; changed &= changed - 1) {
            const int x = word * 64 + std::countr_zero(changed);
            if (opacity != 0) end_run(x);
            cover += std::exchange(cover_change_[x], 0);
            opacity = (cover + cover_per_level / 2) / cover_per_level;
            run_begin = x;
        }
    }
    first_word_ = static_cast<int>(crossed_.size());
    last_word_ = -1;
}

void Raster::paint_run(std::span<std::uint8_t> pixels, std::uint8_t color, int opacity) {
    if (opacity == Palette::opaque) {
        std::fill(pixels.begin(), pixels.end(), color);
        return;
    }
    for (std::uint8_t& pixel : pixels) pixel = palette_.blend(pixel, color, opacity);
}

}  // namespace undercroft::io::writing
