#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "io/formats/colors.hpp"
#include "undercroft/io/formats.hpp"

namespace undercroft::io::writing {

inline constexpr std::int64_t max_pixels = std::int64_t{1} << 28;

/// A picture of at most `max_pixels`, each an index into a palette of at most 256 colours.
class Image {
public:
    Image(int width, int height)
        : width_(width), height_(height), rows_(stride() * static_cast<std::size_t>(height)) {}

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    std::uint8_t* row(int y) { return rows_.data() + stride() * static_cast<std::size_t>(y) + 1; }

    /// Encodes in place, which uses the pixels up.
    void write_png(std::span<const Color> palette, Sink& sink) &&;

private:
    /// Each row starts with the byte in which PNG names its filter.
    [[nodiscard]] std::size_t stride() const { return static_cast<std::size_t>(width_) + 1; }
    void filter_rows();

    int width_;
    int height_;
    std::vector<std::uint8_t> rows_;
};

}  // namespace undercroft::io::writing
