// What the classic layouts refuse, and what they say about a map that cannot be played.

#include <gmock/gmock.h>

#include "support/oracle.hpp"
#include "undercroft/classic.hpp"

namespace undercroft::test {
namespace {

using testing::HasSubstr;

std::string refused_option(const Recipe& recipe) {
    const Result<void> valid = validate(recipe);
    return valid ? "nothing" : valid.error().path;
}

std::string advice_for(const Layout& layout) {
    return split_advice(*generate({.layout = layout}, 5)).value_or("none");
}

TEST(ClassicLimits, OptionsOutOfRangeAreRefusedByName) {
    const std::vector<std::pair<Layout, std::string>> cases{
        {Classic{.min_leaf = 3}, "min_leaf"},
        {Classic{.min_room = 1}, "min_room"},
        {Classic{.margin = -1}, "margin"},
        {Classic{.wall_cost = 0}, "wall_cost"},
        {Classic{.wall_cost = 1001}, "wall_cost"},
        {ClassicRooms{.min_leaf = 3}, "min_leaf"},
        {ClassicCave{.fill = 1.01}, "fill"},
        {ClassicCave{.fill = std::numeric_limits<double>::quiet_NaN()}, "fill"},
        {ClassicCave{.iters = -1}, "iters"},
        {ClassicCave{.iters = 1001}, "iters"},
        {ClassicCave{.wall_threshold = 9}, "wall_threshold"},
    };
    for (const auto& [layout, name] : cases) {
        EXPECT_EQ(refused_option({.layout = layout}), "layout." + name);
    }
}

TEST(ClassicLimits, SizesAndDepth) {
    for (const Layout& layout : std::vector<Layout>{Classic{}, ClassicRooms{}, ClassicCave{}}) {
        EXPECT_EQ(refused_option({.width = 8, .height = 8, .layout = layout}), "nothing");
        EXPECT_EQ(refused_option({.width = 7, .layout = layout}), "width");
        EXPECT_EQ(refused_option({.height = 7, .layout = layout}), "height");
        EXPECT_EQ(refused_option({.layout = layout, .depth = 0}), "depth");
    }
    EXPECT_EQ(refused_option({.width = 1024, .height = 1024, .layout = Classic{}}), "nothing");
    EXPECT_EQ(refused_option({.width = 1024, .height = 1025, .layout = Classic{}}), "height");
    EXPECT_EQ(refused_option({.width = 8192, .height = 8192, .layout = ClassicCave{}}), "nothing");
}

TEST(ClassicAdvice, NamesTheOptionToChange) {
    EXPECT_THAT(advice_for(ClassicCave{.fill = 1}), HasSubstr("lower fill"));
    EXPECT_THAT(advice_for(ClassicCave{.wall_threshold = 0}), HasSubstr("raise wall_threshold"));
    EXPECT_THAT(advice_for(Classic{.min_room = 30}), HasSubstr("raise min_leaf"));
    EXPECT_THAT(advice_for(ClassicRooms{.margin = 30}), HasSubstr("raise the size"));
    EXPECT_THAT(advice_for(ClassicRooms{.connect_all = false}), HasSubstr("connect_all"));
    EXPECT_EQ(advice_for(Classic{.connect_all = false}), "none");
    EXPECT_EQ(advice_for(Rooms{}), "none");
}

TEST(ClassicTree, OtherLayoutsHaveNone) {
    EXPECT_FALSE(bsp_tree(*generate({.layout = ClassicCave{}}, 1)));
    EXPECT_FALSE(bsp_tree(*generate({.layout = Rooms{}}, 1)));
}

TEST(ClassicPasses, NeedOneConnectedFloor) {
    EXPECT_EQ(refused_option({.layout = ClassicRooms{.connect_all = false}, .passes = {Doors{}}}),
              "layout.connect_all");
}

/// Thin noise has winding passages, and thick noise open ground with many equally far tiles.
TEST(ClassicCaves, EndpointsMatchAPlainFloodAcrossWordBoundaries) {
    for (int seed = 0; seed < 400; ++seed) {
        const ClassicCave cave{.fill = seed % 10 * 0.06, .iters = seed % 3};
        const int width = std::array{8, 63, 64, 65, 128, 129, 200}[seed % 7];
        const Dungeon map =
            *generate({.width = width, .height = 8 + seed % 13, .layout = cave}, seed);
        const Point entrance = plain_flood(map, walkable_tiles(map).at(0)).farthest;
        ASSERT_EQ(map.entrance(), entrance) << sketch(map);
        ASSERT_EQ(map.exit(), plain_flood(map, entrance).farthest) << sketch(map);
    }
}

}  // namespace
}  // namespace undercroft::test
