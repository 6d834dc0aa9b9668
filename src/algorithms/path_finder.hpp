#pragma once

#include <cstdint>
#include <optional>

#include "core/buffer.hpp"
#include "core/grid.hpp"
#include "core/work.hpp"

namespace undercroft::detail {

/// East, west, south, north: the order in which `dungeon_gen.py` tries a tile's neighbours.
inline constexpr std::array<Point, 4> python_directions{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// A* with the Manhattan heuristic. It finds the very path that `dungeon_gen.py` does, whose heap
/// gives the lowest estimate first and, among equals, the oldest. One step raises an estimate by 0
/// to `wall_cost` + 1, so a ring of first-in, first-out lists gives the same order with no heap.
class PathFinder {
public:
    /// Without a cost, walls are impassable.
    PathFinder(ConstTiles tiles, std::optional<int> wall_cost);

    /// Reads the tiles. Await it before the first search.
    Task<> load(Work& work);

    /// Whether there is a path. If walls are impassable, `start` must not be one.
    Task<bool> find(Work& work, Point start, Point goal);

    /// Await it after a path was found: calls `visit(point)` for each tile, from the goal back to
    /// the start. It returns its cost.
    template <class Visit>
    [[nodiscard]] auto retrace(Work& work, Visit visit) const {
        return work.run(Retrace<Visit>{this, visit, goal_});
    }

    /// Tells later searches that a passable wall was dug out.
    void open(Point p) { cells_[slot_of(p)] &= ~wall_bit; }

private:
    /// A tile's best estimate of the whole path, above a bit for a wall and the two bits of the
    /// direction it was entered in. 0 where no path may go, so that no estimate improves on it.
    using Cell = std::uint32_t;
    static constexpr Cell direction_bits = 3;
    static constexpr Cell wall_bit = 4;
    static constexpr int estimate_shift = 3;
    static constexpr Cell unseen = ~(wall_bit | direction_bits);

    /// A tile in a list. The first entries are the lists' heads, and hold no tile.
    struct Entry {
        std::int16_t x;
        std::int16_t y;
        int next;
    };

    struct Search;

    template <class Visit>
    struct Retrace {
        const PathFinder* finder;
        Visit visit;
        Point at;
        bool arrived = false;

        [[nodiscard]] bool done() const { return arrived; }
        int step() {
            const Point tile = at;
            arrived = tile == finder->start_;
            at = tile - python_directions[finder->cells_[finder->slot_of(tile)] & direction_bits];
            return visit(tile);
        }
    };

    [[nodiscard]] int slot_of(Point p) const { return (p.y + 1) * stride_ + p.x; }

    ConstTiles tiles_;
    std::optional<int> wall_cost_;
    int stride_;
    int lists_;           // A power of two.
    Buffer<Cell> cells_;  // With a closed row above and below, and a closed cell after each row.
    Buffer<Entry> entries_;
    Buffer<int> tails_;  // Each list's last entry.
    int entries_used_;
    Point start_;
    Point goal_;
};

}  // namespace undercroft::detail
