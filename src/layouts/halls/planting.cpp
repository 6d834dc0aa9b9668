// The part of `Growth` that places the first room of each tree.

#include "layouts/halls/ends.hpp"

namespace undercroft::detail::halls {
namespace {

constexpr int planting_tries = 64;
/// Of the corridor from the map's edge, in tiles.
constexpr Stretch approach_lengths{3, 5};

bool has_floor(const FloorMask& floor, Point tile) { return ((floor[tile.y] >> tile.x) & 1) != 0; }

/// A box of this size in the middle of the side of `area` from which `heading` leads in.
Rect against_side(Rect area, Point size, Point heading) {
    const auto start = [](int first, int length, int own, int step) {
        return step == 0 ? first + length / 2 - own / 2 : step > 0 ? first : first + length - own;
    };
    return {start(area.x, area.w, size.x, heading.x), start(area.y, area.h, size.y, heading.y),
            size.x, size.y};
}

}  // namespace

void Growth::frame_window() {
    const Rect map = draft_.map.tiles().bounds();
    heading_ = directions[random_.below(4)];
    if (!brief_.options->max_rooms || draft_.stairs) return;
    const Point size = size_with_area({map.w, map.h}, brief_.area_for(most_rooms_, 0));
    if (size.x >= map.w || size.y >= map.h) return;
    const bool is_at_edge = brief_.options->stairs == StairPlacement::edge;
    window_ = against_side(map, size, is_at_edge ? heading_ : Point{});
}

/// In the upright plot. The endpoint is at the room's middle if that works.
std::optional<Point> Growth::pick_stair_tile(const Plot& plot, const FloorMask& floor, int tries,
                                             bool anywhere, Point& stair_side) {
    const Drawing* drawing = plot.drawing;
    const Point upright = drawing != nullptr ? drawing->size : Point{plot.box.w, plot.box.h};
    Point tile = drawing != nullptr ? *drawing->endpoint : plot.box.center();
    const StairPlacement placement = brief_.options->stairs;
    if (drawing == nullptr && placement == StairPlacement::wall && draft_.stairs) {
        stair_side = directions[random_.below(4)];
        tile = middle_of_side(plot.box, stair_side);
    } else if (anywhere && (drawing != nullptr || placement == StairPlacement::farthest)) {
        tile.x = random_.below(upright.x);
        tile.y = random_.below(upright.y);
    }
    if (drawing != nullptr ? drawing->at(tile) != Ink::floor : !has_floor(floor, tile)) return {};
    // A stair just inside the door would let the player skip the room.
    if (drawing != nullptr && tile != drawing->endpoint && tries < planting_tries * 3 / 4) {
        draft_.work.charge(std::ssize(drawing->ports));
        if (drawing->is_by_a_doorway(tile)) return std::nullopt;
    }
    return plot.pose.place(tile, upright);
}

Task<std::optional<Point>> Growth::plant(const Drawing* drawing, std::optional<Point> stair,
                                         std::optional<Point> avoid) {
    const Rect inside = inflated(draft_.map.tiles().bounds(), -1);
    // Stairs are the same in every attempt, so their rooms must vary for doorways ever to line up.
    const bool off_center =
        random_.below(4) == 0 && brief_.options->stairs == StairPlacement::farthest;
    for (int tries = 0; tries < planting_tries; ++tries) {
        co_await draft_.work.spend(cost::trial);
        Plot plot = proposer_.pick_plot(drawing, std::min(tries / 4, ShapePicker::tightest),
                                        brief_.options->symmetry > 0);
        if (plot.box.w > inside.w || plot.box.h > inside.h) continue;
        const FloorMask floor = floor_of(plot);
        Point stair_side;
        const bool anywhere = stair && (off_center || tries >= planting_tries / 4);
        const std::optional<Point> within =
            pick_stair_tile(plot, floor, tries, anywhere, stair_side);
        if (!within) continue;
        plot.box.x = stair ? stair->x - within->x : random_.between(1, inside.right() - plot.box.w);
        plot.box.y =
            stair ? stair->y - within->y : random_.between(1, inside.bottom() - plot.box.h);
        const Point tile = *within + Point{plot.box.x, plot.box.y};

        const int wanted_distance = (inside.w + inside.h) * (planting_tries - tries) / 128;
        if (avoid && (inflated(plot.box, 2).contains(*avoid) ||
                      (!stair && manhattan(tile, *avoid) < wanted_distance))) {
            continue;
        }
        if (!site_.fits(plot.box, inflated(plot.box, 1))) continue;
        hosts_.emplace_back();
        const Point axis = main_direction(avoid.value_or(inside.center()) - tile);
        co_await build(plot, floor, static_cast<int>(hosts_.size()) - 1, 0, axis);
        rooms_.back().stair_side = stair_side;
        co_return tile;
    }
    co_return std::nullopt;
}

/// Its `to` is at the border, where nothing is to be dug.
std::optional<Link> Growth::way_from_edge(const Plot& plot, Point out) {
    const std::optional<Port> port = plot.drawing != nullptr
                                         ? proposer_.pick_port(plot, plot.drawing->ports, out, true)
                                         : proposer_.pick_port(plot, out, true);
    if (!port) return std::nullopt;
    const Rect map = draft_.map.tiles().bounds();
    Point border = port->mouth;
    if (out.x != 0) border.x = out.x < 0 ? 0 : map.w - 1;
    if (out.y != 0) border.y = out.y < 0 ? 0 : map.h - 1;
    Link link{.from = *port, .to = {border, out * -1}};
    link.route(border, port->width);
    return link;
}

Task<std::optional<Point>> Growth::plant_on_axis(const Drawing* drawing) {
    const bool is_first = hosts_.empty();
    const bool is_at_edge = is_first && brief_.options->stairs == StairPlacement::edge;
    const Point axis = is_first ? heading_ : heading_ * -1;
    for (int tries = 0; tries < planting_tries; ++tries) {
        co_await draft_.work.spend(cost::trial);
        Plot plot = proposer_.pick_plot(drawing, std::min(tries / 8, ShapePicker::tightest),
                                        brief_.options->symmetry > 0);
        const int inset = is_at_edge
                              ? 2 + random_.between(approach_lengths.first, approach_lengths.last)
                              : 1 + tries / 8;
        plot.box = against_side(inflated(window_, -inset), {plot.box.w, plot.box.h}, axis);
        if (!site_.fits(plot.box, inflated(plot.box, 1))) continue;
        const bool faces_in =
            drawing != nullptr ? proposer_.pick_port(plot, drawing->ports, axis, false).has_value()
                               : plot.shape.is_regular();
        if (!faces_in && tries < planting_tries / 2) continue;
        const std::optional<Link> way_in =
            is_at_edge ? way_from_edge(plot, axis * -1) : std::nullopt;
        if (is_at_edge && !way_in) continue;

        const FloorMask floor = floor_of(plot);
        hosts_.emplace_back();
        co_await build(plot, floor, static_cast<int>(hosts_.size()) - 1, 0, axis);
        if (!way_in)
            co_return drawing != nullptr ? plot.placed(*drawing->endpoint)
                                         : site_.rooms().back().center;
        site_.open(way_in->from);
        site_.hollow(way_in->legs[0]);
        ++rooms_.back().links;
        Room& room = site_.rooms().back();
        if (room.role == "normal") room.role = "start";
        co_return way_in->to.mouth + axis;
    }
    co_return std::nullopt;
}

}  // namespace undercroft::detail::halls
