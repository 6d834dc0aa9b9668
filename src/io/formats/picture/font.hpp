#pragma once

#include <memory>
#include <string_view>

#include "io/formats/picture/figure.hpp"
#include "undercroft/result.hpp"

namespace undercroft::io::writing {

/// Sets words from left to right, a glyph to a character. A font from the machine would make each
/// machine's pictures different, so one is built in. Heights are those of the capitals.
class Font {
public:
    /// The built-in font.
    Font();
    /// The font in `bytes`, which it refers to, and the built-in one for what that lacks.
    static Result<Font> from_bytes(std::string_view bytes);

    /// Outlines to fill, from `start` halfway up the capitals.
    [[nodiscard]] Figure outlines(std::string_view words, Point start, int height) const;
    /// A character that it lacks counts as a wide one, since a browser will find it elsewhere.
    [[nodiscard]] int width_of(std::string_view words, int height) const;
    /// Empty if it has them all.
    [[nodiscard]] std::string_view first_missing(std::string_view words) const;

private:
    struct Faces;
    std::shared_ptr<const Faces> faces_;
};

}  // namespace undercroft::io::writing
