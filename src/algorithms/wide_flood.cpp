// Call the two directions that lead from the start into the map "ahead". A walk's length is how
// far ahead it ends, plus two for each step back. So tiles are found in layers, by the number of
// steps back that they need, and within a layer whole runs of a row are taken at once.

#include "algorithms/wide_flood.hpp"

#include <bit>

#include "core/bit_tricks.hpp"

namespace undercroft::detail {
namespace wide_flood {
namespace {

/// The search's state for one word of the plane.
struct Patch {
    Word open;                  // Walkable, and in no layer yet.
    std::array<Word, 2> found;  // In an even or an odd layer.
    std::array<Word, 2> seeds;  // Entered by an even or an odd layer, and waiting in its queue.
};

/// The patches that have seeds for a layer. None is in it twice.
struct Queue {
    int* ring;
    unsigned head = 0;
    unsigned tail = 0;

    [[nodiscard]] bool empty() const { return head == tail; }
};

template <bool eastward>
struct Layers {
    Patch* patches;
    int stride;
    int row_step;  // 1 if ahead is south, or -1.
    Point start;
    unsigned ring_mask;
    Queue current;
    Queue next;
    int layer = 0;
    Point farthest = start;
    int greatest_distance = -1;
    bool tied = false;  // Another tile is as far as `farthest`.

    static constexpr int word_step = eastward ? 1 : -1;
    static constexpr Word ahead(Word bits, int by) { return eastward ? bits << by : bits >> by; }
    static constexpr Word back(Word bits, int by) { return eastward ? bits >> by : bits << by; }

    /// The seeds, and the open tiles in an unbroken line ahead of one.
    static constexpr Word run_ahead(Word seeds, Word open) {
        if constexpr (eastward) return (((open + seeds) ^ open) | seeds) & open;
        for (int reach = 1; reach < word_bits; reach *= 2) {
            seeds |= open & ahead(seeds, reach);
            open &= ahead(open, reach);
        }
        return seeds;
    }

    [[nodiscard]] bool done() const { return current.empty() && next.empty(); }

    int step() {
        if (current.empty()) {
            std::swap(current, next);
            ++layer;
        }
        const int parity = layer & 1;
        const int at = current.ring[current.head++ & ring_mask];
        Patch& patch = patches[at];
        const Word seeds = std::exchange(patch.seeds[parity], 0) & patch.open;
        if (seeds == 0) return cost::tile;
        const Word taken = run_ahead(seeds, patch.open);
        patch.open &= ~taken;
        patch.found[parity] |= taken;

        enter(current, parity, at + row_step * stride, taken);
        enter(current, parity, at + word_step, back(taken, word_bits - 1));
        enter(next, parity ^ 1, at - row_step * stride, taken);
        enter(next, parity ^ 1, at, back(taken, 1));
        enter(next, parity ^ 1, at - word_step, ahead(taken, word_bits - 1));
        measure(at, taken);
        return cost::lookup;
    }

    void enter(Queue& queue, int parity, int at, Word tiles) const {
        Patch& patch = patches[at];
        tiles &= patch.open;
        if (tiles == 0) return;
        queue.ring[queue.tail & ring_mask] = at;
        queue.tail += patch.seeds[parity] == 0 ? 1 : 0;
        patch.seeds[parity] |= tiles;
    }

    void measure(int at, Word taken) {
        const int bit =
            eastward ? word_bits - 1 - std::countl_zero(taken) : std::countr_zero(taken);
        const Point foremost{at % stride * word_bits + bit, at / stride};
        const int distance =
            (foremost.x - start.x) * word_step + (foremost.y - start.y) * row_step + 2 * layer;
        if (distance < greatest_distance) return;
        tied = distance == greatest_distance;
        farthest = foremost;
        greatest_distance = distance;
    }
};

/// A breadth-first search reaches equally far tiles in the order of their first shortest walks,
/// ranked step by step as N/E/S/W. A depth-first search along shortest walks meets them in that
/// order too, and can stop at the first.
struct FirstOfTheFarthest {
    Patch* patches;              // With their frame. A tile leaves `found` when it is tried.
    std::array<int, 4> offsets;  // Of a step north, east, south and west, in bits of the plane.
    unsigned back;               // A bit for each of the two directions that are not ahead.
    int distance;
    std::uint8_t* walk;  // The direction of each step so far.
    int at;              // A bit of the plane.
    unsigned parity = 0;
    int length = 0;

