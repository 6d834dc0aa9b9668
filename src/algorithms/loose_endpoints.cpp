#include "algorithms/loose_endpoints.hpp"

#include "algorithms/flood.hpp"
#include "text/errors.hpp"

namespace undercroft::detail {
namespace {

/// Finds the next tile, in reading order, that no sweep has visited. There must be one.
struct NextOpenTile {
    const Flood* flood;
    int width;
    Point at{};

    [[nodiscard]] bool done() const { return flood->is_open(at); }
    int step() {
        if (++at.x == width) at = {0, at.y + 1};
        return cost::tile;
    }
};

}  // namespace

Task<Sweep> sweep_largest_part(Work& work, Flood& flood, int width, int open_tiles) {
    Sweep largest;
    NextOpenTile next{&flood, width};
    for (int unvisited = open_tiles; unvisited > largest.reached;) {
        next = co_await work.run(next);
        const Sweep part = co_await flood.sweep(work, next.at);
        unvisited -= part.reached;
        if (part.reached > largest.reached) largest = part;
        work.charge(cost::trial);
    }
    co_return largest;
}

Task<Result<void>> select_endpoints_in_largest_part(Draft& draft, Connectivity connectivity) {
    Work& work = draft.work;
    co_await draft.enter(Stage::verify_connectivity);
    Flood flood(draft.map.tiles());
    const int walkable = co_await flood.reopen(work);
    const Sweep largest = co_await sweep_largest_part(work, flood, draft.map.width, walkable);
    if (connectivity == Connectivity::promised && largest.reached != walkable) {
        co_return draft.defect("the map came out split");
    }

    co_await draft.enter(Stage::select_endpoints);
    if (largest.reached < 2) co_return Result<void>{};
    co_await flood.reopen(work);
    const Sweep back = co_await flood.sweep(work, largest.farthest);
    draft.map.entrance = largest.farthest;
    draft.map.exit = back.farthest;
    co_return Result<void>{};
}

}  // namespace undercroft::detail
