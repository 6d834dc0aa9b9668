#include "algorithms/flood.hpp"

namespace undercroft::detail {
namespace {

/// Always odd. Rows a multiple of a large power of two apart compete for the same cache sets.
int padded_stride(int width) {
    const int least = (width + 1) | 1;
    return least > 256 && (least + 32) % 256 < 64 ? least + 64 : least;
}

/// The steps to a tile's open neighbours, for each mask of them.
struct OpenSteps {
    std::array<int, 4> x{};
    std::array<int, 4> y{};
    int count = 0;
};
constexpr auto open_steps = [] {
    std::array<OpenSteps, 16> table{};
    for (unsigned mask = 0; mask < table.size(); ++mask) {
        OpenSteps& steps = table[mask];
        for (unsigned way = 0; way < directions.size(); ++way) {
            if (((mask >> way) & 1) == 0) continue;
            steps.x[steps.count] = directions[way].x;
            steps.y[steps.count++] = directions[way].y;
        }
    }
    return table;
}();

}  // namespace

Flood::Flood(ConstTiles tiles)
    : tiles_(tiles),
      stride_(padded_stride(tiles.width)),
      reciprocal_((std::uint64_t{1} << shift) / static_cast<std::uint64_t>(stride_) + 1) {
    const std::size_t entries = static_cast<std::size_t>(tiles.area()) + queue_slack;
    const int slots = stride_ * (tiles.height + 2);
    storage_ = Buffer<std::byte>(entries * sizeof(int) + slots);
    queue_ = {reinterpret_cast<int*>(storage_.data()), entries};
    open_ = {reinterpret_cast<Slot*>(queue_.data() + entries), static_cast<std::size_t>(slots)};

    for (std::size_t mask = 0; mask < exits_.size(); ++mask) {
        const OpenSteps& steps = open_steps[mask];
        Exits ways{{}, steps.count, {}};
        for (std::size_t i = 0; i < ways.offsets.size(); ++i)
            ways.offsets[i] = steps.y[i] * stride_ + steps.x[i];
        exits_[mask] = ways;
    }
}

Task<int> Flood::reopen(Work& work) {
    // Sweeps only ever close, so the frame needs clearing once.
    if (!framed_) co_await work.fill(open_, Slot::closed);
    framed_ = true;
    int walkable = 0;
    co_await work.spans(tiles_.bounds(), [this, &walkable](int y, int begin, int end) {
        const Tile* from = tiles_.row(y);
        Slot* to = &open_[slot_of({0, y})];
        std::uint8_t count = 0;  // A span is short enough, and bytes vectorise best.
        for (int x = begin; x < end; ++x) {
            const auto open = static_cast<std::uint8_t>(is_walkable(from[x]));
            to[x] = static_cast<Slot>(open);
            count = static_cast<std::uint8_t>(count + open);
        }
        walkable += count;
    });
    co_return walkable;
}

Task<Sweep> Flood::sweep(Work& work, Point from) {
    const auto search = co_await work.run(begin<1>(from, [](int /*slot*/) {}));
    co_return co_await result_of(work, search);
}

Task<Flood::Probe> Flood::probe(Work& work, Point from, Point to, int limit) {
    const auto whole = begin<1>(from, [](int /*slot*/, int /*distance*/) {});
    struct Bounded {
        std::remove_const_t<decltype(whole)> search;
        const Slot* target;
        int last_distance;  // Visiting it closes the tiles one step farther.

        [[nodiscard]] bool done() const {
            return search.done() || *target == Slot::closed ||
                   search.next_distance() > last_distance;
        }
        int step() { return search.step(); }
    };
    const Bounded bounded{whole, &open_[slot_of(to)], limit - 2};
    const Bounded ended = co_await work.run(bounded);
    const auto visits = static_cast<int>(ended.search.tail - queue_.data());
    const bool found = !is_open(to);
    constexpr int piece = 16;
    co_await work.each((visits + piece - 1) / piece, cost::scan(piece), [this, visits](int i) {
        const int end = std::min(visits, (i + 1) * piece);
        for (int at = i * piece; at < end; ++at) open_[queue_[at]] = Slot::open;
    });
    co_return Probe{found, visits};
}

Task<Sweep> Flood::sweep_lattice(Work& work, Point from) {
    // Where there are loops a cell may be queued twice, at the same distance; it counts once.
    struct CountCells {
        Slot* open;
        int cells;
        void operator()(int slot) {
            cells += static_cast<int>(open[slot]);
            open[slot] = Slot::closed;
        }
    };
    const CountCells counter{open_.data(), is_open(from) ? 1 : 0};
    const auto search = co_await work.run(begin<2>(from, counter));
    Sweep result = co_await result_of(work, search);
    const int cells = (tiles_.width - 1) / 2 * ((tiles_.height - 1) / 2);
    const int passages = result.reached - 1;
    result.reached = search.visit.cells == cells ? cells + passages : 0;
    co_return result;
}

}  // namespace undercroft::detail
