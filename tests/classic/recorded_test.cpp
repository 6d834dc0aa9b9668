// The layouts against what the Python generator made.

#include <gtest/gtest.h>

#include "classic/digests.hpp"
#include "support/oracle.hpp"
#include "undercroft/classic.hpp"

namespace undercroft::test {
namespace {

struct MadeCase : RecordedCase {
    Dungeon dungeon;
};

const std::vector<MadeCase>& made_cases() {
    static const std::vector<MadeCase> cases = [] {
        std::vector<MadeCase> made;
        for (const RecordedCase& next : recorded_cases()) {
            made.push_back({next, *generate(next.recipe, next.seed)});
        }
        return made;
    }();
    return cases;
}

/// Every `stride`th case, for checks that are slow in the plain way.
std::vector<MadeCase> sampled_cases(std::size_t stride) {
    std::vector<MadeCase> sample;
    for (std::size_t i = 0; i < made_cases().size(); i += stride) sample.push_back(made_cases()[i]);
    return sample;
}

TEST(Recorded, TilesAndRoomsAreThePythons) {
    ASSERT_GE(made_cases().size(), 1000U);
    for (const MadeCase& made : made_cases()) {
        EXPECT_EQ(digest_of(made.dungeon), made.map) << made.line;
    }
}

TEST(Recorded, TreesAndComponentListsAreThePythons) {
    for (const MadeCase& made : made_cases()) {
        const std::uint32_t digest = std::holds_alternative<ClassicCave>(made.recipe.layout)
                                         ? digest_of(*connected_components(grid_of(made.dungeon)))
                                         : digest_of(*bsp_tree(made.dungeon));
        EXPECT_EQ(digest, made.tree_or_parts) << made.line;
    }
}

TEST(Recorded, EndpointsAreTwoSweepsApartInTheLargestPart) {
    for (const MadeCase& made : sampled_cases(3)) {
        const Dungeon& map = made.dungeon;
        const std::vector<std::vector<Point>> parts = *connected_components(grid_of(map));
        const auto largest = std::ranges::max_element(parts, {}, &std::vector<Point>::size);
        const bool playable = largest != parts.end() && largest->size() >= 2;
        ASSERT_EQ(split_advice(map).has_value(), !playable || parts.size() > 1) << made.line;
        ASSERT_EQ(map.entrance().has_value(), playable) << made.line;
        ASSERT_EQ(map.exit().has_value(), playable) << made.line;
        if (!playable) continue;
        const Point entrance = plain_flood(map, largest->front()).farthest;
        EXPECT_EQ(map.entrance(), entrance) << made.line;
        EXPECT_EQ(map.exit(), plain_flood(map, entrance).farthest) << made.line;
    }
}

TEST(Recorded, EveryDoorTileIsListedInReadingOrder) {
    for (const MadeCase& made : sampled_cases(7)) {
        std::vector<Door> doors;
        for (const Point p : walkable_tiles(made.dungeon)) {
            if (*made.dungeon.tile(p) == Tile::door) doors.push_back({.position = p});
        }
        EXPECT_TRUE(std::ranges::equal(made.dungeon.doors(), doors)) << made.line;
    }
}

TEST(Recorded, AnyBudgetGivesTheSameMapForTheSameWork) {
    for (const MadeCase& made : sampled_cases(31)) {
        Job whole = *Job::begin(made.recipe, made.seed);
        whole.step(Job::unlimited);
        for (const std::int64_t budget : {1, 7, 1024}) {
            Job job = *Job::begin(made.recipe, made.seed);
            std::int64_t steps = 1;
            while (job.step(budget) == Status::pending) ++steps;
            EXPECT_EQ(job.work_done(), whole.work_done()) << made.line;
            EXPECT_GE(steps * budget, job.work_done()) << made.line;
            EXPECT_TRUE(job.take() == made.dungeon) << made.line;
        }
    }
}

TEST(Recorded, TheToolboxComposesTheSameRooms) {
    for (const MadeCase& made : made_cases()) {
        const auto* options = std::get_if<ClassicRooms>(&made.recipe.layout);
        if (options == nullptr) continue;
        std::vector<Tile> tiles(made.dungeon.tiles().size(), Tile::wall);
        const Grid grid{tiles, made.recipe.width, made.recipe.height};
        const BspTree tree = *partition(grid.width, grid.height, made.seed,
                                        {options->min_leaf, options->min_room, options->margin});
        ASSERT_TRUE(!options->connect_all || carve_tree_corridors(grid, tree));
        for (const BspNode& node : tree) ASSERT_TRUE(!node.room || stamp_room(grid, *node.room));
        EXPECT_TRUE(std::ranges::equal(tiles, made.dungeon.tiles())) << made.line;
    }
}

}  // namespace
}  // namespace undercroft::test
