#pragma once

#include <vector>

#include "passes/level.hpp"

namespace undercroft::detail::passes {

/// Builds walls across open ground, with gaps that can take doors, and can take them down again.
class Narrowing {
public:
    explicit Narrowing(Level& level) : level_(level) {}

    /// Parts the floor between the entrance and the exit by up to `count` lines of wall, into
    /// similar shares. They run north to south if `upright`, and otherwise west to east.
    Task<> build(int count, bool upright);

    /// Leaves the level as it was.
    Task<> undo() { return undo_from(0); }

private:
    struct Change {
        Point tile;
        int terrain;
        bool is_gap;
        bool was_dug;
    };

    /// The walls run along y in these coordinates.
    [[nodiscard]] Point turned(Point p) const { return upright_ ? p : Point{p.y, p.x}; }
    /// Where each line may stray, as the columns between one bound and the next.
    Task<std::vector<int>> part_columns(int count);
    [[nodiscard]] int price_of(Point tile) const;
    Task<std::vector<Point>> cheapest_line(Rect window);
    Task<> wall_along(const std::vector<Point>& line);
    void change(Point tile, bool is_gap);
    Task<int> count_parts();
    Task<> undo_from(std::size_t first);

    Level& level_;
    bool upright_ = true;
    std::vector<Change> changes_;
};

}  // namespace undercroft::detail::passes
