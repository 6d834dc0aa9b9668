// `classic-cave`.

#include <bit>

#include "algorithms/largest_part.hpp"
#include "algorithms/python_random.hpp"
#include "algorithms/smooth.hpp"
#include "algorithms/wide_flood.hpp"
#include "core/bit_tricks.hpp"
#include "layouts/classic/playable.hpp"
#include "layouts/layouts.hpp"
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
        return 2 + count / 4;
    });
}

Task<> carve_cave(Draft& draft, const ClassicCave& options) {
    Work& work = draft.work;
    BitPlane floor(draft.map.width, draft.map.height);
    BitPlane next(draft.map.width, draft.map.height);
    co_await floor.clear(work);
    co_await next.clear(work);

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
        return 1;
    });
    if (walkable < 2) co_return check_fit_for_passes(draft);
    const Sweep out = co_await sweep_wide(work, floor, first);
    if (out.reached != walkable) co_return unsatisfiable("layout", "the map came out split");

    co_await draft.enter(Stage::select_endpoints);
    const Sweep back = co_await sweep_wide(work, floor, out.farthest);
    draft.map.entrance = out.farthest;
    draft.map.exit = back.farthest;
    co_return Result<void>{};
}

}  // namespace
}  // namespace classic

Task<Result<void>> lay_out(Draft& draft, const ClassicCave& options) {
    co_await classic::carve_cave(draft, options);
    co_return co_await classic::verify_and_select_cave_endpoints(draft);
}

}  // namespace undercroft::detail
