#include "support/oracle.hpp"
#include "support/property.hpp"

namespace undercroft::test {
namespace {

Recipe pick_bare_recipe() {
    Recipe recipe{.width = pick(7, 70), .height = pick(7, 70)};
    const int kind = pick(0, 2);
    if (kind == 0) {
        const int largest = std::min(recipe.width, recipe.height) - 2;
        recipe.layout = Rooms{.density = pick(0, 10) / 10.0,
                              .min_room_size = pick(2, pick(2, largest)),
                              .loops = pick(0, 1) == 1};
    } else if (kind == 1) {
        recipe.layout = Caves{.density = pick(30, 100) / 100.0,
                              .tunnels = static_cast<Tunnels>(pick(0, 1)),
                              .smoothing = pick(0, 5),
                              .wall_threshold = pick(4, 7)};
    } else {
        recipe.layout = Maze{.loops = pick(0, 1) == 1};
    }
    return recipe;
}

TEST(Layouts, AreConnectedBorderedAndEndWhereTwoSweepsDo) {
    for_all(900, [] {
        const Recipe recipe = pick_bare_recipe();
        const Result<Dungeon> map = generate(recipe, pick_seed());
        if (!map) {
            RC_ASSERT(map.error().path == "layout.density");
            RC_DISCARD("sparse caves may fail");
        }
        RC_ASSERT(map->width() == recipe.width && map->height() == recipe.height);
        RC_ASSERT(broken_promise(*map) == "");
        const Point entrance = plain_flood(*map, walkable_tiles(*map).front()).farthest;
        RC_ASSERT(map->entrance() == entrance);
        RC_ASSERT(map->exit() == plain_flood(*map, entrance).farthest);
    });
}

}  // namespace
}  // namespace undercroft::test
