#include "io/formats/picture/svg_canvas.hpp"

#include <algorithm>
#include <utility>

namespace undercroft::io::writing {

/// Blocks of one colour share a path, up to a length that any XML parser takes.
void SvgCanvas::block(Rect rect, Color color) {
    constexpr int most_blocks = 10'000;
    if (open_blocks_ == most_blocks || color != block_color_) end_blocks();
    if (open_blocks_++ == 0) {
        out_ << R"(<path shape-rendering="crispEdges" fill=")" << Hex{color} << R"(" d=")";
    }
    block_color_ = color;
    const Point corner = on_page({rect.x, rect.y});
    out_ << 'M' << corner.x << ' ' << corner.y << 'h' << rect.w << 'v' << rect.h << 'h' << -rect.w
         << 'z';
}

void SvgCanvas::fill(const Figure& figure, Color color) {
    if (!shows(figure)) return;
    element() << R"(<path fill=")" << Hex{color} << '"';
    end_path(figure);
}

void SvgCanvas::stroke(const Figure& figure, int width, Color color) {
    if (!shows(figure)) return;
    element() << R"(<path stroke=")" << Hex{color} << R"(" stroke-width=")" << width << '"';
    end_path(figure);
}

void SvgCanvas::text(const Text& text) {
    // Renderers drop or clamp very large fonts, so a small one is scaled. Its capitals are about
    // 13.5 high.
    const Point at = on_page(text.at);
    if (window && !window->contains(at)) return;
    element() << R"svg(<text font-size="20" transform="translate()svg" << at.x << ' '
              << at.y + text.height / 2 << ") scale("
              << Decimal{std::int64_t{text.height} * 1000 / 135 * 10'000} << R"svg()" fill=")svg"
              << Hex{text.color} << (text.centered ? R"(" text-anchor="middle)" : "")
              << (text.bold ? R"(" font-weight="bold)" : "") << R"(">)" << Xml{text.words}
              << "</text>\n";
}

void SvgCanvas::fill_and_clip(const Figure& figure, Color color) {
    fill(figure, color);
    // Maps that are pasted into one page must not share an id.
    std::uint32_t id = id_salt;
    for (const Line& line : figure) {
        if (!shows(line)) continue;
        for (const Point point : line) id = noise_at(on_page(point), id);
    }
    element() << R"(<clipPath id="floor-)" << id << R"("><path)";
    end_path(figure);
    out_ << "</clipPath>\n<g clip-path=\"url(#floor-" << id << ")\">\n";
}

void SvgCanvas::begin_group(std::string_view type, std::string_view title) {
    element() << R"(<g class=")" << type << R"(">)";
    if (tooltips && !title.empty()) out_ << "<title>" << Xml{title} << "</title>";
}

void SvgCanvas::end_blocks() {
    if (std::exchange(open_blocks_, 0) > 0) out_ << "\"/>\n";
}

Output& SvgCanvas::element() {
    end_blocks();
    return out_;
}

bool SvgCanvas::shows(const Line& line) const {
    if (!window) return true;
    Point low = line[0];
    Point high = low;
    for (const Point point : line) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
    const Point corner = on_page(low);
    return window->intersects({corner.x, corner.y, high.x - low.x + 1, high.y - low.y + 1});
}

bool SvgCanvas::shows(const Figure& figure) const {
    return std::ranges::any_of(figure, [this](const Line& line) { return shows(line); });
}

void SvgCanvas::end_path(const Figure& figure) {
    out_ << R"( d=")";
    for (const Line& line : figure) {
        if (!shows(line)) continue;
        out_ << 'M' << on_page(line[0]).x << ' ' << on_page(line[0]).y << 'l';
        for (std::size_t i = 1; i < line.size(); ++i) {
            const Point step = line[i] - line[i - 1];
            out_ << (i > 1 && step.x >= 0 ? " " : "") << step.x << (step.y >= 0 ? " " : "")
                 << step.y;
        }
    }
    out_ << "\"/>\n";
}

}  // namespace undercroft::io::writing
