// `shortcuts`: tries straight passages through the rock in a random order, the tidiest first, and
// digs one if a bounded search finds no way between its ends that is nearly as short.

#include "passes/pass.hpp"
#include "passes/shortcuts/pacing.hpp"
#include "passes/zones.hpp"

namespace undercroft::detail {
namespace passes {
namespace {

class Digger {
public:
    Digger(Level& level, const Shortcuts& options)
        : level_(level), options_(options), flood_(level.map.tiles()), pacing_(level) {}

    Task<> dig_all(Random& random) {
        co_await flood_.reopen(level_.work);
        if (is_paced()) co_await pacing_.measure(flood_);
        if (!level_.barriers.empty() || !level_.obstacles.empty())
            zones_ = co_await label_zones(level_);

        int wanted = options_.max_count;
        for (const bool first_choice : {true, false}) {
            PassageFinder finder(level_, random, first_choice);
            while (wanted > 0 && visits_left_ > 0) {
                co_await finder.advance();
                if (!finder.found) break;
                const Passage passage = *finder.found;
                if (bypasses_a_barrier(passage) ||
                    (is_paced() && !pacing_.keeps_exit_deep(passage)))
                    continue;
                const Flood::Probe probe =
                    co_await flood_.probe(level_.work, passage.from, passage.to(),
                                          shortest_loop(passage) - passage.length - 1);
                visits_left_ -= probe.visits;
                bool worthwhile = !probe.found;
                if (worthwhile && is_paced())
                    worthwhile = co_await pacing_.leads_somewhere_new(passage);
                if (!worthwhile) continue;
                co_await dig(passage);
                --wanted;
            }
        }
    }

private:
    [[nodiscard]] bool is_paced() const { return options_.version >= 2; }

    [[nodiscard]] bool bypasses_a_barrier(const Passage& passage) const {
        return zones_.count > 1 && zones_.label_at(passage.from) != zones_.label_at(passage.to());
    }

    /// A passage of n steps saves enough while no loop through it is shorter than the saving plus
    /// 2n. The new loop is held to that for every passage so far, as it may cross them.
    [[nodiscard]] int shortest_loop(const Passage& passage) const {
        // It is measured along the first lane, and another may be a step nearer at each end.
        const int lane_margin = level_.shortest_loop > 0 ? 2 * (passage.width - 1) : 0;
        return std::max(own_loop(passage), level_.shortest_loop + lane_margin);
    }
    [[nodiscard]] int own_loop(const Passage& passage) const {
        return options_.min_saving + 2 * (passage.length + 1);
    }

    Task<> dig(const Passage& passage) {
        const Rect first = passage.line(1);
        const Rect last = passage.line(passage.length);
        const Rect all = spanning({first.x, first.y}, {last.right() - 1, last.bottom() - 1});
        co_await level_.work.each_tile(all, cost::entry, [this](Point tile) {
            level_.dig(tile);
            flood_.open(tile);
        });
        level_.shortest_loop = std::max(level_.shortest_loop, own_loop(passage));
        if (is_paced()) pacing_.note_dug(passage);
        if (passage.width == 1) co_return;
        // Of two ends that touch, only the first can be a gate, so a room's end goes first.
        std::vector<Rect>& doorways = level_.draft.wide_doorways;
        if (doorways.size() + 2 > doorways.capacity())
            co_await reserve_more(level_.work, doorways, doorways.size() + 2);
        const bool from_room = level_.room_at(passage.from) != no_room;
        doorways.push_back(from_room ? first : last);
        if (first != last) doorways.push_back(from_room ? last : first);
    }

    Level& level_;
    const Shortcuts& options_;
    Flood flood_;
    Pacing pacing_;
    Components zones_;  // Unlabelled if there is nothing to bypass.
    // Without a bound, a large `min_saving` would search the whole map from every wall.
    std::int64_t visits_left_ = (1 << 20) + std::int64_t{32} * level_.map.tiles().area();
};

class ShortcutsAlgorithm final : public PassAlgorithm {
public:
    explicit ShortcutsAlgorithm(const Shortcuts& options) : options_(options) {}

    [[nodiscard]] Aspects changes() const override { return aspect::ground; }
    Task<Result<void>> apply(Level& level, Random random) const override {
        co_await level.draft.enter(Stage::add_shortcuts);
        Digger digger(level, options_);
        co_await digger.dig_all(random);
        co_return Result<void>{};
    }

private:
    const Shortcuts& options_;
};

}  // namespace
}  // namespace passes

std::unique_ptr<PassAlgorithm> algorithm_of(const Shortcuts& options) {
    return std::make_unique<passes::ShortcutsAlgorithm>(options);
}

}  // namespace undercroft::detail
