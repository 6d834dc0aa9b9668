#include "io/formats/booklet/sheets.hpp"

#include <algorithm>
#include <string>

#include "io/formats/booklet/chart.hpp"
#include "io/formats/picture/picture.hpp"
#include "io/formats/picture/svg_canvas.hpp"

namespace undercroft::io::writing::booklet {
namespace {

// Around a sheet's squares, from the inside out.
constexpr int overlap = 4 * millimeter;
constexpr int label_band = 4 * millimeter;
constexpr int head_band = 7 * millimeter;
constexpr int foot_band = 6 * millimeter;

/// A little less than the margins leave, since a browser rounds a page to its own pixels.
Point room_on(Paper paper) {
    constexpr int lost = 2 * sheet_margin + millimeter;
    return size_of(paper) - Point{lost, lost};
}

/// Counts the open tiles of any rectangle at once.
class OpenTiles {
public:
    OpenTiles(const Dungeon& map, Rect area) : area_(area), sums_((area.w + 1) * (area.h + 1)) {
        const TileView tiles(map);
        for_each_tile(area, [&](Point p) {
            sums_[index_of(p.x + 1, p.y + 1)] =
                before(p.x, p.y + 1) + before(p.x + 1, p.y) - before(p.x, p.y) + tiles.is_open(p);
        });
    }

    [[nodiscard]] bool any_in(Rect r) const {
        return before(r.right(), r.bottom()) + before(r.x, r.y) >
               before(r.x, r.bottom()) + before(r.right(), r.y);
    }

private:
    [[nodiscard]] int index_of(int x, int y) const {
        return std::clamp(y - area_.y, 0, area_.h) * (area_.w + 1) +
               std::clamp(x - area_.x, 0, area_.w);
    }
    [[nodiscard]] int before(int x, int y) const { return sums_[index_of(x, y)]; }

    Rect area_;
    std::vector<int> sums_;
};

/// As a spreadsheet names its cells.
std::string label_of(Point cell) {
    std::string letters;
    for (int rest = cell.x + 1; rest > 0; rest = (rest - 1) / 26) {
        letters.insert(letters.begin(), static_cast<char>('A' + (rest - 1) % 26));
    }
    return letters + std::to_string(cell.y + 1);
}

/// In inches, if it is a whole number of quarters of one.
std::string in_words(int length) {
    if (length % (inch / 4) != 0) return Scale{length * 10, "mm"}.length(1);
    return Scale{length * 1000 / inch, length > inch ? "inches" : "inch"}.length(1);
}

class SheetWriter {
public:
    SheetWriter(const Booklet& booklet, const Chapter& chapter, std::span<const Sheet> sheets,
                const ExportOptions& options, Output& out)
        : booklet_(booklet),
          chapter_(chapter),
          sheets_(sheets),
          options_(options),
          out_(out),
          id_(Place{chapter.floor->number}.anchor()),
          square_(*square_of(options)),
          room_(room_on(options.paper)) {}

    void write() {
        out_ << R"(<section class="index" id=")" << id_ << R"("><h2><span>)"
             << Xml{chapter_.heading} << "</span><small>" << Xml{booklet_.title}
             << "</small></h2>\n";
        write_index();
        out_ << "<p>" << sheets_.size() << (sheets_.size() == 1 ? " sheet" : " sheets")
             << ", with north at the top. A square is " << in_words(square_) << " on paper and "
             << booklet_.scale.length(1)
             << " in the game. Where a sheet joins another at its top or left, cut that edge along "
                "the corner marks, and lay it on its neighbour so that the marks meet.</p>\n"
             << "<p>Print at 100%, not to fit the page. Hold a ruler to this one before you print "
                "the rest.</p>\n";
        write_ruler();
        out_ << "</section>\n";
        for (const Sheet& sheet : sheets_) write_sheet(sheet);
    }

private:
    /// `turn` is in degrees.
    void label(std::string_view words, Point at, int size, int turn = 0) {
        // Browsers clamp the size of a font, so a small one is scaled.
        out_ << R"svg(<text font-size="20" transform="translate()svg" << at.x << ' ' << at.y
             << ") rotate(" << turn << ") scale(" << Decimal{std::int64_t{size} * 50'000}
             << R"svg()" y="6.5">)svg" << Xml{words} << "</text>";
    }

