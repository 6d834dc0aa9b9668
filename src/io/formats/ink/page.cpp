#include <algorithm>

#include "io/formats/ink/drawing.hpp"
#include "io/formats/ink/legend.hpp"
#include "io/formats/picture/black_ink.hpp"
#include "io/formats/picture/picture.hpp"
#include "io/formats/texts.hpp"
#include "text/words.hpp"

namespace undercroft::io::writing {
namespace {

constexpr int tiles_for(int length) { return (length + tile_units - 1) / tile_units; }

/// Every band is whole tiles, so the grid lines up with a tabletop's own.
struct PagePlan {
    int em;  ///< The size of the legend's symbols. It grows with the map, to stay legible.
    int margin;
    int head;
    int columns;
    int rows;

    /// Without the legend.
    PagePlan(int width, int height, bool titled, const ExportOptions& options)
        : em(std::max(tile_units, width * tile_units / 56)),
          margin(tiles_for(em * 3 / 2)),
          head(titled ? tiles_for(3 * em) : 0),
          columns(std::max(width, options.legend || head > 0 ? 18 : 0) + 2 * margin),
          rows(head + height + 2 * margin) {}

    [[nodiscard]] int inner_width() const { return (columns - 2 * margin) * tile_units; }
};

class Page {
public:
    Page(const Dungeon& map, const ExportOptions& options)
        : map_(pictured(map, options)),
          title_(heading_of(map, options)),
          font_(font_of(options)),
          choices_{.smoothing = options.smooth ? Smoothing::all : Smoothing::none,
                   .monochrome = options.monochrome,
                   .grid = options.grid,
                   .numbers = numbers_rooms(options),
                   .tile_size = options.tile_size.value_or(inked_tile_size)},
          symbols_(map_),
          plan_(map.width(), map.height(), !title_.empty(), options) {
        if (title_.size() > longest_title) title_ = detail::abridged(title_);
        if (!options.legend) return;
        const std::span<const Room> rooms =
            choices_.numbers ? map_.rooms() : std::span<const Room>{};
        const Legend& legend =
            legend_.emplace(rooms, symbols_, font_, plan_.em, plan_.inner_width());
        plan_.columns = tiles_for(legend.width()) + 2 * plan_.margin;
        plan_.rows += tiles_for(legend.height() + 2 * plan_.em);
    }

    [[nodiscard]] Picture picture() const {
        return {{plan_.columns, plan_.rows, choices_.tile_size},
                inks::paper,
                [page = *this](Canvas& canvas) {
                    BlackInk black(canvas);
                    page.draw(page.choices_.monochrome ? black : canvas);
                }};
    }

private:
    void draw(Canvas& canvas) const {
        const Point corner{(plan_.columns - map_.width()) / 2, plan_.margin + plan_.head};
        canvas.set_origin(corner * tile_units);
        draw_inked_map(map_, symbols_, choices_, canvas);
        canvas.set_origin({});
        draw_frame(canvas);
        if (!title_.empty()) draw_title(canvas);
        if (!legend_) return;
        const Point rule{plan_.columns * tile_units / 2,
                         (corner.y + map_.height()) * tile_units + plan_.em * 5 / 4};
        canvas.begin_group("legend", "");
        draw_caption(rule, canvas);
        legend_->draw(rule + Point{0, plan_.em * 3 / 4}, canvas);
        canvas.end_group();
    }

    void draw_frame(Canvas& canvas) const {
        const auto rule = [&](int inset, int width) {
            const Rect rect{inset, inset, plan_.columns * tile_units - 2 * inset,
                            plan_.rows * tile_units - 2 * inset};
            canvas.stroke({border_of(rect)}, width, inks::pen);
        };
        rule(plan_.em * 40 / 100, plan_.em / 10);
        rule(plan_.em * 60 / 100, plan_.em / 32);
    }

    /// A thin line on each side of something in the middle of the page, ending in a lozenge.
    void draw_flourish(int y, int clear_width, Canvas& canvas) const {
        const int middle = plan_.columns * tile_units / 2;
        const int outer = middle - plan_.margin * tile_units - plan_.em / 2;
        const int inner = clear_width * 11 / 20 + plan_.em;
        if (outer - inner < plan_.em) return;
        for (const int side : {-1, 1}) {
            const Point start{middle + side * inner, y};
            canvas.stroke({{start, {middle + side * outer, y}}}, plan_.em / 26, inks::pen);
            canvas.fill(figure_of("M-26 0L0 -14L26 0L0 14Z", {start, plan_.em}), inks::pen);
        }
    }

    void draw_title(Canvas& canvas) const {
        const int room = plan_.inner_width() - plan_.em;
        const int height =
            std::min(plan_.em * 3 / 2, room * 100 / std::max(font_.width_of(title_, 100), 1));
        const Point at{plan_.columns * tile_units / 2,
                       (plan_.em + (plan_.margin + plan_.head) * tile_units) / 2};
        canvas.text({title_, at, height, inks::pen});
        draw_flourish(at.y + height / 8, font_.width_of(title_, height), canvas);
    }

    void draw_caption(Point at, Canvas& canvas) const {
        const std::optional<Origin>& origin = map_.origin();
        const std::string caption = origin ? "Seed " + std::to_string(origin->seed) : "Legend";
        const int height = plan_.em * 2 / 5;
        canvas.text({caption, at, height, inks::faded_pen});
        draw_flourish(at.y, font_.width_of(caption, height), canvas);
    }

    Dungeon map_;
    std::string title_;
    Font font_;
    InkChoices choices_;
    SymbolTable symbols_;
    PagePlan plan_;
    std::optional<Legend> legend_;
};

}  // namespace

Picture inked_page(const Dungeon& map, const ExportOptions& options) {
    return Page(map, options).picture();
}

Result<void> check_inked_page(int width, int height, const ExportOptions& options) {
    const PagePlan plan(width, height, !options.title.empty(), options);
    const int ample_legend = options.legend ? tiles_for(20 * plan.em) : 0;
    return check_pixels({plan.columns, plan.rows, options.tile_size.value_or(inked_tile_size)},
                        ample_legend);
}

}  // namespace undercroft::io::writing
