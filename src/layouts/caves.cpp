// `caves`: smooths noise with a cellular automaton, then joins the separate caves by tunnels.

#include "algorithms/bridges.hpp"
#include "algorithms/carve.hpp"
#include "algorithms/smooth.hpp"
#include "layouts/cave_chunks.hpp"
#include "layouts/layout.hpp"
#include "text/errors.hpp"

namespace undercroft::detail {
namespace {

Task<BitPlane> smoothed_noise(Draft& draft, const Caves& options) {
    Work& work = draft.work;
    BitPlane floor = co_await clear_plane(work, draft.map.width, draft.map.height);
    BitPlane next = co_await clear_plane(work, draft.map.width, draft.map.height);

    co_await draft.enter(Stage::populate_caves);
    const Rect inside = inflated(floor.bounds(), -1);
    const Share density(options.density);
    Random random = draft.streams.branch(Caves::kind.name);
    co_await floor.each_word(work, [&floor, &random, inside, density](int y, int word) {
        if (y < inside.y || y >= inside.bottom()) return cost::tile;
        floor.row(y)[word] = random.bits(density) & column_mask(word, inside.x, inside.right());
        return cost::entry;
    });

    co_await draft.enter(Stage::smooth_caves);
    const SmoothingRule rule{.wall_threshold = options.wall_threshold, .solid_margin = 1};
    for (int round = 0; round < options.smoothing; ++round) {
        co_await smooth(work, floor, next, rule);
        std::swap(floor, next);
    }
    co_return floor;
}

Task<bool> has_two_tiles(Work& work, const BitPlane& floor) {
    int seen = 0;
    co_await floor.each_word(work, [&floor, &seen](int y, int word) {
        const Word bits = floor.row(y)[word];
        seen += (bits != 0 ? 1 : 0) + ((bits & (bits - 1)) != 0 ? 1 : 0);
    });
    co_return seen >= 2;
}

/// A small chamber, which is then joined like any other cave.
void hollow_around(BitPlane& floor, Point stair) {
    const Rect inside = inflated(floor.bounds(), -1);
    for (int dy = -1; dy <= 1; ++dy) {
        for (int dx = -1; dx <= 1; ++dx) {
            const Point tile = stair + Point{dx, dy};
            if (inside.contains(tile)) floor.set(tile);
        }
    }
}

/// Joins the first tile of each component, in reading order, to the next one's.
Task<> dig_chain(Work& work, const Components& components, Tiles tiles) {
    std::vector<Point> anchors;
    anchors.reserve(static_cast<std::size_t>(components.count));
    co_await components.each_run(work, [&](int y, int run) {
        if (components.labels[run] == static_cast<int>(anchors.size())) {
            anchors.push_back({components.begin(run), y});
        }
    });
    for (std::size_t i = 1; i < anchors.size(); ++i) {
        co_await carve_corridor(work, tiles, anchors[i - 1], anchors[i]);
    }
}

Task<> join_caves(Draft& draft, const BitPlane& floor, Tunnels tunnels) {
    co_await draft.enter(Stage::label_components);
    const Components components = co_await label_components(draft.work, floor);

    co_await draft.enter(Stage::connect_components);
    co_await unpack_floor(draft.work, floor, draft.map.tiles());
    if (tunnels == Tunnels::chain) {
        co_await dig_chain(draft.work, components, draft.map.tiles());
    } else {
        co_await dig_shortest_bridges(draft.work, floor, components, draft.map.tiles());
    }
}

class CavesAlgorithm final : public LayoutAlgorithm {
public:
    explicit CavesAlgorithm(const Caves& options) : options_(options) {}

    void declare(Traits& traits) const override {
        traits.attempts = 4;
        traits.makes_chunks = true;
    }

    Task<Result<void>> carve(Draft& draft) override {
        return draft.chunk ? carve_chunk(draft) : carve_level(draft);
    }

private:
    Task<Result<void>> carve_chunk(Draft& draft) {
        const BitPlane floor = co_await world_caves(draft, options_);
        const BitPlane inner = co_await without_edges(draft.work, floor);
        co_await join_caves(draft, inner, options_.tunnels);
        co_await restore_edges(draft, floor);
        co_return Result<void>{};
    }

    Task<Result<void>> carve_level(Draft& draft) {
        BitPlane floor = co_await smoothed_noise(draft, options_);
        const bool has_floor = co_await has_two_tiles(draft.work, floor);
        if (!has_floor) {
            co_return unsatisfiable("layout.density",
                                    "the caves have fewer than two floor tiles; raise density, "
                                    "wall_threshold or the size");
        }
        if (draft.stairs) {
            hollow_around(floor, draft.stairs->up);
            hollow_around(floor, draft.stairs->down);
        }
        co_await join_caves(draft, floor, options_.tunnels);
        co_return Result<void>{};
    }

    const Caves& options_;
};

}  // namespace

std::unique_ptr<LayoutAlgorithm> algorithm_of(const Caves& options) {
    return std::make_unique<CavesAlgorithm>(options);
}

}  // namespace undercroft::detail
