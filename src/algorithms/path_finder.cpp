#include "algorithms/path_finder.hpp"

#include <bit>

namespace undercroft::detail {

struct PathFinder::Search {
    Cell* cells;
    Entry* entries;
    int* tails;
    int stride;
    Cell list_mask;
    Cell wall_extra;  // What a wall costs beyond a floor tile.
    Point goal;
    const Cell* goal_cell;
    Cell estimate;  // Of the list that is being read.
    int cursor;     // The last entry read in that list.
    int used;
    int read;  // Catches up with `used` when every list is empty.

    /// Every step into the goal is a step towards it, so the first one is never improved on.
    [[nodiscard]] bool done() const { return *goal_cell < unseen || read == used; }

    int step() {
        const auto list = static_cast<int>(estimate & list_mask);
        if (cursor == tails[list]) {
            tails[list] = list;
            cursor = static_cast<int>(++estimate & list_mask);
            return cost::tile;
        }
        cursor = entries[cursor].next;
        ++read;
        const Point at{entries[cursor].x, entries[cursor].y};
        Cell* cell = cells + (at.y + 1) * stride + at.x;
        if (*cell >> estimate_shift != estimate)
            return cost::tile;  // A better entry overtook this one.
        relax<0>(at, cell);
        relax<1>(at, cell);
        relax<2>(at, cell);
        relax<3>(at, cell);
        return cost::neighbours;
    }

    /// A step towards the goal takes 1 from the heuristic, which pays for a floor tile; a step
    /// away adds 1. No estimate improves on an expanded tile's, so there is no closed set.
    template <int direction>
    void relax(Point from, Cell* from_cell) {
        constexpr Point offset = python_directions[direction];
        Cell& cell = from_cell[offset.y * stride + offset.x];
        const bool towards = offset.x * (goal.x - from.x) + offset.y * (goal.y - from.y) > 0;
        const Cell wall = cell & wall_bit;
        const Cell raised = estimate + (towards ? 0 : 2) + wall / wall_bit * wall_extra;
        if (raised >= cell >> estimate_shift) return;
        cell = raised << estimate_shift | wall | direction;
        append(from + offset, raised);
    }

    void append(Point tile, Cell its_estimate) {
        int& tail = tails[its_estimate & list_mask];
        entries[used].x = static_cast<std::int16_t>(tile.x);
        entries[used].y = static_cast<std::int16_t>(tile.y);
        entries[tail].next = used;
        tail = used++;
    }
};

// A tile is listed at most twice: by a step away from the goal, and then by one towards it.
PathFinder::PathFinder(ConstTiles tiles, std::optional<int> wall_cost)
    : tiles_(tiles),
      wall_cost_(wall_cost),
      stride_(tiles.width + 1),
      lists_(static_cast<int>(std::bit_ceil(static_cast<unsigned>(wall_cost.value_or(1) + 2)))),
      cells_(stride_ * (tiles.height + 2)),
      entries_(lists_ + 2 * tiles.area()),
      tails_(lists_),
      entries_used_(lists_) {}

Task<> PathFinder::load(Work& work) {
    co_await work.fill(cells_.span(), 0);
    const Cell wall = wall_cost_ ? unseen | wall_bit : 0;
    co_await work.spans(tiles_.bounds(), [this, wall](int y, int begin, int end) {
        const Tile* from = tiles_.row(y);
        Cell* to = &cells_[slot_of({0, y})];
        for (int x = begin; x < end; ++x) to[x] = is_walkable(from[x]) ? unseen : wall;
        return cost::scan(end - begin);
    });
}

Task<bool> PathFinder::find(Work& work, Point start, Point goal) {
    // Only the tiles that the last search listed need to be forgotten.
    const Rect listed{lists_, 0, entries_used_ - lists_, 1};
    co_await work.spans(listed, [this](int /*y*/, int begin, int end) {
        Cell* origin = &cells_[slot_of({0, 0})];
        const int stride = stride_;
        for (int i = begin; i < end; ++i) origin[entries_[i].y * stride + entries_[i].x] |= unseen;
        return cost::scan(end - begin);
    });
    co_await work.each(lists_, [this](int list) { tails_[list] = list; });

    start_ = start;
    goal_ = goal;
    // Estimates matter only relative to each other. Starting from 1 keeps cells above 0.
    Search search{.cells = cells_.data(),
                  .entries = entries_.data(),
                  .tails = tails_.data(),
                  .stride = stride_,
                  .list_mask = static_cast<Cell>(lists_ - 1),
                  .wall_extra = static_cast<Cell>(wall_cost_.value_or(1) - 1),
                  .goal = goal,
                  .goal_cell = &cells_[slot_of(goal)],
                  .estimate = 1,
                  .cursor = 1,
                  .used = lists_,
                  .read = lists_};
    Cell& first = cells_[slot_of(start)];
    first = search.estimate << estimate_shift | (first & wall_bit);
    search.append(start, search.estimate);
    search = co_await work.run(search);
    entries_used_ = search.used;
    co_return *search.goal_cell != 0 && *search.goal_cell < unseen;
}

}  // namespace undercroft::detail
