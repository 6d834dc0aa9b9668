#include "support/oracle.hpp"
#include "support/recipes.hpp"

namespace undercroft::test {
namespace {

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