    void write_box(Rect box) {
        out_ << R"( x=")" << box.x << R"(" y=")" << box.y << R"(" width=")" << box.w
             << R"(" height=")" << box.h << '"';
    }

    /// The map is drawn here, once, and each sheet shows a part of it.
    void write_index() {
        Rect all = sheets_.empty() ? open_bounds(chapter_.floor->map) : sheets_[0].tiles;
        for (const Sheet& sheet : sheets_) {
            const int west = std::min(all.x, sheet.tiles.x);
            all = {west, all.y, std::max(all.right(), sheet.tiles.right()) - west,
                   sheet.tiles.bottom() - all.y};
        }
        out_ << R"(<svg class="chart" viewBox=")" << ViewBox{scaled(grown(all, 2), tile_units)}
             << "\" " << svg_pen << R"(><g id=")" << id_ << "-ink\">";
        SvgCanvas canvas(out_);
        canvas.tooltips = false;
        canvas.id_salt = static_cast<std::uint32_t>(chapter_.floor->number);
        inked_battle_map(chapter_.floor->map, options_, inked_tile_size).draw(canvas);
        canvas.end_blocks();
        out_ << "</g>\n";
        for (const Sheet& sheet : sheets_) {
            const Rect box = scaled(sheet.tiles, tile_units);
            out_ << R"(<a href="#)" << id_ << '-' << label_of(sheet.cell)
                 << R"svg("><rect fill="#fff" fill-opacity=".6" style="stroke:var(--accent)" )svg"
                 << R"(stroke-width=")" << std::max(all.w, all.h) << '"';
            write_box(box);
            out_ << "/>";
            label(label_of(sheet.cell), box.center(), box.w / 3);
            out_ << "</a>\n";
        }
        out_ << "</svg>\n";
    }

    /// An element whose units are those of lengths on paper.
    void begin_true_size(std::string_view type, Point size) {
        out_ << R"(<svg class=")" << type << R"(" width=")" << css_length(size.x) << R"(" height=")"
             << css_length(size.y) << R"(" viewBox=")" << ViewBox{{0, 0, size.x, size.y}} << "\" "
             << svg_pen << '>';
    }

    void write_ruler() {
        constexpr int start = 4 * millimeter;
        constexpr int middle = 10 * millimeter;
        begin_true_size("ruler", {140 * millimeter, 2 * middle});
        Figure marks{{{start, middle}, {start + 4 * inch, middle}}};
        const auto graduate = [&](int unit, int count, int parts, int side, std::string_view name) {
            for (int i = 0; i <= count * parts; ++i) {
                const int x = start + i * unit / parts;
                const int length = i % parts == 0 ? 400 : i % (parts / 2) == 0 ? 270 : 150;
                marks.push_back({{x, middle}, {x, middle + side * length}});
                if (i % parts == 0) label(std::to_string(i / parts), {x, middle + side * 650}, 320);
            }
            label(name, {start + 4 * inch + 12 * millimeter, middle + side * 650}, 320);
        };
        graduate(inch, 4, 8, -1, "inches");
        graduate(10 * millimeter, 10, 10, 1, "cm");
        SvgCanvas(out_).stroke(marks, 15, inks::pen);
        out_ << "</svg>\n";
    }

    [[nodiscard]] bool has_sheet(Point cell) const {
        const auto order = [](Point p) { return std::pair(p.y, p.x); };
        return std::ranges::binary_search(sheets_, order(cell), {},
                                          [&](const Sheet& sheet) { return order(sheet.cell); });
    }

    void write_neighbours(Point cell, Rect squares) {
        for (int way = 0; way < 4; ++way) {
            const Point step = step_of(static_cast<Direction>(way));
            if (!has_sheet(cell + step)) continue;
            constexpr int out = overlap + label_band / 2;
            label("joins " + label_of(cell + step),
                  squares.center() +
                      Point{step.x * (squares.w / 2 + out), step.y * (squares.h / 2 + out)},
                  300, step.x * 90);
        }
    }

    /// They run from each corner of the squares across the overlap, on a white ground.
    void write_corner_marks(Rect squares) {
        constexpr int reach = overlap + label_band * 3 / 4;
        Figure marks;
        for (const int x : {squares.x, squares.right()}) {
            for (const int y : {squares.y, squares.bottom()}) {
                const Point out{x == squares.x ? -1 : 1, y == squares.y ? -1 : 1};
                marks.push_back({{x - out.x * overlap / 2, y}, {x + out.x * reach, y}});
                marks.push_back({{x, y - out.y * overlap / 2}, {x, y + out.y * reach}});
            }
        }
        SvgCanvas canvas(out_);
        canvas.stroke(marks, 70, inks::paper);
        canvas.stroke(marks, 20, 0);
    }

    void write_sheet(const Sheet& sheet) {
        const std::string name = label_of(sheet.cell);
        const Point size = Point{sheet.tiles.w, sheet.tiles.h} * square_;
        const Rect squares{(room_.x - size.x) / 2, head_band + label_band + overlap, size.x,
                           size.y};
        const int spill = overlap * tile_units / square_;
        const Rect seen = grown(scaled(sheet.tiles, tile_units), spill);

        out_ << R"(<section class="sheet" id=")" << id_ << '-' << name << "\">";
        begin_true_size("page", room_);
        const auto on_paper = [&](int units) {
            return Decimal{std::int64_t{units} * square_ * (1'000'000 / tile_units)};
        };
        out_ << R"svg(<g transform="translate()svg" << squares.x << ' ' << squares.y << ") scale("
             << on_paper(1) << ")\"><svg";
        write_box({-spill, -spill, seen.w, seen.h});
        out_ << R"( viewBox=")" << ViewBox{seen} << R"("><use href="#)" << id_
             << R"(-ink"/></svg></g>)";
        write_corner_marks(squares);
        write_neighbours(sheet.cell, squares);
        const std::string floor =
            chapter_.floor->stacked ? "Floor " + std::to_string(chapter_.floor->number) + ", " : "";
        label(floor + "sheet " + name, {room_.x / 2, head_band / 2}, 480);
        label("North is up. One square is " + in_words(square_) + ", for " +
                  booklet_.scale.length(1) + ".",
              {room_.x / 2, squares.bottom() + overlap + label_band + foot_band / 2}, 280);
        out_ << "</svg></section>\n";
    }

    const Booklet& booklet_;
    const Chapter& chapter_;
    std::span<const Sheet> sheets_;
    const ExportOptions& options_;
    Output& out_;
    std::string id_;
    int square_;
    Point room_;
};

}  // namespace

