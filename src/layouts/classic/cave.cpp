// `classic-cave`: smooths noise, and keeps the largest open part.

#include <bit>

#include "algorithms/largest_part.hpp"
#include "algorithms/python_random.hpp"
#include "algorithms/smooth.hpp"
#include "algorithms/wide_flood.hpp"
#include "core/bit_tricks.hpp"
#include "layouts/classic/playable.hpp"
#include "layouts/layout.hpp"
#include "text/errors.hpp"

namespace undercroft::detail {
namespace classic {
namespace {

/// One draw a tile, in reading order.
Task<> scatter_floor(Work& work, Seed seed, PythonChance wall, BitPlane& floor) {
    PythonNoise walls(seed, wall);
    co_await work.spend(PythonRandom::seeding_cost);
    co_await floor.each_word(work, [&floor, &walls](int y, int word) {
        const int count = std::min(word_bits, floor.width() - word * word_bits);
        floor.row(y)[word] = ~walls.take(count) & column_mask(0, 0, count);
        return cost::scan(count);
    });
}

Task<Result<void>> carve_cave(Draft& draft, const ClassicCave& options) {
    Work& work = draft.work;
    BitPlane floor = co_await clear_plane(work, draft.map.width, draft.map.height);
    BitPlane next = co_await clear_plane(work, draft.map.width, draft.map.height);

    co_await draft.enter(Stage::populate_caves);
    const PythonChance wall(options.fill);
    co_await scatter_floor(work, draft.effective_seed, wall, floor);

    co_await draft.enter(Stage::smooth_caves);
    const SmoothingRule rule{.wall_threshold = options.wall_threshold, .counts_self = false};
    for (int round = 0; round < options.iters; ++round) {
        co_await smooth(work, floor, next, rule);
        std::swap(floor, next);
    }

    co_await draft.enter(Stage::label_components);
    co_await unpack_floor(work, floor, draft.map.tiles());
    co_await keep_largest_part(work, floor, draft.map.tiles());
    co_return Result<void>{};
}

/// These caves are mostly open ground, which is where `sweep_wide` beats a flood.
Task<Result<void>> verify_and_select_cave_endpoints(Draft& draft) {
    Work& work = draft.work;
    co_await draft.enter(Stage::verify_connectivity);
    const BitPlane floor = co_await pack_walkable(work, draft.map.tiles());
    int walkable = 0;
    Point first;
    co_await floor.each_word(work, [&floor, &walkable, &first](int y, int word) {
        const Word bits = floor.row(y)[word];
        if (walkable == 0) first = {word * word_bits + std::countr_zero(bits), y};
        walkable += count_bits(bits);
    });
    if (walkable < 2) co_return check_fit_for_passes(draft);
    const Sweep out = co_await sweep_wide(work, floor, first);
    if (out.reached != walkable) co_return draft.defect("the map came out split");

    co_await draft.enter(Stage::select_endpoints);
    const Sweep back = co_await sweep_wide(work, floor, out.farthest);
    draft.map.entrance = out.farthest;
    draft.map.exit = back.farthest;
    co_return Result<void>{};
}

class ClassicCaveAlgorithm final : public LayoutAlgorithm {
public:
    explicit ClassicCaveAlgorithm(const ClassicCave& options) : options_(options) {}

    Result<void> check(const Recipe& recipe) override { return refuse_depth(recipe); }
    void declare(Traits& traits) const override { traits.connected = false; }
    Task<Result<void>> carve(Draft& draft) override { return carve_cave(draft, options_); }
    Task<Result<void>> finish(Draft& draft) override {
        return verify_and_select_cave_endpoints(draft);
    }

private:
    const ClassicCave& options_;
};

}  // namespace
}  // namespace classic

std::unique_ptr<LayoutAlgorithm> algorithm_of(const ClassicCave& options) {
    return std::make_unique<classic::ClassicCaveAlgorithm>(options);
}

}  // namespace undercroft::detail
