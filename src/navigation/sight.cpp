#include "navigation/sight.hpp"

#include <algorithm>
#include <cstdlib>

namespace undercroft::detail::navigation {
namespace {

Point right_of(int way) { return ways[(way + 1) % straight_ways]; }

int dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }

/// The column that `aside / ahead` points at in this row; between two, the one to the right.
int column_at(int row, int aside, int ahead) {
    // Shifted by a row's half width, since division rounds towards zero.
    return (2 * row * (aside + ahead) + ahead) / (2 * ahead) - row;
}

}  // namespace

// Shadows are at least a tile wide, so a row has no more beams than tiles.
Sight::Sight(const Board& board) : board_(board), is_seen_(board.cell_count()) {
    const Rect bounds = board.bounds();
    seen_.reserve(std::size_t{1} * bounds.w * bounds.h);
    beams_.reserve(std::max(bounds.w, bounds.h) + 2);
    next_beams_.reserve(beams_.capacity());
}

/// Calls `see(row, column, cell)`, also for the border.
template <class See>
void Sight::cast(Point eye, int way, Beam beam, int rows, See see) {
    const int ahead = board_.offset_of(ways[way]);
    const int aside = board_.offset_of(right_of(way));
    int middle = board_.cell_of(eye);
    beams_.assign(1, beam);
    for (int row = 1; row <= rows && !beams_.empty(); ++row) {
        middle += ahead;
        next_beams_.clear();
        for (auto [left, right] : beams_) {
            const int first = column_at(row, left.aside, left.ahead);
            const int last = -column_at(row, -right.aside, right.ahead);
            bool was_clear = false;
            for (int column = first; column <= last; ++column) {
                const int cell = middle + column * aside;
                const bool is_clear = !board_.blocks_sight(cell);
                if (is_clear != was_clear && column != first) {
                    const Slope edge{2 * column - 1, 2 * row};
                    if (was_clear) next_beams_.push_back({left, edge});
                    left = edge;
                }
                was_clear = is_clear;
                if (!is_clear || (column * left.ahead >= row * left.aside &&
                                  column * right.ahead <= row * right.aside)) {
                    see(row, column, cell);
                }
            }
            if (was_clear) next_beams_.push_back({left, right});
        }
        beams_.swap(next_beams_);
    }
}

std::span<const Point> Sight::look(Point eye, int radius) {
    for (const Point tile : seen_) is_seen_[board_.cell_of(tile)] = 0;
    seen_.assign(1, eye);
    is_seen_[board_.cell_of(eye)] = 1;
    const Rect bounds = board_.bounds();
    const int reach = radius * (radius + 1);
    for (int way = 0; way < straight_ways; ++way) {
        const Point ahead = ways[way];
        const Point aside = right_of(way);
        cast(eye, way, {{-1, 1}, {1, 1}}, radius, [&](int row, int column, int cell) {
            if (row * row + column * column > reach || is_seen_[cell] != 0) return;
            const Point tile = eye + ahead * row + aside * column;
            if (!bounds.contains(tile)) return;
            is_seen_[cell] = 1;
            seen_.push_back(tile);
        });
    }
    return seen_;
}

// A beam as wide as the target. One on a diagonal lies in two quarters.
bool Sight::sees(Point eye, Point target) {
    bool is_seen = eye == target;
    for (int way = 0; way < straight_ways && !is_seen; ++way) {
        const int rows = dot(target - eye, ways[way]);
        const int aside = dot(target - eye, right_of(way));
        if (rows < std::abs(aside)) continue;
        const Beam beam{{std::max(2 * aside - 1, -2 * rows), 2 * rows},
                        {std::min(2 * aside + 1, 2 * rows), 2 * rows}};
        cast(eye, way, beam, rows, [&](int row, int, int) { is_seen = row == rows; });
    }
    return is_seen;
}

}  // namespace undercroft::detail::navigation