std::vector<Sheet> sheets_for(const Dungeon& map, Paper paper, int square) {
    constexpr int edges = 2 * (overlap + label_band);
    const Point room = room_on(paper) - Point{edges, edges + head_band + foot_band};
    const Point size{room.x / square, room.y / square};
    const Rect area = open_bounds(map);
    const OpenTiles open(map, area);
    const auto cut = [&](Point shift) {
        std::vector<Sheet> sheets;
        const Rect cells{0, 0, (area.w + shift.x + size.x - 1) / size.x,
                         (area.h + shift.y + size.y - 1) / size.y};
        for_each_tile(cells, [&](Point cell) {
            const Rect tiles{area.x - shift.x + cell.x * size.x, area.y - shift.y + cell.y * size.y,
                             size.x, size.y};
            if (open.any_in(tiles)) sheets.push_back({cell, tiles});
        });
        return sheets;
    };
    // Among equals, the first that keeps a tile of rock outside the outermost walls.
    std::vector<Sheet> fewest = cut({1 % size.x, 1 % size.y});
    for_each_tile({1, 1, size.x, size.y}, [&](Point shift) {
        std::vector<Sheet> sheets = cut({shift.x % size.x, shift.y % size.y});
        if (sheets.size() < fewest.size()) fewest = std::move(sheets);
    });
    return fewest;
}

void write_sheets(const Booklet& booklet, const Chapter& chapter, std::span<const Sheet> sheets,
                  const ExportOptions& options, Output& out) {
    SheetWriter(booklet, chapter, sheets, options, out).write();
}

}  // namespace undercroft::io::writing::booklet
