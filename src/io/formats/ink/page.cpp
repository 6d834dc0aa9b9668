#include <algorithm>

#include "io/formats/ink/drawing.hpp"
#include "io/formats/ink/inks.hpp"
#include "io/formats/picture/lettering.hpp"
#include "io/formats/picture/picture.hpp"
#include "io/formats/things.hpp"
#include "io/messages.hpp"

namespace undercroft::io::writing {
namespace {

constexpr std::size_t max_legend_entries = 60;
constexpr std::size_t max_title_bytes = 200;

/// A symbol or a room's number, and what it stands for.
struct LegendRow {
    std::optional<Symbol> symbol;
    std::string number;
    std::string words;
};

std::string capitalized(std::string_view words) {
    if (words.empty() || words[0] < 'a' || words[0] > 'z') return std::string(words);
    return static_cast<char>(words[0] - 'a' + 'A') + std::string(words.substr(1));
}

std::string words_for(const SymbolTable::Meaning& meaning) {
    const std::string tag = abridged(meaning.tag);
    const std::string kind = abridged(meaning.kind);
    switch (meaning.sign) {
        case Sign::entrance:
            return "Entrance";
        case Sign::exit:
            return "Exit";
        case Sign::door:
            return "Door";
        case Sign::secret_door:
            return "Secret door";
        case Sign::locked_door:
            return tag == small_key ? "Locked door" : tag + " lock";
        case Sign::key:
        case Sign::trap:
        case Sign::other:
            return tag.empty() ? kind : tag + " " + kind;
        default:
            return tag.empty() ? kind : tag;
    }
}

std::vector<LegendRow> legend_of(const Dungeon& map, const SymbolTable& symbols, bool notes) {
    std::vector<LegendRow> rows;
    std::size_t left_out = 0;
    const auto add = [&](std::optional<Symbol> symbol, std::string number, std::string_view words) {
        if (rows.size() == max_legend_entries) return void(++left_out);
        rows.push_back({symbol, std::move(number), capitalized(words)});
    };
    for (const auto& [meaning, symbol] : symbols.all()) add(symbol, "", words_for(meaning));
    for (std::size_t i = 0; notes && i < map.rooms().size(); ++i) {
        const Room& room = map.rooms()[i];
        const bool has_stairs = room.role == "start" || room.role == "exit";
        if (room.name.empty() && (room.role == "normal" || has_stairs)) continue;
        add({}, std::to_string(i + 1), abridged(title_of(room)));
    }
    if (left_out > 0) rows.push_back({{}, "+", std::to_string(left_out) + " more"});
    return rows;
}

/// Every band is whole tiles, so the grid lines up with a tabletop's own.
class Page {
public:
    Page(const Dungeon& map, const ExportOptions& options)
        : map_(map),
          options_(options),
          choices_{options.smooth, options.grid, shows_notes(options),
                   options.tile_size.value_or(24)},
          symbols_(map, choices_.notes),
          em_(std::max(tile_units, map.width() * tile_units / 56)),
          margin_(tiles_for(em_ * 3 / 2)) {
        int width = map.width();
        if (options.legend) {
            legend_ = legend_of(map, symbols_, choices_.notes);
            for (const LegendRow& row : legend_) {
                column_ = std::max(column_, 3 * em_ + width_of(row.words, em_ / 2));
            }
            width = std::max({width, tiles_for(column_), least_lettered_width});
            legend_columns_ = width * tile_units / column_;
            legend_rows_ =
                (static_cast<int>(legend_.size()) + legend_columns_ - 1) / legend_columns_;
            foot_ = tiles_for(legend_rows_ * line_pitch() + 2 * em_);
        }
        if (!options.title.empty()) {
            width = std::max(width, least_lettered_width);
            head_ = tiles_for(3 * em_);
        }
        columns_ = width + 2 * margin_;
    }

    [[nodiscard]] Picture picture() const {
        return {columns_, rows(), choices_.tile_size, inks::paper,
                [page = *this](Canvas& canvas) { page.draw(canvas); }};
    }

private:
    static constexpr int least_lettered_width = 18;

