#include <algorithm>

#include "io/formats/booklet/chart.hpp"
#include "io/formats/booklet/markup.hpp"
#include "io/formats/booklet/sheets.hpp"
#include "io/formats/booklet/style.hpp"
#include "io/formats/picture/black_ink.hpp"
#include "io/formats/picture/picture.hpp"
#include "io/formats/picture/svg_canvas.hpp"

namespace undercroft::io::writing {
namespace booklet {
namespace {

constexpr int page_margin = 14 * millimeter;
constexpr std::size_t most_sheets = 2000;

/// The room on the map, where `Place::anchor` is its entry.
std::string on_map(Place place) {
    return Place{place.floor}.anchor() + "-m" + std::to_string(place.room);
}

/// About what the floor's notes and wanderers take in print, which the map leaves to them if that
/// is no more than a third of the page.
int room_for_text(const Chapter& chapter, Paper paper) {
    const Point page = size_of(paper) - Point{2 * page_margin, 2 * page_margin};
    constexpr int letter = 175;
    constexpr int line = 460;
    constexpr int gap = 150;
    const auto height_of = [&](const std::string& text) {
        return gap + line * static_cast<std::int64_t>(1 + text.size() / (page.x / letter));
    };
    std::int64_t height = chapter.wanderers.rows.empty() ? 0 : 3 * line;
    for (const Item& note : chapter.notes) height += gap + height_of(note.phrase.parts[0].text);
    for (const std::string& row : chapter.wanderers.rows) height += height_of(row);
    return height <= page.y / 3 ? static_cast<int>(height) : 0;
}

class PageWriter {
public:
    PageWriter(const Booklet& booklet, const ExportOptions& options, Sink& sink)
        : booklet_(booklet),
          options_(options),
          out_(sink),
          markup_(out_,
                  {[](Place place) { return "<a href=\"#" + place.anchor() + "\">"; }, "</a>"}) {}

    void write_booklet() {
        begin(page_margin);
        if (!booklet_.is_handout) write_cover();
        if (booklet_.has_overview()) {
            out_ << R"(<section class="overview" id="overview">)";
            write_heading("For the game master");
            markup_.overview(booklet_);
            out_ << "</section>\n";
        }
        for (const Chapter& chapter : booklet_.chapters) write_chapter(chapter);
        end();
    }

    void write_battle_map(std::span<const std::vector<Sheet>> sheets) {
        begin(sheet_margin);
        for (std::size_t i = 0; i < sheets.size(); ++i) {
            write_sheets(booklet_, booklet_.chapters[i], sheets[i], options_, out_);
        }
        end();
    }

private:
    void begin(int margin) {
        const Point paper = size_of(options_.paper);
        out_ << "<!doctype html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">"
             << R"(<meta name="viewport" content="width=device-width,initial-scale=1"><title>)"
             << Xml{booklet_.title} << "</title>\n<style>\n@page{size:" << css_length(paper.x)
             << ' ' << css_length(paper.y) << ";margin:" << css_length(margin);
        if (margin == page_margin && !booklet_.is_handout) {
            out_ << ";@bottom-center{content:counter(page);font:9pt serif}}\n"
                    "@page cover{@bottom-center{content:none}";
        }
        out_ << "}\nhtml{--page:" << css_length(paper.y - 2 * margin - millimeter)
             << (options_.monochrome ? ";--accent:#000;--tint:#fff}"
                                     : ";--accent:#7d2419;--tint:#f7f1e3}")
             << style_sheet;
        write_highlights();
        out_ << "</style></head><body>\n";
    }

    void end() {
        out_ << "</body></html>\n";
        out_.flush();
    }

    /// The entry that is being read lights its room. Many such rules would slow a browser.
    void write_highlights() {
        int left = 200;
        for (const Chapter& chapter : booklet_.chapters) {
            for (const Entry& entry : chapter.entries) {
                if (entry.place.room <= 0 || left-- <= 0) continue;
                out_ << ".keyed:has(#" << entry.place.anchor() << ":is(:hover,:target)) #"
                     << on_map(entry.place) << "{fill:#d9a02155}\n";
            }
        }
    }

