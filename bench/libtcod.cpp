// What a libtcod user writes to get what `rooms` gives: a room in each leaf of a BSP tree,
// corridors from each to the next, and endpoints from two distance maps.

#include <libtcod/bsp.h>
#include <libtcod/fov.h>
#include <libtcod/mersenne.h>
#include <libtcod/path.h>

#include <algorithm>
#include <optional>

#include "measures.hpp"

namespace undercroft::bench {
namespace {

struct TcodDigger {
    TCOD_Map* map;
    TCOD_Random* random;
    std::optional<Point> last_center{};

    void dig(Point a, Point b) const {
        for (int y = std::min(a.y, b.y); y <= std::max(a.y, b.y); ++y) {
            for (int x = std::min(a.x, b.x); x <= std::max(a.x, b.x); ++x) {
                TCOD_map_set_properties(map, x, y, true, true);
            }
        }
    }

    void add_room(const TCOD_bsp_t& leaf) {
        const int w = TCOD_random_get_int(random, 3, leaf.w - 2);
        const int h = TCOD_random_get_int(random, 3, leaf.h - 2);
        const int x = leaf.x + TCOD_random_get_int(random, 1, leaf.w - w - 1);
        const int y = leaf.y + TCOD_random_get_int(random, 1, leaf.h - h - 1);
        dig({x, y}, {x + w - 1, y + h - 1});
        const Point center = Rect{x, y, w, h}.center();
        if (last_center) {
            const Point corner{center.x, last_center->y};
            dig(*last_center, corner);
            dig(corner, center);
        }
        last_center = center;
    }
};

Point farthest_from(TCOD_Dijkstra* distances, Point from, const Recipe& size) {
    TCOD_dijkstra_compute(distances, from.x, from.y);
    Point farthest = from;
    float longest = 0;
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const float distance = TCOD_dijkstra_get_distance(distances, x, y);
            if (distance > longest) {
                longest = distance;
                farthest = {x, y};
            }
        }
    }
    return farthest;
}

}  // namespace

void time_libtcod(benchmark::State& state, const Recipe& recipe) {
    constexpr int min_plot = 8;  // As `rooms` has by default.
    const auto visit = [](TCOD_bsp_t* node, void* digger) {
        if (TCOD_bsp_is_leaf(node)) static_cast<TcodDigger*>(digger)->add_room(*node);
        return true;
    };
    std::uint32_t seed = 0;
    while (state.KeepRunning()) {
        TcodDigger digger{TCOD_map_new(recipe.width, recipe.height),
                          TCOD_random_new_from_seed(TCOD_RNG_MT, seed++)};
        TCOD_bsp_t* tree = TCOD_bsp_new_with_size(0, 0, recipe.width, recipe.height);
        TCOD_bsp_split_recursive(tree, digger.random, 64, min_plot, min_plot, 1.5F, 1.5F);
        TCOD_bsp_traverse_in_order(tree, visit, &digger);
        TCOD_Dijkstra* distances = TCOD_dijkstra_new(digger.map, 0);
        const Point entrance = farthest_from(distances, *digger.last_center, recipe);
        benchmark::DoNotOptimize(farthest_from(distances, entrance, recipe));
        TCOD_dijkstra_delete(distances);
        TCOD_bsp_delete(tree);
        TCOD_random_delete(digger.random);
        TCOD_map_delete(digger.map);
    }
}

}  // namespace undercroft::bench