    [[nodiscard]] bool done() const { return length == distance; }

    /// A shortest walk changes layer exactly when it steps back.
    [[nodiscard]] unsigned parity_after(int way) const { return parity ^ ((back >> way) & 1); }

    [[nodiscard]] unsigned leads_on(int way) const {
        const int to = at + offsets[way];
        return static_cast<unsigned>(patches[to >> 6].found[parity_after(way)] >> (to & 63)) & 1;
    }

    int step() {
        int way = 0;
        while (way < 4 && leads_on(way) == 0) ++way;
        if (way < 4) {
            walk[length++] = static_cast<std::uint8_t>(way);
            at += offsets[way];
            parity = parity_after(way);
            patches[at >> 6].found[parity] &= ~(Word{1} << (at & 63));
        } else {
            way = walk[--length];
            at -= offsets[way];
            parity = parity_after(way);
        }
        return cost::entry;
    }
};

template <bool eastward>
Task<Sweep> sweep_in_layers(Work& work, const BitPlane& walkable, Point from) {
    // Laid out as the plane is, with its frame.
    const int stride = walkable.stride();
    const int frame = stride + 1;
    Buffer<Patch> storage(walkable.height() * stride + 2 * frame);
    const Word* words = walkable.row(0) - frame;
    co_await work.each(storage.size(), [to = storage.data(), words](std::size_t i) {
        to[i] = {words[i], {}, {}};
        return cost::bytes(sizeof(Patch));
    });
    Patch* patches = &storage[frame];

    const auto ring_size = std::bit_ceil(static_cast<unsigned>(storage.size()));
    Buffer<int> rings(2 * ring_size);
    const int row_step = 2 * from.y < walkable.height() ? 1 : -1;
    Layers<eastward> layers{patches,       stride,         row_step,           from,
                            ring_size - 1, {rings.data()}, {&rings[ring_size]}};
    layers.enter(layers.current, 0, from.y * stride + (from.x >> 6), Word{1} << (from.x & 63));
    layers = co_await work.run(layers);
    Sweep sweep{0, layers.farthest};
    co_await work.each(storage.size(), [&storage, &sweep](std::size_t i) {
        sweep.reached += count_bits(storage[i].found[0] | storage[i].found[1]);
    });
    if (!layers.tied) co_return sweep;

    Buffer<std::uint8_t> walk(layers.greatest_distance);
    const int row = stride * word_bits;
    const int origin = frame * word_bits;
    const unsigned ways_back = 1U << (row_step > 0 ? 0 : 2) | 1U << (eastward ? 3 : 1);
    FirstOfTheFarthest first{.patches = storage.data(),
                             .offsets = {-row, 1, row, -1},
                             .back = ways_back,
                             .distance = layers.greatest_distance,
                             .walk = walk.data(),
                             .at = origin + from.y * row + from.x};
    first = co_await work.run(first);
    sweep.farthest = {(first.at - origin) % row, (first.at - origin) / row};
    co_return sweep;
}

}  // namespace
}  // namespace wide_flood

Task<Sweep> sweep_wide(Work& work, const BitPlane& walkable, Point from) {
    return 2 * from.x < walkable.width() ? wide_flood::sweep_in_layers<true>(work, walkable, from)
                                         : wide_flood::sweep_in_layers<false>(work, walkable, from);
}

}  // namespace undercroft::detail
