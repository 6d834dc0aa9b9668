#include "layouts/flow/design.hpp"

#include <tuple>

namespace undercroft::detail::flow {
namespace {

using building::FloorMask;
using building::Shape;
using building::ShapeKind;

int side_facing(Point out) {
    return static_cast<int>(std::find(directions.begin(), directions.end(), out) -
                            directions.begin());
}

/// The opening whose mouths are a line of tiles.
Opening opening_along(Rect mouths, int side) {
    if (side % 2 == 0) return {side, mouths.y, mouths.x, mouths.right() - 1};
    return {side, mouths.x, mouths.y, mouths.bottom() - 1};
}

Opening usual_opening(const Plot& plot, int side) {
    const Rect box = plot.box;
    const int width = plot.shape.door_width;
    const building::Stretch middles = plot.shape.doorways(directions[side]);
    const std::array lines{box.y - 1, box.right(), box.bottom(), box.x - 1};
    const int origin = side % 2 == 0 ? box.x : box.y;
    return {side, lines[side], origin + middles.first - (width - 1) / 2,
            origin + middles.last + width / 2};
}

bool is_floor(const FloorMask& floor, Point tile) { return ((floor[tile.y] >> tile.x) & 1) != 0; }

/// All the straight wall around the opening, but for its corners if it can spare them.
Opening widened(Opening opening, const Plot& plot, const FloorMask& floor) {
    const auto backs_on_floor = [&](int at) {
        const Point behind = opening.mouth(at) - directions[opening.side];
        return plot.box.contains(behind) && is_floor(floor, behind);
    };
    Opening wide = opening;
    while (backs_on_floor(wide.first - 1)) --wide.first;
    while (backs_on_floor(wide.last + 1)) ++wide.last;
    if (wide.length() < 2 * plot.shape.door_width + 3) return wide;
    wide.first = std::min(wide.first + 1, opening.first);
    wide.last = std::max(wide.last - 1, opening.last);
    return wide;
}

}  // namespace

Design design_of(const Shape& shape, Range<int> sides, bool crowded, Random grain) {
    Design design{{.box = {0, 0, shape.w, shape.h}, .shape = shape}};
    design.grain = grain;
    if (shape.kind == ShapeKind::rectangle) {
        design.sides = sides;
    } else if (crowded) {
        const FloorMask floor = design.floor_of(design.wish);
        for (int side = 0; side < 4; ++side) {
            design.openings.push_back(
                widened(usual_opening(design.wish, side), design.wish, floor));
        }
    }
    return design;
}

Design design_of(const Drawing& drawing) {
    std::vector<Opening> ports;
    ports.reserve(drawing.ports.size());
    for (const Port& port : drawing.ports) {
        Opening& opening =
            ports.emplace_back(opening_along(port.across(port.mouth), side_facing(port.out)));
        opening.lead = port.lead;
        opening.door = port.door;
    }
    std::sort(ports.begin(), ports.end(), [](const Opening& a, const Opening& b) {
        return std::tie(a.side, a.first, a.lead) < std::tie(b.side, b.first, b.lead);
    });
    Design design{{.box = {0, 0, drawing.size.x, drawing.size.y}, .drawing = &drawing}};
    for (const Opening& port : ports) {
        Opening* run = design.openings.empty() ? nullptr : &design.openings.back();
        const bool continues = run != nullptr && run->side == port.side && run->lead == port.lead &&
                               run->door == port.door && run->last + 1 == port.last;
        if (continues) {
            run->last = port.last;
        } else {
            design.openings.push_back(port);
        }
    }
    return design;
}

Plot Design::vary(Random& random) const {
    Plot plot = wish;
    if (plot.drawing != nullptr) {
        const int pose = random.below(8);
        plot.pose = {plot.drawing->prefab->mirror && pose >= 4,
                     plot.drawing->prefab->rotate ? pose % 4 : 0};
        const Point size = plot.pose.size(plot.drawing->size);
        plot.box = {0, 0, size.x, size.y};
        return plot;
    }
    if (!openings.empty()) return plot;
    Shape& shape = plot.shape;
    const int roll = random.below(4 * 4 * 8 * 8);
    if (roll % 4 == 0) std::swap(shape.w, shape.h);
    if (shape.kind == ShapeKind::l_shape) shape.corner = roll / 4 % 4;
    if (stretches()) {
        constexpr std::array changes{0, 0, 0, 0, -1, -1, -2, 1};
        shape.w = std::clamp(shape.w + changes[roll / 16 % 8], sides.min, sides.max);
        shape.h = std::clamp(shape.h + changes[roll / 128], sides.min, sides.max);
    }
    plot.box = {0, 0, shape.w, shape.h};
    return plot;
}

void Design::list_openings(const Plot& plot, std::vector<Opening>& list) const {
    list.resize(openings.empty() ? 4 : openings.size());
    if (openings.empty() && plot.shape.kind == ShapeKind::rectangle) {
        // Most rooms are, and this is in the search's inner loop.
        const Rect box = plot.box;
        list[0] = {0, box.y - 1, box.x + 1, box.right() - 2};
        list[1] = {1, box.right(), box.y + 1, box.bottom() - 2};
        list[2] = {2, box.bottom(), box.x + 1, box.right() - 2};
        list[3] = {3, box.x - 1, box.y + 1, box.bottom() - 2};
        return;
    }
    if (openings.empty()) {
        for (int side = 0; side < 4; ++side) list[side] = usual_opening(plot, side);
        return;
    }
    const Point corner =
        Point{plot.box.x, plot.box.y} + plot.pose.place({0, 0}, {wish.box.w, wish.box.h});
    const Point east = plot.pose.direction({1, 0});
    const Point south = plot.pose.direction({0, 1});
    const auto placed = [&](Point tile) { return corner + east * tile.x + south * tile.y; };
    for (std::size_t i = 0; i < openings.size(); ++i) {
        const Opening& upright = openings[i];
        const int side =
            ((plot.pose.mirrored ? 4 - upright.side : upright.side) + plot.pose.turns) % 4;
        list[i] = opening_along(
            spanning(placed(upright.mouth(upright.first)), placed(upright.mouth(upright.last))),
            side);
        list[i].lead = upright.lead;
        list[i].door = upright.door;
    }
}

FloorMask Design::floor_of(const Plot& plot) const {
    Random random = grain;
    return plot.shape.floor(random);
}

bool Design::has_free_floor(const Plot& plot, Point tile) const {
    if (!plot.box.contains(tile)) return false;
    if (plot.drawing == nullptr)
        return is_floor(floor_of(plot), tile - Point{plot.box.x, plot.box.y});
    const Point offset = tile - plot.placed(Point{0, 0});
    const auto along = [&](Point axis) {
        const Point way = plot.pose.direction(axis);
        return offset.x * way.x + offset.y * way.y;
    };
    return plot.drawing->at({along({1, 0}), along({0, 1})}) == building::Ink::floor;
}

bool has_wall_for(const Design& design, std::span<const int> widths) {
    std::vector<Opening> left;
    design.list_openings(design.wish, left);
    for (const int width : widths) {
        Opening* tightest = nullptr;
        for (Opening& opening : left) {
            if (opening.length() < width) continue;
            if (tightest == nullptr || opening.length() < tightest->length()) tightest = &opening;
        }
        if (tightest == nullptr) return false;
        tightest->first += width + 1;
    }
    return true;
}

}  // namespace undercroft::detail::flow
