#include "algorithms/bridges.hpp"

#include <bit>
#include <deque>

#include "algorithms/carve.hpp"
#include "algorithms/disjoint_sets.hpp"

namespace undercroft::detail {
namespace {

/// The lowest floor tile seen so far in a column.
struct ColumnFloor {
    int component;
    int y;
};

constexpr ColumnFloor no_column_floor{-1, -2 * max_side};

struct Bridge {
    std::uint16_t from_x, from_y, to_x, to_y;
    int low_component;
    int high_component;
    int next;  // Among the bridges of this length.

    [[nodiscard]] Point from() const { return {from_x, from_y}; }
    [[nodiscard]] Point to() const { return {to_x, to_y}; }
    [[nodiscard]] int length() const { return manhattan(from(), to()); }
};

/// Possible bridges. Most offers join a pair of components that was seen just before, so a small
/// cache of recent pairs keeps only the shorter.
struct BridgeOffers {
    std::deque<Bridge> bridges;  // It grows without copying.
    Buffer<Bridge*> recent;      // Its size is a power of two.
    int longest = 0;

    void offer(Point from, int component, int x, ColumnFloor other) {
        const auto narrow = [](int value) { return static_cast<std::uint16_t>(value); };
        const Bridge bridge{narrow(from.x),
                            narrow(from.y),
                            narrow(x),
                            narrow(other.y),
                            std::min(component, other.component),
                            std::max(component, other.component),
                            -1};
        const std::uint32_t hash = static_cast<std::uint32_t>(bridge.low_component) * 40503 +
                                   static_cast<std::uint32_t>(bridge.high_component);
        Bridge*& known = recent[hash & (recent.size() - 1)];
        if (known == nullptr || known->low_component != bridge.low_component ||
            known->high_component != bridge.high_component) {
            known = &bridges.emplace_back(bridge);
            longest = std::max(longest, bridge.length());
        } else if (bridge.length() < known->length()) {
            *known = bridge;
        }
    }
};

/// Goes down the map and offers every bridge that a minimum tree can need: from each run straight
/// up, and from its two ends up and outwards. The outward look stops at the first floor that is no
/// higher than it is far, since all beyond is at least as near to that tile as to the run.
struct BridgeSearch {
    static constexpr int stretch = 64;  // Columns a step.
    enum class Phase : std::uint8_t { start, west, above, east };

    const Components* runs;
    ColumnFloor* columns;
    BridgeOffers* offers;
    int width;
    int y = 0;
    int run = 0;
    int x = 0;
    Phase phase = Phase::start;

    [[nodiscard]] bool done() const { return run == runs->runs(); }

    int step() {
        const int row_end = runs->row_starts[y + 1];
        if (run == row_end) {
            ++y;
            return 1;
        }
        const int begin = runs->begin(run);
        const int end = runs->end(run);
        const int first = phase == Phase::start ? begin : x;
        if (phase == Phase::start) enter(Phase::west, begin - 1);
        if (phase == Phase::west && look_outwards(begin, -1, -1)) enter(Phase::above, begin);
        if (phase == Phase::above && look_up(end)) enter(Phase::east, end);
        const int gap_end = run + 1 < row_end ? runs->begin(run + 1) : width;
        if (phase == Phase::east && look_outwards(end - 1, 1, gap_end)) {
            phase = Phase::start;
            ++run;
        }
        return 6 + std::abs(x - first) / 2;
    }

    void enter(Phase next, int column) {
        phase = next;
        x = column;
    }

    void consider(int from_x, int component, ColumnFloor floor) const {
        if (floor.component != component && floor.component >= 0) {
            offers->offer({from_x, y}, component, x, floor);
        }
    }

    bool look_up(int end) {
        const int component = runs->labels[run];
        for (const int stop = std::min(end, x + stretch); x < stop; ++x) {
            consider(x, component, columns[x]);
            columns[x] = {component, y};
        }
        return x == end;
    }

    bool look_outwards(int from_x, int direction, int limit) {
        const int component = runs->labels[run];
        for (int i = 0; i < stretch; ++i, x += direction) {
            if (x == limit) return true;
            consider(from_x, component, columns[x]);
            if (y - columns[x].y <= (x - from_x) * direction) return true;
        }
        return false;
    }
};

}  // namespace

Task<> dig_shortest_bridges(Work& work, const Components& components, Tiles tiles) {
    if (components.count < 2) co_return;
    Buffer<ColumnFloor> columns(tiles.width);
    BridgeOffers offers;
    offers.recent = Buffer<Bridge*>(std::bit_ceil(2 * static_cast<unsigned>(tiles.width)));
    co_await work.fill(columns.span(), no_column_floor);
    // Counted in entries, since work must not depend on the size of a pointer.
    co_await work.each(offers.recent.size() / 8, [&offers](std::size_t i) {
        std::fill_n(&offers.recent[8 * i], 8, nullptr);
    });
    const BridgeSearch search{&components, columns.data(), &offers, tiles.width};
    co_await work.run(search);

    // Kruskal's algorithm, over a list for each length.
    Buffer<int> first_of_length(offers.longest + 1);
    co_await work.fill(first_of_length.span(), -1);
    co_await work.each(offers.bridges.size(), [&](std::size_t i) {
        Bridge& bridge = offers.bridges[i];
        bridge.next = std::exchange(first_of_length[bridge.length()], static_cast<int>(i));
    });
    DisjointSets joined(components.count);
    co_await joined.reset(work);
    for (int length = 0; length <= offers.longest; ++length) {
        co_await work.spend(1);
        for (int i = first_of_length[length]; i >= 0;) {
            const Bridge& bridge = offers.bridges[static_cast<std::size_t>(i)];
            i = bridge.next;
            co_await work.spend(12);
            if (joined.unite(bridge.low_component, bridge.high_component)) {
                co_await carve_corridor(work, tiles, bridge.from(), bridge.to());
            }
        }
    }
}

}  // namespace undercroft::detail
