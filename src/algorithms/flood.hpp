#pragma once

#include <cstdint>

#include "core/buffer.hpp"
#include "core/grid.hpp"
#include "core/work.hpp"

namespace undercroft::detail {

struct Sweep {
    int reached = 0;   // Tiles, the first included.
    Point farthest;    // The first visited among the farthest.
    int distance = 0;  // In steps, to `farthest`.
};

/// Breadth-first search over a grid's walkable tiles, in N/E/S/W order. The border may be open.
/// A sweep closes the tiles it visits, so the next one sees only what is left, until `reopen`.
class Flood {
public:
    explicit Flood(ConstTiles tiles);

    /// Opens the tiles that are walkable now, and counts them. Await it before the first sweep.
    Task<int> reopen(Work& work);

    [[nodiscard]] bool is_open(Point p) const { return open_[slot_of(p)] == Slot::open; }
    /// Keeps later sweeps out of this tile.
    void close(Point p) { open_[slot_of(p)] = Slot::closed; }

    /// Starts even if `from` is closed.
    Task<Sweep> sweep(Work& work, Point from);

    /// Also calls `visit(point, distance)` for each tile, in order.
    template <class Visit>
    Task<Sweep> sweep(Work& work, Point from, Visit visit) {
        const auto on_visit = [this, visit](int slot, int distance) mutable {
            visit(point_of(slot), distance);
        };
        const auto search = co_await work.run(begin<1>(from, on_visit));
        co_return result_of(search);
    }

    /// The same result as `sweep`, in half the visits, for a maze: a solid border, and floor only
    /// on the tiles with two odd coordinates and between them. If one of those tiles is a wall or
    /// out of reach, `reached` is 0. `from` must be one of them.
    Task<Sweep> sweep_lattice(Work& work, Point from);

    /// Makes room for walls that are dug out and `open`ed. Call it after `reopen`.
    void allow_digging() { queue_ = Buffer<int>(tiles_.area() + 2); }
    void open(Point p) { open_[slot_of(p)] = Slot::open; }

    struct Probe {
        bool found = false;
        int visits = 0;
    };
    /// Whether `to` is fewer than `limit` steps from `from`. Both must be open. It searches no
    /// farther than it must, and leaves open what was open.
    Task<Probe> probe(Work& work, Point from, Point to, int limit);

    /// The last `sweep`'s tiles, in the order visited.
    [[nodiscard]] Point visited(int position) const { return point_of(queue_[position]); }

private:
    /// Not a character type, so the compiler knows that storing one changes nothing else.
    enum class Slot : std::uint8_t { closed, open };

    /// Crosses an open neighbour to the tile `hop` away. It has no branches but the loop's own.
    template <int hop, class Visit>
    struct Search {
        Slot* open;
        int* queue;
        std::ptrdiff_t stride;
        Visit visit;
        std::ptrdiff_t head = 0;
        std::ptrdiff_t tail = 1;
        std::ptrdiff_t level_begin = 0;
        std::ptrdiff_t level_end = 1;
        int level = 0;

        [[nodiscard]] bool done() const { return head == tail; }

        int step() {
            const std::ptrdiff_t new_level = -static_cast<std::ptrdiff_t>(head == level_end);
            level_begin += (head - level_begin) & new_level;
            level_end += (tail - level_end) & new_level;
            level -= static_cast<int>(new_level);

            const std::ptrdiff_t at = queue[head++];
            visit(static_cast<int>(at), level);
            reach(at, -stride);
            reach(at, 1);
            reach(at, stride);
            reach(at, -1);
            return 1;
        }

        void reach(std::ptrdiff_t at, std::ptrdiff_t offset) {
            queue[tail] = static_cast<int>(at + hop * offset);
            tail += static_cast<std::ptrdiff_t>(open[at + offset]);
            open[at + offset] = Slot::closed;
        }
    };

    template <int hop, class Visit>
    Search<hop, Visit> begin(Point from, Visit visit) {
        queue_[0] = slot_of(from);
        close(from);
        return {open_.data(), queue_.data(), stride_, visit};
    }

    template <int hop, class Visit>
    [[nodiscard]] Sweep result_of(const Search<hop, Visit>& search) const {
        return {static_cast<int>(search.tail), point_of(queue_[search.level_begin]),
                hop * search.level};
    }

    [[nodiscard]] int slot_of(Point p) const { return (p.y + 1) * stride_ + p.x; }

    [[nodiscard]] Point point_of(int slot) const {
        const auto row =
            static_cast<int>((static_cast<std::uint64_t>(slot) * reciprocal_) >> shift);
        return {slot - row * stride_, row - 1};
    }

    /// Slots are below 2^27 and strides below 2^14, so multiplying and shifting divides exactly.
    static constexpr int shift = 41;

    ConstTiles tiles_;
    int stride_;
    std::uint64_t reciprocal_;
    Buffer<Slot> open_;  // With a closed row above and below, and closed slots after each row.
    Buffer<int> queue_;
};

}  // namespace undercroft::detail
