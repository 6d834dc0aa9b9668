#include "io/formats/gltf/surfaces.hpp"

#include <algorithm>

namespace undercroft::io::writing {
namespace {

std::vector<Face> level_faces(std::span<const Rect> rectangles, Face::Kind kind) {
    std::vector<Face> faces;
    faces.reserve(rectangles.size());
    for (const Rect rect : rectangles) {
        faces.push_back({{rect.x, rect.y}, {rect.right(), rect.bottom()}, kind});
    }
    return faces;
}

/// The corners of a rectangle, in the order that leaves its outside on the right.
Line outside_of(Rect rect) {
    const Point low{rect.x, rect.y};
    const Point high{rect.right(), rect.bottom()};
    return {low, {low.x, high.y}, high, {high.x, low.y}, low};
}

void add_outer_sides(const TileView& tiles, std::vector<Face>& faces) {
    const Rect bounds = tiles.bounds();
    const Line border = outside_of(bounds);
    for (std::size_t i = 1; i < border.size(); ++i) {
        const Point start = border[i - 1];
        const Point step = step_toward(start, border[i]);
        const auto is_wall = [&](int at) {
            const Point a = start + step * at;
            const Point b = a + step;
            return !tiles.is_open(
                {std::min({a.x, b.x, bounds.w - 1}), std::min({a.y, b.y, bounds.h - 1})});
        };
        for_each_run(step.x != 0 ? bounds.w : bounds.h, is_wall, [&](int at, int count) {
            faces.push_back({start + step * at, start + step * (at + count), Face::Kind::side});
        });
    }
}

}  // namespace

std::array<Triple, 4> Face::corners() const {
    if (kind == Kind::side) {
        return {{{from.x, 0, from.y}, {to.x, 0, to.y}, {to.x, 1, to.y}, {from.x, 1, from.y}}};
    }
    const int up = kind == Kind::top ? 1 : 0;
    return {{{from.x, up, from.y}, {from.x, up, to.y}, {to.x, up, to.y}, {to.x, up, from.y}}};
}

Triple Face::normal() const {
    const Point step = step_toward(from, to);
    return kind == Kind::side ? Triple{-step.y, 0, step.x} : Triple{0, 1, 0};
}

std::vector<Face> floor_faces(std::span<const Rect> rectangles) {
    return level_faces(rectangles, Face::Kind::floor);
}

std::vector<Face> wall_faces(const TileView& tiles) {
    const Rect bounds = tiles.bounds();
    const auto tops =
        merged_rectangles(bounds, 1, [&](Point p) { return tiles.is_open(p) ? -1 : 0; });
    std::vector<Face> faces = level_faces(tops.front(), Face::Kind::top);
    for (const Line& loop : tiles.outlines()) {
        for (std::size_t i = 1; i < loop.size(); ++i) {
            const Point a = loop[i - 1];
            const Point b = loop[i];
            // Floor that reaches the edge of the map has no wall there.
            const bool on_edge = a.x == b.x ? a.x % bounds.w == 0 : a.y % bounds.h == 0;
            if (!on_edge) faces.push_back({a, b, Face::Kind::side});
        }
    }
    add_outer_sides(tiles, faces);
    return faces;
}

std::vector<Face> block_faces(std::span<const Rect> rectangles, std::span<const Line> outlines) {
    std::vector<Face> faces = level_faces(rectangles, Face::Kind::top);
    for (const Line& loop : outlines) {
        for (std::size_t i = 1; i < loop.size(); ++i) {
            faces.push_back({loop[i], loop[i - 1], Face::Kind::side});
        }
    }
    return faces;
}

std::vector<Face> box_faces(Rect base) {
    const Line border = outside_of(base);
    std::vector<Face> faces{{border[0], border[2], Face::Kind::top}};
    for (std::size_t i = 1; i < border.size(); ++i) {
        faces.push_back({border[i - 1], border[i], Face::Kind::side});
    }
    return faces;
}

}  // namespace undercroft::io::writing
