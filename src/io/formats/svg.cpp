#include "io/formats/output.hpp"
#include "io/formats/picture/picture.hpp"
#include "io/formats/picture/svg_canvas.hpp"
#include "io/formats/titles.hpp"
#include "io/formats/writers.hpp"

namespace undercroft::io::writing {
namespace {

Result<void> write_svg(const Dungeon& map, const ExportOptions& options, Sink& sink) {
    const Picture picture = styled_picture(map, options);
    const PictureSize size = picture.size;
    const Rect page{0, 0, size.columns * tile_units, size.rows * tile_units};
    Output out(sink);
    out << R"(<svg xmlns="http://www.w3.org/2000/svg" width=")" << size.columns * size.tile_size
        << R"(" height=")" << size.rows * size.tile_size << R"(" viewBox="0 0 )" << page.w << ' '
        << page.h << "\" " << svg_pen << ">\n";
    const std::string& title = heading_of(map, options);
    if (!title.empty()) out << "<title>" << Xml{title} << "</title>\n";
    if (options.notes && !map.notes().empty()) {
        out << "<desc>" << Xml{lines_of(map.notes()).substr(1)} << "</desc>\n";
    }
    out << svg_fit_to_paper;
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
