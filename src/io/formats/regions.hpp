#pragma once

// The shapes of sets of tiles. `label_at(tile)` says which set a tile is in, or is negative for
// none, and is asked only about tiles within the bounds.

#include <cstddef>
#include <cstdint>
#include <vector>

#include "undercroft/geometry.hpp"

namespace undercroft::io::writing {

using Line = std::vector<Point>;

constexpr Point turned_right(Point heading) { return {-heading.y, heading.x}; }
constexpr Point turned_left(Point heading) { return {heading.y, -heading.x}; }

/// A step of one tile from `from` toward `to`, along a row or a column.
constexpr Point step_toward(Point from, Point to) {
    const auto sign = [](int value) { return value > 0 ? 1 : value < 0 ? -1 : 0; };
    return {sign(to.x - from.x), sign(to.y - from.y)};
}

constexpr Rect one_tile(Point p) { return {p.x, p.y, 1, 1}; }

template <class Visit>
void for_each_tile(Rect area, Visit visit) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) visit(Point{x, y});
    }
}

/// Calls `visit(first, count)` for each run of consecutive numbers below `size` that `holds`.
template <class Holds, class Visit>
void for_each_run(int size, Holds holds, Visit visit) {
    for (int at = 0; at < size; ++at) {
        const int first = at;
        while (at < size && holds(at)) ++at;
        if (at > first) visit(first, at - first);
    }
}

/// Calls `visit(label, run)` for each run of one label along a row, in reading order.
template <class LabelAt, class Visit>
void for_each_labelled_run(Rect bounds, LabelAt label_at, Visit visit) {
    for (int y = 0; y < bounds.h; ++y) {
        for (int x = 0; x < bounds.w;) {
            const int first = x;
            const int label = label_at(Point{x++, y});
            while (x < bounds.w && label_at(Point{x, y}) == label) ++x;
            if (label >= 0) visit(label, Rect{first, y, x - first, 1});
        }
    }
}

/// For each of `labels`, rectangles that cover its tiles once. Each run of a row joins the
/// rectangle above it, if that is just as wide.
template <class LabelAt>
std::vector<std::vector<Rect>> merged_rectangles(Rect bounds, std::size_t labels,
                                                 LabelAt label_at) {
    struct Last {
        int label = -1;
        std::size_t index = 0;
    };
    std::vector<std::vector<Rect>> rectangles(labels);
    std::vector<Last> last_from_column(bounds.w);
    for_each_labelled_run(bounds, label_at, [&](int label, Rect run) {
        std::vector<Rect>& own = rectangles[label];
        Last& last = last_from_column[run.x];
        if (last.label == label && own[last.index].w == run.w &&
            own[last.index].bottom() == run.y) {
            ++own[last.index].h;
        } else {
            last = {label, own.size()};
            own.push_back(run);
        }
    });
    return rectangles;
}

/// For each of `labels`, the borders of its tiles, from corner to corner with the tiles on the
/// right. A loop starts and ends at the north-west corner of one of its tiles. Tiles that touch
/// only at a corner stay apart.
template <class LabelAt>
std::vector<std::vector<Line>> traced_outlines(Rect bounds, std::size_t labels, LabelAt label_at) {
    constexpr Point east{1, 0};
    const auto has = [&](Point tile, int label) {
        return bounds.contains(tile) && label_at(tile) == label;
    };
    const auto tile_on_right = [](Point corner, Point heading) {
        const Point diagonal = heading + turned_right(heading);
        return corner + Point{diagonal.x < 0 ? -1 : 0, diagonal.y < 0 ? -1 : 0};
    };
    std::vector<bool> north_edge_traced(static_cast<std::size_t>(bounds.w) * bounds.h);
    const auto trace = [&](Point start, int label) {
        Line loop{start};
        Point corner = start;
        Point heading = east;
        do {
            if (heading == east) north_edge_traced[corner.y * bounds.w + corner.x] = true;
            corner = corner + heading;
            if (!has(tile_on_right(corner, heading), label)) {
                heading = turned_right(heading);
                loop.push_back(corner);
            } else if (has(tile_on_right(corner, turned_left(heading)), label)) {
                heading = turned_left(heading);
                loop.push_back(corner);
            }
        } while (corner != start || heading != east);
        return loop;
    };

    std::vector<std::vector<Line>> loops(labels);
    for_each_tile(bounds, [&](Point p) {
        const int label = label_at(p);
        if (label < 0 || has({p.x, p.y - 1}, label)) return;
        if (!north_edge_traced[p.y * bounds.w + p.x]) loops[label].push_back(trace(p, label));
    });
    return loops;
}

/// Every corner of the tile grid that a traced loop passes, once.
inline Line corners_along(const Line& loop) {
    Line corners;
    for (std::size_t i = 1; i < loop.size(); ++i) {
        const Point step = step_toward(loop[i - 1], loop[i]);
        for (Point at = loop[i - 1]; at != loop[i]; at = at + step) corners.push_back(at);
    }
    return corners;
}

}  // namespace undercroft::io::writing
