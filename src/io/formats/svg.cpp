#include "io/formats/output.hpp"
#include "io/formats/picture/picture.hpp"
#include "io/formats/titles.hpp"
#include "io/formats/writers.hpp"

namespace undercroft::io::writing {
namespace {

class SvgCanvas final : public Canvas {
public:
    explicit SvgCanvas(Output& out) : out_(out) {}

    /// Blocks of one colour share a path, up to a length that any XML parser takes.
    void block(Rect rect, Color color) override {
        constexpr int most_blocks = 10'000;
        if (open_blocks_ == most_blocks || color != block_color_) end_blocks();
        if (open_blocks_++ == 0) {
            out_ << R"(<path shape-rendering="crispEdges" fill=")" << Hex{color} << R"(" d=")";
        }
        block_color_ = color;
        const Point corner = on_page({rect.x, rect.y});
        out_ << 'M' << corner.x << ' ' << corner.y << 'h' << rect.w << 'v' << rect.h << 'h'
             << -rect.w << 'z';
    }

    void fill(const Figure& figure, Color color) override {
        if (figure.empty()) return;
        element() << R"(<path fill=")" << Hex{color} << '"';
        end_path(figure);
    }

    void stroke(const Figure& figure, int width, Color color) override {
        if (figure.empty()) return;
        element() << R"(<path stroke=")" << Hex{color} << R"(" stroke-width=")" << width << '"';
        end_path(figure);
    }

    void text(const Text& text) override {
        // Renderers drop or clamp very large fonts, so a small one is scaled. Its capitals are
        // about 13.5 high.
        const Point at = on_page(text.at);
        element() << R"svg(<text font-size="20" transform="translate()svg" << at.x << ' '
                  << at.y + text.height / 2 << ") scale("
                  << Decimal{std::int64_t{text.height} * 1000 / 135 * 10'000}
                  << R"svg()" fill=")svg" << Hex{text.color}
                  << (text.centered ? R"(" text-anchor="middle)" : "")
                  << (text.bold ? R"(" font-weight="bold)" : "") << R"(">)" << Xml{text.words}
                  << "</text>\n";
    }

    void fill_and_clip(const Figure& figure, Color color) override {
        fill(figure, color);
        // Maps that are pasted into one page must not share an id.
        std::uint32_t id = 0;
        for (const Line& line : figure) {
            for (const Point point : line) id = noise_at(on_page(point), id);
        }
        element() << R"(<clipPath id="floor-)" << id << R"("><path)";
        end_path(figure);
        out_ << "</clipPath>\n<g clip-path=\"url(#floor-" << id << ")\">\n";
    }
    void end_clip() override { end_group(); }

    void begin_group(std::string_view type, std::string_view title) override {
        element() << R"(<g class=")" << type << R"(">)";
        if (!title.empty()) out_ << "<title>" << Xml{title} << "</title>";
    }
    void end_group() override { element() << "</g>\n"; }

    void end_blocks() {
        if (std::exchange(open_blocks_, 0) > 0) out_ << "\"/>\n";
    }

private:
    Output& element() {
        end_blocks();
        return out_;
    }

    void end_path(const Figure& figure) {
        out_ << R"( d=")";
        for (const Line& line : figure) {
            out_ << 'M' << on_page(line[0]).x << ' ' << on_page(line[0]).y << 'l';
            for (std::size_t i = 1; i < line.size(); ++i) {
                const Point step = line[i] - line[i - 1];
                out_ << (i > 1 && step.x >= 0 ? " " : "") << step.x << (step.y >= 0 ? " " : "")
                     << step.y;
            }
        }
        out_ << "\"/>\n";
    }

    Output& out_;
    int open_blocks_ = 0;
    Color block_color_ = 0;
};

Result<void> write_svg(const Dungeon& map, const ExportOptions& options, Sink& sink) {
    const Picture picture = styled_picture(map, options);
    const PictureSize size = picture.size;
    const Rect page{0, 0, size.columns * tile_units, size.rows * tile_units};
    Output out(sink);
    out << R"(<svg xmlns="http://www.w3.org/2000/svg" width=")" << size.columns * size.tile_size
        << R"(" height=")" << size.rows * size.tile_size << R"(" viewBox="0 0 )" << page.w << ' '
        << page.h << R"(" fill="none" stroke-linecap="round" stroke-linejoin="round" )"
        << R"(font-family="Caladea, Cambria, 'Times New Roman', serif">)" << '\n';
    const std::string& title = heading_of(map, options);
    if (!title.empty()) out << "<title>" << Xml{title} << "</title>\n";
    if (options.notes && !map.notes().empty()) {
        out << "<desc>" << Xml{lines_of(map.notes()).substr(1)} << "</desc>\n";
    }
    SvgCanvas canvas(out);
    canvas.block(page, picture.background);
    picture.draw(canvas);
    canvas.end_blocks();
    out << "</svg>\n";
    out.flush();
    return {};
}

}  // namespace

const FileFormat svg_format{
    {"svg", "svg", "image/svg+xml", "A drawing, plain or inked, sharp at any size."},
    write_svg,
    Alphabet::xml};

}  // namespace undercroft::io::writing
