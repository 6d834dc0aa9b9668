#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <utility>

#include "core/buffer.hpp"
#include "core/grid.hpp"
#include "core/work.hpp"

namespace undercroft::detail {

struct Sweep {
    int reached = 0;  // Tiles, the first included.
    Point farthest;   // The first visited among the farthest.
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

    /// Also calls `visit(point, distance)` for each tile, in order. It may return the tile's cost.
    template <class Visit>
    Task<Sweep> sweep(Work& work, Point from, Visit visit) {
        const auto on_visit = [this, visit](int slot, int distance) {
            return visit(point_of(slot), distance);
        };
        const auto search = co_await work.run(begin<1>(from, on_visit));
        co_return co_await result_of(work, search);
    }

    /// The same result as `sweep`, in half the visits, for a maze: a solid border, and floor only
    /// on the tiles with two odd coordinates and between them. If one of those tiles is a wall or
    /// out of reach, `reached` is 0. `from` must be one of them.
    Task<Sweep> sweep_lattice(Work& work, Point from);

    /// For a wall that has been dug out.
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

    /// Than the one visited before it. The stride is odd, so each step changes a slot's parity.
    [[nodiscard]] bool is_a_step_farther(int position) const {
        return ((queue_[position] ^ queue_[position - 1]) & 1) != 0;
    }

    /// The visited tiles as indices into a grid, and small enough to stay in registers.
    struct Trail {
        const int* queue;
        std::uint64_t reciprocal;
        int padding;
        int width;

        [[nodiscard]] int index_at(int position) const {
            const int slot = queue[position];
            return slot - row_of(slot, reciprocal) * padding - width;
        }
    };
    [[nodiscard]] Trail trail() const {
        return {queue_.data(), reciprocal_, stride_ - tiles_.width, tiles_.width};
    }

private:
    /// Not a character type, so the compiler knows that storing one changes nothing else.
    enum class Slot : std::uint8_t { closed, open };

    /// The steps to a tile's open neighbours, packed at the front so that one store queues them.
    struct Exits {
        std::array<int, 4> offsets;
        int count;
        std::array<int, 3> unused;  // A size that is a power of two is quicker to index.
    };

    /// Crosses an open neighbour to the tile `hop` away. It has no branches but the loop's own.
    template <int hop, class Visit>
    struct Search {
        Slot* open;
        const Exits* exits;
        const int* head;
        int* tail;
        std::ptrdiff_t stride;
        Visit visit;
        int first_color;
        int distance = 0;

        static constexpr bool never_charges = std::is_empty_v<Visit>;
        static constexpr bool counts_steps = std::is_invocable_v<Visit, int, int>;

        /// The stride is odd, so slots are a chessboard and the colour changes with each step.
        static int color_of(int slot) { return static_cast<unsigned>(slot) / hop % 2; }

        [[nodiscard]] bool done() const { return head == tail; }

        [[nodiscard]] int next_distance() const {
            return distance + ((color_of(*head) ^ first_color ^ distance) & 1);
        }

        int step() {
            if constexpr (counts_steps) distance = next_distance();
            const int at = *head++;
            int spent = cost::tile;
            if constexpr (!counts_steps) {
                visit(at);
            } else if constexpr (std::is_void_v<decltype(visit(at, distance))>) {
                visit(at, distance);
            } else {
                spent = visit(at, distance);
            }

            Slot* here = open + at;
            const auto bit = [here](std::ptrdiff_t way) {
                return static_cast<unsigned>(here[way]);
            };
            const Exits& ways = exits[bit(-stride) + 2 * bit(1) + 4 * (bit(stride) + 2 * bit(-1))];
            here[-stride] = here[1] = here[stride] = here[-1] = Slot::closed;
            std::array<int, 4> reached = ways.offsets;
            for (int& slot : reached) slot = at + hop * slot;
            std::memcpy(std::exchange(tail, tail + ways.count), reached.data(), sizeof reached);
            return spent;
        }
    };

    template <int hop, class Visit>
    Search<hop, Visit> begin(Point from, Visit visit) {
        int* const queue = queue_.data();
        *queue = slot_of(from);
        close(from);
        const int color = Search<hop, Visit>::color_of(*queue);
        return {open_.data(), exits_.data(), queue, queue + 1, stride_, visit, color};
    }

    /// Looks back along the queue for the first of the farthest tiles.
    template <class Finished>
    Task<Sweep> result_of(Work& work, Finished search) const {
        const int* first = search.tail - 1;
        const int color = Finished::color_of(*first);
        co_await work.repeat_while(
            [&] { return first != queue_.data() && Finished::color_of(first[-1]) == color; },
            [&first] { --first; });
        const auto reached = static_cast<int>(search.tail - queue_.data());
        co_return Sweep{reached, point_of(*first)};
    }

    [[nodiscard]] int slot_of(Point p) const { return (p.y + 1) * stride_ + p.x; }

    static int row_of(int slot, std::uint64_t reciprocal) {
        return static_cast<int>((static_cast<std::uint64_t>(slot) * reciprocal) >> shift);
    }

    [[nodiscard]] Point point_of(int slot) const {
        const int row = row_of(slot, reciprocal_);
        return {slot - row * stride_, row - 1};
    }

    /// A search may start on a closed tile, and writes four entries past its last.
    static constexpr int queue_slack = 5;
    /// Slots are below 2^27 and strides below 2^14, so multiplying and shifting divides exactly.
    static constexpr int shift = 41;

    ConstTiles tiles_;
    int stride_;
    std::uint64_t reciprocal_;
    /// One block, of which the queue's unused end is never touched. As smaller blocks, glibc gave
    /// the heap back after each map, and page faults took half the time at 256x256.
    Buffer<std::byte> storage_;
    std::span<int> queue_;
    std::span<Slot> open_;  // With a closed row above and below, and closed slots after each row.
    bool framed_ = false;
    std::array<Exits, 16> exits_;  // By the mask of open neighbours, N/E/S/W from the lowest bit.
};

}  // namespace undercroft::detail
