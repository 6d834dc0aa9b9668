#include "passes/levels.hpp"
#include "soak/judge.hpp"

namespace undercroft::test {
namespace {

int bends_in(const Dungeon& map) {
    int bends = 0;
    for (const Point tile : walkable_tiles(map)) {
        const bool turns = walkable(map, tile + Point{1, 0}) != walkable(map, tile - Point{1, 0});
        bends += *map.room_at(tile) == no_room && open_sides(map, tile) == 2 && turns ? 1 : 0;
    }
    return bends;
}

TEST(Winding, KeepsEveryPromiseAndEveryLoop) {
    for_all(40, [] {
        Recipe recipe = pick_level();
        if (std::holds_alternative<Maze>(recipe.layout)) recipe.layout = Halls{.density = 0};
        const Seed seed = pick_seed();
        recipe.passes = {Winding{0}};
        const Dungeon straight = *generate(recipe, seed);
        recipe.passes = {Winding{1}};
        const Dungeon wound = *generate(recipe, seed);
        RC_ASSERT(map_fault(wound, recipe) == "");
        RC_ASSERT(measure(wound).loops == measure(straight).loops);
        RC_ASSERT(measure(wound).dead_ends == measure(straight).dead_ends);
        RC_ASSERT(wound.room_grid() == straight.room_grid());
    });
}

TEST(Winding, BendsLongCorridorsButNotAMaze) {
    const Halls sparse{.density = 0};
    EXPECT_GT(bends_in(*generate({.layout = sparse, .passes = {Winding{}}}, 1)),
              3 * bends_in(*generate({.layout = sparse}, 1)));
    expect_refusal({.layout = Maze{}, .passes = {Winding{}}}, "passes.0.kind", "maze");
}

}  // namespace
}  // namespace undercroft::test
