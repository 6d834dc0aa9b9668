#include "io/formats/booklet/chart.hpp"

#include <algorithm>

#include "io/formats/picture/black_ink.hpp"
#include "io/formats/picture/picture.hpp"
#include "io/formats/picture/svg_canvas.hpp"

namespace undercroft::io::writing::booklet {
namespace {

/// The width of a chart, in the size of its legend's symbols.
constexpr int ems_across = 46;

/// The least of 1, 2, 5, 10, 20 and so on whose tiles are this long.
int round_count(int length) {
    for (int power = 1;; power *= 10) {
        for (const int count : {power, 2 * power, 5 * power}) {
            if (count * tile_units >= length) return count;
        }
    }
}

Rect frame_around(Rect open, int em) {
    constexpr int hatching = tile_units * 17 / 10;
    Rect frame = grown(scaled(open, tile_units), hatching);
    const int spare = std::max(ems_across * em - frame.w, 0);
    return {frame.x - spare / 2, frame.y, frame.w + spare, frame.h};
}

}  // namespace

Rect open_bounds(const Dungeon& map) {
    const TileView tiles(map);
    Point low{map.width(), map.height()};
    Point high{-1, -1};
    for_each_tile(tiles.bounds(), [&](Point p) {
        if (!tiles.is_open(p)) return;
        low = {std::min(low.x, p.x), std::min(low.y, p.y)};
        high = {std::max(high.x, p.x), p.y};
    });
    if (high.x < 0) return tiles.bounds();
    return {low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

InkChoices chart_choices(const ExportOptions& options, bool numbers) {
    return {.smoothing = options.smooth ? Smoothing::all : Smoothing::none,
            .monochrome = options.monochrome,
            .grid = options.grid,
            .numbers = numbers,
            .tile_size = options.tile_size.value_or(inked_tile_size)};
}

Output& operator<<(Output& out, ViewBox box) {
    return out << box.rect.x << ' ' << box.rect.y << ' ' << box.rect.w << ' ' << box.rect.h;
}

Chart::Chart(const Dungeon& map, const ExportOptions& options, Scale scale)
    : map_(pictured(map, options)),
      scale_(scale),
      choices_(chart_choices(options, numbers_rooms(options))),
      symbols_(map_),
      open_(open_bounds(map_)),
      em_((std::max({open_.w, open_.h, 16}) + 4) * tile_units / ems_across),
      frame_(frame_around(open_, em_)),
      view_(grown(frame_, em_ * 3 / 2)) {
    choices_.badge = std::clamp(em_ * 6 / 10, tile_units / 2, tile_units * 3 / 2);
    view_.h += em_ * 5 / 2;
    if (!options.legend) return;
    const Legend& legend =
        legend_.emplace(std::span<const Room>{}, symbols_, Font(), em_, frame_.w);
    const int spill = std::max(legend.width() - view_.w, 0);
    view_ = {view_.x - spill / 2, view_.y, view_.w + spill, view_.h + legend.height() + em_ / 2};
}

void Chart::write(Output& out, std::uint32_t id_salt) const {
    SvgCanvas canvas(out);
    canvas.tooltips = false;
    canvas.id_salt = id_salt;
    BlackInk black(canvas);
    draw(choices_.monochrome ? static_cast<Canvas&>(black) : canvas);
    canvas.end_blocks();
}

void Chart::draw(Canvas& canvas) const {
    draw_inked_map(map_, symbols_, choices_, canvas);
    canvas.stroke({border_of(frame_)}, em_ / 30, inks::pen);
    canvas.stroke({border_of(grown(frame_, em_ / 5))}, em_ / 11, inks::pen);
    if (choices_.numbers) draw_rulers(canvas);
    const int band = frame_.bottom() + em_ * 2;
    draw_scale({frame_.x + em_ / 2, band}, canvas);
    draw_compass({frame_.right() - em_ * 3 / 2, band + em_ / 3}, canvas);
    if (!legend_) return;
    canvas.begin_group("legend", "");
    legend_->draw({frame_.center().x, band + em_ * 2}, canvas);
    canvas.end_group();
}

/// For finding what the key gives by its tile.
void Chart::draw_rulers(Canvas& canvas) const {
    const int step = std::max(round_count(3 * em_), 5);
    canvas.begin_group("rulers", "");
    for (const bool down : {false, true}) {
        const auto point = [down](int u, int v) { return down ? Point{v, u} : Point{u, v}; };
        const int first = down ? open_.y : open_.x;
        const int end = down ? open_.bottom() : open_.right();
        const int edge = down ? frame_.x : frame_.y;
        Figure ticks;
        for (int tile = first; tile < end; ++tile) {
            const int at = tile * tile_units + tile_units / 2;
            if (tile % step != 0 && step > 10) continue;
            ticks.push_back({point(at, edge), point(at, edge + em_ / (tile % step == 0 ? 3 : 8))});
            if (tile % step != 0) continue;
            canvas.text({std::to_string(tile), point(at, edge - em_ * 85 / 100),
                         em_ * (tile < 100 ? 40 : 30) / 100, inks::faded_pen});
        }
        canvas.stroke(ticks, em_ / 30, inks::pen);
    }
    canvas.end_group();
}

void Chart::draw_scale(Point start, Canvas& canvas) const {
    constexpr int bars = 4;
    const int tiles = round_count(2 * em_);
    const int length = tiles * tile_units;
    canvas.begin_group("scale", "");
    for (int bar = 0; bar <= bars; ++bar) {
        const Point at = start + Point{bar * length, 0};
        canvas.text({bar < bars ? scale_.number(bar * tiles) : scale_.length(bar * tiles),
                     at + Point{0, em_ * 8 / 10}, em_ * 42 / 100, inks::pen});
        if (bar == bars) break;
        const Figure box{border_of({at.x, at.y - em_ / 8, length, em_ / 4})};
        if (bar % 2 == 0) canvas.fill(box, inks::pen);
        canvas.stroke(box, em_ / 26, inks::pen);
    }
    canvas.text({"1 square = " + scale_.length(1), start + Point{bars * length + em_ * 3 / 2, 0},
                 em_ / 2, inks::pen, false});
    canvas.end_group();
}

void Chart::draw_compass(Point middle, Canvas& canvas) const {
    canvas.begin_group("north", "");
    canvas.stroke(figure_of("O0 0 46", {middle, em_}), em_ / 30, inks::pen);
    for (const Direction way :
         {Direction::east, Direction::south, Direction::west, Direction::north}) {
        const std::string tip = way == Direction::north ? "L0 170" : "L0 80";
        const Figure light = figure_of("M0 0" + tip + "L-20 20Z", {middle, em_, way});
        const Figure dark = figure_of("M0 0" + tip + "L20 20Z", {middle, em_, way});
        canvas.fill(light, inks::paper);
        canvas.fill(dark, inks::pen);
        canvas.stroke({light[0], dark[0]}, em_ / 30, inks::pen);
    }
    canvas.text({"N", middle + Point{-em_ * 75 / 100, -em_ * 125 / 100}, em_ * 6 / 10, inks::pen,
                 true, true});
    canvas.end_group();
}

}  // namespace undercroft::io::writing::booklet
