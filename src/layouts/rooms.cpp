// `rooms`: cuts the map into plots, puts a room in each, and joins each room to the next.

#include <vector>

#include "algorithms/carve.hpp"
#include "layouts/layout.hpp"
#include "text/errors.hpp"

namespace undercroft::detail {
namespace {

/// Cuts the map into plots, depth first. Of two halves, the one nearer the last plot comes first,
/// which keeps the chain's corridors short.
Task<std::vector<Rect>> split_into_plots(Work& work, Random& random, Rect map, int min_plot) {
    std::vector<Rect> plots;
    plots.reserve(static_cast<std::size_t>(std::max(1, map.w / min_plot)) *
                  static_cast<std::size_t>(std::max(1, map.h / min_plot)));
    std::vector<Rect> regions;
    regions.reserve(32);
    regions.push_back(map);
    const auto split_next = [&, min_plot] {
        const Rect region = regions.back();
        regions.pop_back();
        if (std::max(region.w, region.h) < 2 * min_plot) {
            plots.push_back(region);
            return;
        }
        const bool across = region.w >= region.h;
        const int cut = random.between(min_plot, (across ? region.w : region.h) - min_plot);
        const Rect low{region.x, region.y, across ? cut : region.w, across ? region.h : cut};
        const Rect high = across ? Rect{region.x + cut, region.y, region.w - cut, region.h}
                                 : Rect{region.x, region.y + cut, region.w, region.h - cut};
        const Point last = plots.empty() ? Point{} : plots.back().center();
        const bool low_first = across ? last.x < high.x : last.y < high.y;
        regions.push_back(low_first ? high : low);
        regions.push_back(low_first ? low : high);
    };
    co_await work.repeat_while([&regions] { return !regions.empty(); }, cost::neighbours,
                               split_next);
    co_return plots;
}

/// Varies most at middling densities, so that 0 always gives `least` and 1 always `most`.
int room_side(Random& random, Share density, int least, int most) {
    const int extra = density.of(most - least);
    const int spread = std::min(extra, most - least - extra);
    return least + random.between(extra - spread, extra + spread);
}

/// The room leaves a wall inside each edge of its plot.
Rect fit_room(Random& random, Rect plot, Share density, int min_side) {
    const Rect space = inflated(plot, -1);
    const int w = room_side(random, density, min_side, space.w);
    const int h = room_side(random, density, min_side, space.h);
    const int x = random.between(space.x, space.right() - w);
    const int y = random.between(space.y, space.bottom() - h);
    return {x, y, w, h};
}

/// Slides the room as near to covering the stair as its plot allows.
Rect slid_towards(Rect room, Rect plot, Point stair) {
    room.x = std::clamp(std::clamp(room.x, stair.x - room.w + 1, stair.x), plot.x + 1,
                        plot.right() - 1 - room.w);
    room.y = std::clamp(std::clamp(room.y, stair.y - room.h + 1, stair.y), plot.y + 1,
                        plot.bottom() - 1 - room.h);
    return room;
}

Task<> carve_plots(Draft& draft, Random& random, const std::vector<Rect>& plots,
                   const Rooms& options) {
    const Tiles tiles = draft.map.tiles();
    const Share density(options.density);
    std::vector<Point> stairs;
    if (draft.stairs) stairs = {draft.stairs->up, draft.stairs->down};
    draft.map.rooms.reserve(plots.size());
    for (const Rect plot : plots) {
        Rect bounds = fit_room(random, plot, density, options.min_room_size);
        for (const Point stair : stairs) {
            if (plot.contains(stair)) bounds = slid_towards(bounds, plot, stair);
        }
        Room& room = draft.map.rooms.emplace_back();
        room.bounds = bounds;
        room.center = bounds.center();
        draft.work.charge(cost::record);
        co_await stamp(draft.work, tiles, bounds, Tile::floor);
        for (const Point stair : stairs) {
            if (plot.contains(stair))
                co_await carve_corridor(draft.work, tiles, stair, room.center);
        }
    }
}

/// Joins a share of the rooms to the room `gap` further along.
Task<> join_centers(Draft& draft, Random& random, std::size_t gap, Share share) {
    const std::vector<Room>& rooms = draft.map.rooms;
    for (std::size_t i = gap; i < rooms.size(); ++i) {
        co_await draft.work.spend(cost::entry);
        if (!random.chance(share)) continue;
        Point from = rooms[i - gap].center;
        Point to = rooms[i].center;
        if (random.below(2) == 0) std::swap(from, to);
        co_await carve_corridor(draft.work, draft.map.tiles(), from, to);
    }
}

class RoomsAlgorithm final : public LayoutAlgorithm {
public:
    explicit RoomsAlgorithm(const Rooms& options) : options_(options) {}

    Result<void> check(const Recipe& recipe) override {
        return check_range("layout.min_room_size", options_.min_room_size, 2,
                           std::min(recipe.width, recipe.height) - 2);
    }

    void declare(Traits& traits) const override { traits.has_rooms = true; }

    Task<Result<void>> carve(Draft& draft) override {
        Random random = draft.streams.branch(Rooms::kind.name);
        co_await draft.work.fill(draft.map.cells.span(), Tile::wall);

        co_await draft.enter(Stage::split_rooms);
        // The smallest room, its two walls, and slack for `density` to work with.
        const int min_plot = options_.min_room_size * 3 / 2 + 4;
        const std::vector<Rect> plots =
            co_await split_into_plots(draft.work, random, draft.map.tiles().bounds(), min_plot);

        co_await draft.enter(Stage::carve_rooms);
        co_await carve_plots(draft, random, plots, options_);

        co_await draft.enter(Stage::join_rooms);
        co_await join_centers(draft, random, 1, Share(1));
        if (options_.loops) {
            co_await draft.enter(Stage::add_loops);
            co_await join_centers(draft, random, 2, Share(0.5));
        }
        co_return Result<void>{};
    }

private:
    const Rooms& options_;
};

}  // namespace

std::unique_ptr<LayoutAlgorithm> algorithm_of(const Rooms& options) {
    return std::make_unique<RoomsAlgorithm>(options);
}

}  // namespace undercroft::detail
