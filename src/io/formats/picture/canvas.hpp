#pragma once

#include <string_view>

#include "io/formats/colors.hpp"
#include "io/formats/picture/figure.hpp"

namespace undercroft::io::writing {

struct Text {
    std::string_view words;
    Point at;    ///< Halfway up the capitals, at the middle of the words or else at their start.
    int height;  ///< Of the capitals.
    Color color;
    bool centered = true;
    bool bold = false;
};

/// What a style draws on, so that each style is written once for SVG and PNG.
class Canvas {
public:
    virtual ~Canvas() = default;

    /// Moves all that is drawn from now on.
    virtual void set_origin(Point point) { origin_ = point; }

    /// With crisp edges, so that neighbours leave no seam.
    virtual void block(Rect rect, Color color) = 0;
    /// Each line ends where it starts. A hole winds against the line around it.
    virtual void fill(const Figure& figure, Color color) = 0;
    /// With round ends and corners.
    virtual void stroke(const Figure& figure, int width, Color color) = 0;
    virtual void text(const Text& text) = 0;

    /// Fills the figure, and keeps all drawing inside it until `end_clip`. Once an SVG.
    virtual void fill_and_clip(const Figure& figure, Color color) = 0;
    virtual void end_clip() = 0;

    /// Names what is drawn until `end_group`, for formats that keep structure.
    virtual void begin_group(std::string_view /*type*/, std::string_view /*title*/) {}
    virtual void end_group() {}

protected:
    [[nodiscard]] Point on_page(Point point) const { return origin_ + point; }

private:
    Point origin_;
};

}  // namespace undercroft::io::writing
