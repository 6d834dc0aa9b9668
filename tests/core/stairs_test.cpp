#include <set>

#include "support/oracle.hpp"
#include "support/recipes.hpp"

namespace undercroft::test {
namespace {

TEST(Stairs, LineUpWhateverTheLayoutsOfTheTwoFloors) {
    for_all(300, [] {
        const int width = pick(15, 70);
        const int height = pick(15, 70);
        const Seed seed = pick_seed();
        const int depth = pick(0, pick(0, 1) == 0 ? 9 : 999'999'999);
        const auto floor_at = [&](int level) {
            const std::vector<Layout> layouts{Rooms{}, Caves{.density = 0.6}, Maze{}, Halls{}};
            return *generate({width, height, layouts[pick(0, 3)], {}, level}, seed);
        };
        const Dungeon upper = floor_at(depth);
        const Dungeon lower = floor_at(depth + 1);
        RC_ASSERT(broken_promise(upper) == "" && broken_promise(lower) == "");
        RC_ASSERT(upper.exit() == lower.entrance());
        const Point gap = upper.exit().value() - upper.entrance().value();
        RC_ASSERT(std::abs(gap.x) + std::abs(gap.y) >= (width + height) / 4);
    });
}

TEST(Stairs, FitTheSmallestMaps) {
    for_all(300, [] {
        const Layout layout = pick(0, 1) == 0 ? Layout{Rooms{}} : Layout{Maze{}};
        const Recipe recipe{pick(7, 10), pick(7, 10), layout, {}, pick(0, 5)};
        RC_ASSERT(broken_promise(*generate(recipe, pick_seed())) == "");
    });
}

TEST(Stairs, EachDepthIsADifferentMap) {
    std::set<std::vector<Tile>> seen;
    for (int depth = 0; depth < 20; ++depth) {
        const Dungeon map = *generate({.layout = Maze{}, .depth = depth}, 1);
        seen.emplace(map.tiles().begin(), map.tiles().end());
    }
    EXPECT_EQ(seen.size(), 20U);
}

}  // namespace
}  // namespace undercroft::test
