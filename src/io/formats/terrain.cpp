#include "io/formats/terrain.hpp"

namespace undercroft::io::writing {
namespace {

constexpr Point turned_right(Point heading) { return {-heading.y, heading.x}; }
constexpr Point turned_left(Point heading) { return {heading.y, -heading.x}; }

/// The tile on the right of the edge that leaves `corner` along `heading`.
constexpr Point tile_on_right(Point corner, Point heading) {
    const Point diagonal = heading + turned_right(heading);
    return corner + Point{diagonal.x < 0 ? -1 : 0, diagonal.y < 0 ? -1 : 0};
}

}  // namespace

bool TileView::is_upright_door(Point p) const {
    // A door beside another is half of a double door, unless two walls say otherwise.
    const auto support = [&](Point side) {
        const Tile tile = at(p + side);
        return tile == Tile::wall ? 2 : tile == Tile::door ? 1 : 0;
    };
    return support({0, -1}) + support({0, 1}) > support({-1, 0}) + support({1, 0});
}

std::vector<Line> TileView::outlines() const {
    constexpr Point east{1, 0};
    std::vector<bool> north_edge_traced(tiles_.size());
    const auto trace = [&](Point start) {
        Line loop{start};
        Point corner = start;
        Point heading = east;
        do {
            if (heading == east) north_edge_traced[index_of(corner)] = true;
            corner = corner + heading;
            if (!walkable(tile_on_right(corner, heading))) {
                heading = turned_right(heading);
                loop.push_back(corner);
            } else if (walkable(tile_on_right(corner, turned_left(heading)))) {
                heading = turned_left(heading);
                loop.push_back(corner);
            }
        } while (corner != start || heading != east);
        return loop;
    };

    std::vector<Line> loops;
    for (Point p; p.y < bounds_.h; ++p.y) {
        for (p.x = 0; p.x < bounds_.w; ++p.x) {
            if (walkable(p) && !walkable({p.x, p.y - 1}) && !north_edge_traced[index_of(p)]) {
                loops.push_back(trace(p));
            }
        }
    }
    return loops;
}

}  // namespace undercroft::io::writing
