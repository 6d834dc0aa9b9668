// `classic-rooms`: rooms in the leaves of a BSP tree, with an L corridor across each cut.
// `classic` adds the cheapest way from each room to the next in a shuffled order, and doors.

#include "algorithms/bsp.hpp"
#include "algorithms/carve.hpp"
#include "algorithms/doorways.hpp"
#include "algorithms/loose_endpoints.hpp"
#include "algorithms/path_finder.hpp"
#include "layouts/classic/playable.hpp"
#include "layouts/layout.hpp"
#include "text/errors.hpp"
#include "undercroft/classic.hpp"
#include "undercroft/toolbox.hpp"

namespace undercroft::detail {
namespace classic {
namespace {

Task<> carve_bsp_rooms(Draft& draft, PythonRandom& random, BspOptions options, bool connect_all) {
    Work& work = draft.work;
    const Tiles tiles = draft.map.tiles();
    co_await work.fill(draft.map.cells.span(), Tile::wall);

    co_await draft.enter(Stage::split_rooms);
    const BspTree tree = co_await grow_bsp_tree(work, random, tiles.bounds(), options);

    co_await draft.enter(Stage::carve_rooms);
    draft.map.rooms.reserve((tree.size() + 1) / 2);
    for (const BspNode& node : tree) {
        co_await work.spend(node.room ? cost::record : cost::tile);
        if (!node.room) continue;
        Room& room = draft.map.rooms.emplace_back();
        room.bounds = *node.room;
        room.center = room.bounds.center();
        co_await stamp(work, tiles, room.bounds, Tile::floor);
    }

    co_await draft.enter(Stage::join_rooms);
    if (connect_all) co_await join_bsp_halves(work, tree, tiles);
}

/// Digs the cheapest way from each room to the next in a shuffled order. Gives the number of doors.
Task<int> dig_shuffled_tour(Draft& draft, PythonRandom& random, int wall_cost) {
    Work& work = draft.work;
    const Tiles tiles = draft.map.tiles();
    BitPlane in_rooms = co_await clear_plane(work, tiles.width, tiles.height);
    std::vector<Point> stops;
    stops.reserve(draft.map.rooms.size());
    for (const Room& room : draft.map.rooms) {
        stops.push_back(room.center);
        co_await mark_area(work, in_rooms, room.bounds);
    }
    co_await random.shuffle(work, std::span(stops));

    PathFinder finder(tiles, wall_cost);
    co_await finder.load(work);
    int doors = 0;
    const auto dig = [tiles, &in_rooms, &finder, &doors](Point tile) {
        if (is_walkable(tiles[tile])) return cost::entry;
        tiles[tile] = dug_tile(in_rooms, tile);
        if (tiles[tile] == Tile::door) ++doors;
        finder.open(tile);
        return cost::neighbours;
    };
    for (std::size_t i = 1; i < stops.size(); ++i) {
        // Walls are passable, so there is always a path.
        co_await finder.find(work, stops[i - 1], stops[i]);
        co_await finder.retrace(work, dig);
    }
    co_return doors;
}

Task<> list_doors(Work& work, Map& map, int count) {
    map.doors.reserve(static_cast<std::size_t>(count));
    const ConstTiles tiles = map.tiles();
    co_await work.scan_tiles(tiles.bounds(), [tiles, &map](Point tile) {
        if (tiles[tile] == Tile::door) map.doors.emplace_back().position = tile;
    });
}

Task<Result<void>> finish_rooms(Draft& draft, Connectivity connectivity) {
    const Result<void> verified = co_await select_endpoints_in_largest_part(draft, connectivity);
    co_return verified ? check_fit_for_passes(draft) : verified;
}

class ClassicRoomsAlgorithm final : public LayoutAlgorithm {
public:
    explicit ClassicRoomsAlgorithm(const ClassicRooms& options) : options_(options) {}

    Result<void> check(const Recipe& recipe) override {
        if (options_.connect_all || recipe.passes.empty()) return refuse_depth(recipe);
        return bad_input("layout.connect_all",
                         "passes need a map in one piece; turn it on, or leave the passes out");
    }

    void declare(Traits& traits) const override {
        traits.has_rooms = true;
        traits.connected = false;
    }

    Task<Result<void>> carve(Draft& draft) override {
        PythonRandom random(draft.effective_seed);
        co_await draft.work.spend(PythonRandom::seeding_cost);
        co_await carve_bsp_rooms(draft, random, bsp_options_of(options_), options_.connect_all);
        co_return Result<void>{};
    }

    Task<Result<void>> finish(Draft& draft) override {
        return finish_rooms(
            draft, options_.connect_all ? Connectivity::promised : Connectivity::may_be_split);
    }

private:
    const ClassicRooms& options_;
};

class ClassicAlgorithm final : public LayoutAlgorithm {
public:
    explicit ClassicAlgorithm(const Classic& options) : options_(options) {}

    Result<void> check(const Recipe& recipe) override {
        const int tiles = recipe.width * recipe.height;
        if (tiles <= Classic::max_tiles) return refuse_depth(recipe);
        return bad_input(recipe.width >= recipe.height ? "width" : "height",
                         size_text(recipe.width, recipe.height) + " is " + std::to_string(tiles) +
                             " tiles, and the limit of classic is " +
                             std::to_string(Classic::max_tiles) +
                             ", as its time grows with the square of the area; make the map "
                             "smaller, or choose another layout");
    }

    void declare(Traits& traits) const override {
        traits.has_rooms = true;
        traits.connected = false;
    }

    Task<Result<void>> carve(Draft& draft) override {
        // The Python shuffles with a second generator of the same seed.
        PythonRandom random(draft.effective_seed);
        PythonRandom shuffler = random;
        co_await draft.work.spend(PythonRandom::seeding_cost);
        co_await carve_bsp_rooms(draft, random, bsp_options_of(options_), options_.connect_all);

        co_await draft.enter(Stage::add_loops);
        const int doors = co_await dig_shuffled_tour(draft, shuffler, options_.wall_cost);
        co_await list_doors(draft.work, draft.map, doors);
        co_return Result<void>{};
    }

    Task<Result<void>> finish(Draft& draft) override {
        return finish_rooms(draft, Connectivity::promised);
    }

private:
    const Classic& options_;
};

}  // namespace
}  // namespace classic

std::unique_ptr<LayoutAlgorithm> algorithm_of(const ClassicRooms& options) {
    return std::make_unique<classic::ClassicRoomsAlgorithm>(options);
}

std::unique_ptr<LayoutAlgorithm> algorithm_of(const Classic& options) {
    return std::make_unique<classic::ClassicAlgorithm>(options);
}

}  // namespace undercroft::detail

undercroft::Result<undercroft::BspTree> undercroft::bsp_tree(const Dungeon& dungeon) {
    const std::optional<Origin>& origin = dungeon.origin();
    const auto options = origin ? detail::bsp_options_in(origin->recipe.layout) : std::nullopt;
    if (!options) {
        return detail::bad_input("", "only a classic or classic-rooms map has a BSP tree");
    }
    return partition(dungeon.width(), dungeon.height(), origin->effective_seed, *options);
}
