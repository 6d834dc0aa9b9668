#pragma once

#include <cstdint>
#include <optional>

#include "io/formats/booklet/lengths.hpp"
#include "io/formats/ink/drawing.hpp"
#include "io/formats/ink/legend.hpp"
#include "io/formats/output.hpp"

namespace undercroft::io::writing::booklet {

/// Around all but the rock, or the whole of a map that is solid.
Rect open_bounds(const Dungeon& map);

InkChoices chart_choices(const ExportOptions& options, bool numbers);

/// A floor's inked map without the rock around it, framed, with a scale, a north arrow and a
/// legend. Its lettering is sized for a page's width. Tile (0, 0) is at its origin.
class Chart {
public:
    Chart(const Dungeon& map, const ExportOptions& options, Scale scale);

    /// All of it, in the units of a drawing.
    [[nodiscard]] Rect view() const { return view_; }

    /// As elements of SVG. Charts on one page need different salts.
    void write(Output& out, std::uint32_t id_salt) const;

private:
    void draw(Canvas& canvas) const;
    void draw_rulers(Canvas& canvas) const;
    void draw_scale(Point start, Canvas& canvas) const;
    void draw_compass(Point middle, Canvas& canvas) const;

    Dungeon map_;
    Scale scale_;
    InkChoices choices_;
    SymbolTable symbols_;
    Rect open_;  ///< In tiles.
    int em_;
    Rect frame_;
    std::optional<Legend> legend_;
    Rect view_;
};

/// The value of a `viewBox`.
struct ViewBox {
    Rect rect;
};

Output& operator<<(Output& out, ViewBox box);

constexpr Rect grown(Rect rect, int by) {
    return {rect.x - by, rect.y - by, rect.w + 2 * by, rect.h + 2 * by};
}

constexpr Rect scaled(Rect rect, int by) {
    return {rect.x * by, rect.y * by, rect.w * by, rect.h * by};
}

}  // namespace undercroft::io::writing::booklet
