// Joins caves by a minimum spanning tree. One scan from the top offers a bridge from each upper
// edge of floor to the floor last seen above it, and Kruskal's algorithm takes the shortest offers.

#include "algorithms/bridges.hpp"

#include <bit>
#include <deque>

#include "algorithms/carve.hpp"
#include "algorithms/disjoint_sets.hpp"

namespace undercroft::detail {
namespace {

/// A tunnel to a tile that is no lower than its start. The smaller of two is the shorter.
class Tunnel {
public:
    Tunnel() = default;
    Tunnel(Point from, Point to)
        : bits_(field(std::abs(from.x - to.x) + from.y - to.y, 3) | field(from.y, 2) |
                field(from.x, 1) | field(to.x, 0)) {}

    void keep_shorter(Tunnel other) { bits_ = std::min(bits_, other.bits_); }

    [[nodiscard]] int length() const { return field(3); }
    [[nodiscard]] Point from() const { return {field(1), field(2)}; }
    [[nodiscard]] Point to() const {
        return {field(0), field(2) - length() + std::abs(field(1) - field(0))};
    }

private:
    static std::uint64_t field(int value, int index) {
        return std::uint64_t{static_cast<std::uint16_t>(value)} << (16 * index);
    }
    [[nodiscard]] int field(int index) const {
        return static_cast<std::uint16_t>(bits_ >> (16 * index));
    }

    std::uint64_t bits_;
};

constexpr int no_component = -1;

struct Bridge {
    std::uint64_t ends;  // The two components, in one word so that one comparison serves.
    Tunnel tunnel;

    static std::uint64_t ends_of(int from, int to) {
        return std::uint64_t{static_cast<std::uint32_t>(from)} << 32 |
               static_cast<std::uint32_t>(to);
    }
    [[nodiscard]] int from() const { return static_cast<int>(ends >> 32); }
    [[nodiscard]] int to() const { return static_cast<int>(ends); }
};

/// Possible bridges. Most offers are for a pair of components that was seen just before, so a
/// cache keeps each pair's shortest. Useless offers go through it too: that is cheaper than a
/// branch which no CPU can predict.
struct BridgeOffers {
    Buffer<Bridge> recent;      // Its size is a power of two.
    DisjointSets joined;        // By the kept bridges that dig a single tile.
    std::deque<Bridge> kept{};  // It grows without copying.
    int longest = 0;

    void offer(int from, int to, Tunnel tunnel) {
        const std::uint64_t ends = Bridge::ends_of(from, to);
        Bridge& known = recent[((ends * 0x9e3779b97f4a7c15) >> 48) & (recent.size() - 1)];
        if (known.ends == ends) [[likely]] {
            known.tunnel.keep_shorter(tunnel);
        } else {
            keep(known);
            known = {ends, tunnel};
        }
    }

    void keep(const Bridge& bridge) {
        if (bridge.to() == no_component || bridge.to() == bridge.from()) return;
        // No bridge beats one that digs a single tile. Using those at once spares most of the
        // memory that unsmoothed noise would take.
        if (joined.find(bridge.from()) == joined.find(bridge.to())) return;
        if (bridge.tunnel.length() == 2) joined.unite(bridge.from(), bridge.to());
        kept.push_back(bridge);
        longest = std::max(longest, bridge.tunnel.length());
    }
};

/// The lowest edge of floor seen so far in a column.
struct ColumnFloor {
    int component;
    int y;
};

/// Offers the bridges that go up, for each word in reading order. The nearest tiles of two caves
/// face each other: straight up from an upper edge, or up and outwards from a corner.
struct UpwardSearch {
    static constexpr int reach = 64;

    const BitPlane* floor;
    const int* labels;
    ColumnFloor* columns;
    BridgeOffers* offers;
    int run = -1;