    /// What the party finds around the entrance, since they will see the cover.
    void write_vignette() {
        const Dungeon map = player_view(booklet_.chapters[0].floor->map);
        constexpr int radius = 11 * tile_units;
        constexpr int reach = 5;
        const Point middle = open_bounds(map).center();
        const Point start = map.entrance().value_or(middle);
        const Point at = middle_of({std::clamp(middle.x, start.x - reach, start.x + reach),
                                    std::clamp(middle.y, start.y - reach, start.y + reach)});
        const Rect view = grown({at.x, at.y, 0, 0}, radius + tile_units);
        const auto ring = [&](int size) -> Output& {
            return out_ << R"(<circle cx=")" << at.x << R"(" cy=")" << at.y << R"(" r=")" << size;
        };
        out_ << R"(<svg aria-hidden="true" viewBox=")" << ViewBox{view} << "\" " << svg_pen
             << R"(><clipPath id="vignette">)";
        ring(radius) << R"svg("/></clipPath><g clip-path="url(#vignette)">)svg";
        SvgCanvas canvas(out_);
        canvas.tooltips = false;
        canvas.window = grown(view, tile_units);
        canvas.id_salt = 1;
        BlackInk black(canvas);
        draw_inked_map(map, SymbolTable(map), chart_choices(options_, false),
                       options_.monochrome ? static_cast<Canvas&>(black) : canvas);
        canvas.end_blocks();
        out_ << R"(</g><g stroke="#221d1a">)";
        ring(radius) << R"(" stroke-width="25"/>)";
        ring(radius + 130) << R"(" stroke-width="80"/></g></svg>)" << '\n';
    }

    void write_cover() {
        out_ << R"(<header class="cover"><div><h1)"
             << (booklet_.title.size() > 70 ? R"( class="long">)" : ">") << Xml{booklet_.title}
             << "</h1>\n";
        write_vignette();
        markup_.paragraphs(booklet_.hooks, R"(<p class="hook">)");
        if (booklet_.chapters.size() > 1) {
            out_ << "<nav>";
            for (const Chapter& chapter : booklet_.chapters) {
                out_ << R"(<a href="#)" << Place{chapter.floor->number}.anchor() << "\">"
                     << Xml{chapter.heading} << "</a> ";
            }
            out_ << "</nav>\n";
        }
        out_ << R"(<p class="imprint">)" << booklet_.imprint << "</p></div></header>\n";
    }

    void write_heading(std::string_view heading) {
        out_ << "<h2><span>" << Xml{heading} << "</span><small>" << Xml{booklet_.title}
             << "</small></h2>\n";
    }

    void write_room_links(const Chapter& chapter) {
        const Dungeon& map = chapter.floor->map;
        if (map.rooms().empty()) return;
        const TileView tiles(map);
        const std::vector<std::int32_t> grid = map.room_grid();
        const auto shapes = merged_rectangles(tiles.bounds(), map.rooms().size(),
                                              [&](Point p) { return grid[tiles.index_of(p)]; });
        for (std::size_t room = 0; room < shapes.size(); ++room) {
            const Entry& entry = chapter.entries[room];
            out_ << R"(<a href="#)" << entry.place.anchor() << R"("><title>)"
                 << Xml{entry.heading()} << R"(</title><path id=")" << on_map(entry.place)
                 << R"(" d=")";
            for (const Rect part : shapes[room]) {
                const Rect box = scaled(part, tile_units);
                out_ << 'M' << box.x << ' ' << box.y << 'h' << box.w << 'v' << box.h << 'h'
                     << -box.w << 'z';
            }
            out_ << "\"/></a>\n";
        }
    }

    void write_entry(const Entry& entry) {
        out_ << R"(<article id=")" << entry.place.anchor() << R"("><h3>)";
        if (entry.place.room > 0) {
            out_ << R"(<a href="#)" << on_map(entry.place) << R"(" title="Show on the map">)"
                 << entry.place.room << "</a> ";
        }
        out_ << "<span>" << Xml{entry.name} << "</span> <small>" << Xml{entry.facts}
             << "</small></h3>\n";
        markup_.entry(entry);
        out_ << "</article>\n";
    }

    void write_chapter(const Chapter& chapter) {
        out_ << (booklet_.is_handout ? "<section" : R"(<section class="keyed")") << R"( id=")"
             << Place{chapter.floor->number}.anchor() << "\">";
        write_heading(chapter.heading);
        const Chart chart(chapter.floor->map, options_, booklet_.scale);
        out_ << R"(<figure style="--text:)" << css_length(room_for_text(chapter, options_.paper))
             << R"("><svg class="chart" aria-label="Map" viewBox=")" << ViewBox{chart.view()}
             << "\" " << svg_pen << ">\n";
        chart.write(out_, static_cast<std::uint32_t>(1 + chapter.floor->number));
        if (!booklet_.is_handout) write_room_links(chapter);
        out_ << "</svg></figure>\n";
        if (!booklet_.is_handout) {
            out_ << R"(<div><div class="intro">)";
            markup_.items(chapter.notes);
            markup_.table(chapter.wanderers);
            out_ << "</div>\n<div class=\"key\">\n";
            for (const Entry& entry : chapter.entries) write_entry(entry);
            out_ << "</div></div>";
        }
        out_ << "</section>\n";
    }

    const Booklet& booklet_;
    const ExportOptions& options_;
    Output out_;
    Markup markup_;
};

Result<void> check_html(int /*width*/, int /*height*/, const ExportOptions& options) {
    if (const Result<Scale> scale = scale_of(options); !scale) return scale.error();
    if (options.square.empty()) return {};
    const Result<int> square = square_of(options);
    return square ? Result<void>() : square.error();
}

Result<void> write_html(std::span<const NumberedFloor> floors, const ExportOptions& options,
                        Sink& sink) {
    if (options.square.empty()) {
        PageWriter(booklet_of(floors, options), options, sink).write_booklet();
        return {};
    }
    std::vector<std::vector<Sheet>> sheets;
    std::size_t count = 0;
    for (const NumberedFloor& floor : floors) {
        // A sheet with nothing but a secret door on it would be bare.
        const Dungeon drawn = options.spoilers ? floor.map : without_spoilers(floor.map);
        count += sheets.emplace_back(sheets_for(drawn, options.paper, *square_of(options))).size();
        if (count <= most_sheets) continue;
        return detail::bad_input("square", "the map would take more than " +
                                               std::to_string(most_sheets) +
                                               " sheets; give a smaller square or larger paper");
    }
    PageWriter(outline_of(floors, options), options, sink).write_battle_map(sheets);
    return {};
}

}  // namespace
}  // namespace booklet

const FileFormat html_format{
    {"html", "html htm", "text/html",
     "A booklet with maps and a key, or a battle map, to read or print.", false, true},
    booklet::write_html,
    Alphabet::xml,
    booklet::check_html};

}  // namespace undercroft::io::writing
