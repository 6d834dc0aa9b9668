#pragma once

#include <cstdint>
#include <optional>

#include "algorithms/flood.hpp"
#include "analysis/ground.hpp"

namespace undercroft::detail::analysis {

/// Breadth-first search over the tiles, in N/E/S/W order, that keeps to the direction of one-way
/// doors and can walk the way that it finds. `Flood` is quicker where neither is needed.
class TileSearch {
public:
    explicit TileSearch(const Map& map)
        : map_(map),
          stride_(map.width + 1),
          cells_(stride_ * (map.height + 2)),
          queue_(map.cells.size()) {}

    /// Opens every walkable or crossable tile, with each latch down. Await it before each `run`.
    Task<> reopen(Work& work, const BitPlane& crossable);
    void close(Point tile) { cell(tile).entries = 0; }
    void lift_latch(Point tile) { cell(tile).entries = every_way; }

    /// Calls `is_goal(tile, distance)` for each tile in order, and gives the first that it accepts.
    template <class IsGoal>
    Task<std::optional<Point>> run(Work& work, Point from, IsGoal is_goal) {
        queue_[0] = pack(from);
        const Frontier<IsGoal> start{&cell({0, 0}), stride_, queue_.data(), is_goal};
        co_return co_await work.run(start);
    }

    /// Goes back from a tile that `run` reached, straight on where it can, and leaves headings.
    Task<> mark_way(Work& work, Point from, Point to);
    /// On that way, the direction in which to leave a tile.
    [[nodiscard]] Direction heading(Point tile) { return static_cast<Direction>(cell(tile).exits); }

private:
    static constexpr std::uint8_t every_way = 15;

    /// Each has a bit for each direction of travel.
    struct Cell {
        std::uint8_t entries;   // None once it has been visited.
        std::uint8_t exits;     // On a marked way, the heading instead.
        std::uint8_t arrivals;  // The steps that reach it soonest.
        std::uint8_t unused;    // Four bytes are written at once.
    };
    struct Packed {
        std::uint16_t x;
        std::uint16_t y;
    };

    static Packed pack(Point tile) {
        return {static_cast<std::uint16_t>(tile.x), static_cast<std::uint16_t>(tile.y)};
    }

    template <class IsGoal>
    struct Frontier {
        Cell* origin;
        int stride;
        Packed* head;
        IsGoal is_goal;
        Packed* tail = head + 1;
        Packed* level_end = tail;
        int distance = 0;
        std::optional<Point> goal{};

        [[nodiscard]] bool done() const { return goal || head == tail; }
        [[nodiscard]] std::optional<Point> result() const { return goal; }

        int step() {
            if (head == level_end) {
                level_end = tail;
                ++distance;
            }
            const Point tile{head->x, head->y};
            ++head;
            if (is_goal(tile, distance)) goal = tile;
            Cell* here = origin + tile.y * stride + tile.x;
            here->entries = 0;
            // Tiles are a chessboard, so a neighbour that is still to be visited is a step farther.
            const unsigned exits = here->exits;
            const auto leave = [&](Direction way) {
                const Point step = step_of(way);
                Cell& next = here[step.y * stride + step.x];
                if ((exits & next.entries & bit_of(way)) == 0) return;
                if (next.arrivals == 0) *tail++ = pack(tile + step);
                next.arrivals |= bit_of(way);
            };
            leave(Direction::north);
            leave(Direction::east);
            leave(Direction::south);
            leave(Direction::west);
            return cost::entry;
        }
    };

    static constexpr std::uint8_t bit_of(Direction way) {
        return static_cast<std::uint8_t>(1U << static_cast<unsigned>(way));
    }
    Cell& cell(Point tile) { return cells_[(tile.y + 1) * stride_ + tile.x]; }
    void give_direction(const Door& door, Direction way);

    const Map& map_;
    int stride_;
    Buffer<Cell> cells_;  // With a closed row above and below, and a closed cell after each row.
    Buffer<Packed> queue_;
    bool framed_ = false;
};

/// Calls `visit(tile, steps)` for each tile that a player who holds every key and knows every
/// secret door can get to from the entrance, the nearest first.
template <class Visit>
Task<> sweep_from_entrance(Work& work, const Map& map, Visit visit) {
    if (!map.entrance) co_return;
    const Point entrance = *map.entrance;
    const BitPlane crossable = co_await pack_crossable(work, map);
    const int one_way_tiles = co_await work.count_if(
        map.doors, [](const Door& door) { return door.one_way.has_value(); });
    if (crossable.empty() && one_way_tiles == 0) {
        Flood flood(map.tiles());
        co_await flood.reopen(work);
        co_await flood.sweep(work, entrance, visit);
        co_return;
    }
    TileSearch search(map);
    co_await search.reopen(work, crossable);
    co_await search.run(work, entrance, [visit](Point tile, int steps) {
        visit(tile, steps);
        return false;
    });
}

}  // namespace undercroft::detail::analysis