    int operator()(int y, int word) {
        const Word* at = floor->row(y) + word;
        const Word starts = *at & ~west_of(at);
        const Word tops = *at & ~at[-floor->stride()];
        const Word bottoms = *at & ~at[floor->stride()];
        const int left = word * word_bits;
        int spent = cost::entry;
        for (Word edges = starts | tops | bottoms; edges != 0;
             edges &= edges - 1, spent += cost::tile) {
            const int bit = std::countr_zero(edges);
            const int x = left + bit;
            run += static_cast<int>((starts >> bit) & 1);
            const ColumnFloor above = std::exchange(columns[x], {labels[run], y});
            offers->offer(labels[run], above.component, Tunnel({x, y}, {x, above.y}));
        }
        for (Word corners = tops & starts; corners != 0; corners &= corners - 1) {
            spent += look_outwards({left + std::countr_zero(corners), y}, -1);
        }
        for (Word corners = tops & ~east_of(at); corners != 0; corners &= corners - 1) {
            spent += look_outwards({left + std::countr_zero(corners), y}, 1);
        }
        return spent;
    }

    /// Stops at the first floor that is no higher than it is far, since all beyond is at least as
    /// near to that tile as to the corner.
    [[nodiscard]] int look_outwards(Point corner, int direction) const {
        const int component = columns[corner.x].component;
        for (int far = 1;; ++far) {
            const int x = corner.x + far * direction;
            const ColumnFloor seen = columns[x];
            offers->offer(component, seen.component, Tunnel(corner, {x, seen.y}));
            if (std::min(corner.y - seen.y, reach) <= far) return cost::entry + far * cost::tile;
        }
    }
};

Task<> offer_bridges(Work& work, const BitPlane& floor, const Components& components,
                     BridgeOffers& offers) {
    co_await work.fill(offers.recent.span(), {Bridge::ends_of(no_component, no_component), {}});

    // From each run back to the one before. These alone would join everything.
    int last_y = 0;
    co_await components.each_run(work, [&components, &offers, &last_y](int y, int run) {
        const Point last{run > 0 ? components.end(run - 1) - 1 : 0, std::exchange(last_y, y)};
        offers.offer(components.labels[run], components.labels[std::max(run - 1, 0)],
                     Tunnel({components.begin(run), y}, last));
    });

    Buffer<ColumnFloor> columns(floor.width() + 2);
    co_await work.fill(columns.span(), {no_component, -max_side});
    // A look outwards stops at these.
    columns[0] = columns[floor.width() + 1] = {no_component, max_side};
    const UpwardSearch search{&floor, components.labels.data(), &columns[1], &offers};
    co_await floor.each_word(work, search);
    co_await work.each(offers.recent.size(),
                       [&offers](std::size_t i) { offers.keep(offers.recent[i]); });
}

}  // namespace

Task<> dig_shortest_bridges(Work& work, const BitPlane& floor, const Components& components,
                            Tiles tiles) {
    if (components.count < 2) co_return;
    BridgeOffers offers{Buffer<Bridge>(std::bit_ceil(2 * static_cast<unsigned>(tiles.width))),
                        DisjointSets(components.count)};
    DisjointSets& joined = offers.joined;
    co_await joined.reset(work);
    co_await offer_bridges(work, floor, components, offers);

    // Kruskal's algorithm, over a list for each length.
    Buffer<int> first_of_length(offers.longest + 1);
    Buffer<int> next(offers.kept.size());
    co_await work.fill(first_of_length.span(), -1);
    co_await work.each(next.size(), [&](std::size_t i) {
        const int length = offers.kept[i].tunnel.length();
        next[i] = std::exchange(first_of_length[length], static_cast<int>(i));
    });
    co_await joined.reset(work);
    int parts = components.count;
    for (int length = 0; parts > 1; ++length) {
        assert(length <= offers.longest);
        co_await work.spend(cost::tile);
        for (int i = first_of_length[length]; i >= 0; i = next[i]) {
            const Bridge bridge = offers.kept[static_cast<std::size_t>(i)];
            co_await work.spend(cost::lookup);
            if (!joined.unite(bridge.from(), bridge.to())) continue;
            --parts;
            co_await carve_corridor(work, tiles, bridge.tunnel.from(), bridge.tunnel.to());
        }
    }
}

}  // namespace undercroft::detail