    static int tiles_for(int length) { return (length + tile_units - 1) / tile_units; }
    [[nodiscard]] int line_pitch() const { return em_ * 3 / 2; }
    [[nodiscard]] int rows() const { return head_ + map_.height() + foot_ + 2 * margin_; }

    void draw(Canvas& canvas) const {
        canvas.set_origin(Point{(columns_ - map_.width()) / 2, margin_ + head_} * tile_units);
        draw_inked_map(map_, symbols_, choices_, canvas);
        canvas.set_origin({});
        draw_frame(canvas);
        if (head_ > 0) draw_title(canvas);
        if (foot_ > 0) draw_legend(canvas);
    }

    void draw_frame(Canvas& canvas) const {
        const auto rule = [&](int inset, int width) {
            const Rect rect{inset, inset, columns_ * tile_units - 2 * inset,
                            rows() * tile_units - 2 * inset};
            canvas.stroke({border_of(rect)}, width, inks::pen);
        };
        rule(em_ * 40 / 100, em_ / 10);
        rule(em_ * 60 / 100, em_ / 32);
    }

    /// A thin line on each side of something in the middle of the page, ending in a lozenge.
    void draw_flourish(int y, int clear_width, Canvas& canvas) const {
        const int middle = columns_ * tile_units / 2;
        const int outer = middle - margin_ * tile_units - em_ / 2;
        const int inner = clear_width / 2 + em_;
        if (outer - inner < em_) return;
        for (const int side : {-1, 1}) {
            const Point start{middle + side * inner, y};
            canvas.stroke({{start, {middle + side * outer, y}}}, em_ / 26, inks::pen);
            canvas.fill(figure_of("M-26 0L0 -14L26 0L0 14Z", {start, em_}), inks::pen);
        }
    }

    void draw_title(Canvas& canvas) const {
        const std::string title =
            options_.title.size() > max_title_bytes ? abridged(options_.title) : options_.title;
        const int room = (columns_ - 2 * margin_) * tile_units - em_;
        const int height = std::min(em_ * 3 / 2, room / std::max(width_of(title, 100), 1) * 100);
        const Point at{columns_ * tile_units / 2, (em_ + (margin_ + head_) * tile_units) / 2};
        canvas.text({title, at, height, inks::pen});
        draw_flourish(at.y + height / 8, width_of(title, height), canvas);
    }

    void draw_legend(Canvas& canvas) const {
        const int top = (margin_ + head_ + map_.height()) * tile_units + em_ * 5 / 4;
        const std::string caption = map_.origin() && choices_.notes
                                        ? "Seed " + std::to_string(map_.origin()->seed)
                                        : "Legend";
        canvas.begin_group("legend", "");
        canvas.text({caption, {columns_ * tile_units / 2, top}, em_ * 2 / 5, inks::faded_pen});
        draw_flourish(top, width_of(caption, em_ * 2 / 5), canvas);

        const int count = static_cast<int>(legend_.size());
        for (int i = 0; i < count; ++i) {
            const LegendRow& row = legend_[i];
            const int used_columns = (count + legend_rows_ - 1) / legend_rows_;
            const int left = (columns_ * tile_units - used_columns * column_) / 2 + em_ * 5 / 4;
            const Point at{left + i / legend_rows_ * column_,
                           top + (i % legend_rows_ + 1) * line_pitch()};
            if (row.symbol) {
                draw_symbol(*row.symbol, {at, em_}, canvas);
            } else {
                canvas.text({row.number, at, em_ * 3 / 5, inks::pen, true, true});
            }
            canvas.text({row.words, at + Point{em_ * 11 / 10, 0}, em_ / 2, inks::pen, false});
        }
        canvas.end_group();
    }

    const Dungeon& map_;
    const ExportOptions& options_;
    InkChoices choices_;
    SymbolTable symbols_;
    int em_;  ///< The size of the legend's symbols. It grows with the map, to stay legible.
    int margin_;
    int columns_ = 0;
    int head_ = 0;
    int foot_ = 0;
    std::vector<LegendRow> legend_;
    int column_ = 1;
    int legend_columns_ = 0;
    int legend_rows_ = 0;
};

}  // namespace

Picture inked_page(const Dungeon& map, const ExportOptions& options) {
    return Page(map, options).picture();
}

}  // namespace undercroft::io::writing
