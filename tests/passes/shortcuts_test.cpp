#include "passes/levels.hpp"
#include "support/tidy.hpp"

namespace undercroft::test {
namespace {

/// Each connected set of tiles that only `after` has open, in reading order.
std::vector<std::vector<Point>> passages_dug(const Dungeon& before, const Dungeon& after) {
    std::vector<std::vector<Point>> passages;
    for (const Point tile : walkable_tiles(after)) {
        if (walkable(before, tile)) continue;
        const auto continued =
            std::find_if(passages.begin(), passages.end(), [tile](const auto& dug) {
                return dug.back() + Point{1, 0} == tile || dug.back() + Point{0, 1} == tile;
            });
        (continued == passages.end() ? passages.emplace_back() : *continued).push_back(tile);
    }
    return passages;
}

/// With every other passage open. -1 if it does not have exactly two ends.
int saving_of(const Dungeon& map, const std::vector<Point>& passage) {
    std::vector<Point> ends;
    for (const Point tile : passage) {
        for (const Point step : north_east_south_west) {
            const bool own = std::count(passage.begin(), passage.end(), tile + step) != 0;
            if (!own && walkable(map, tile + step)) ends.push_back(tile + step);
        }
    }
    if (ends.size() != 2) return -1;
    return steps_avoiding(map, ends[0], passage)[index_of(map, ends[1])] -
           static_cast<int>(passage.size()) - 1;
}

TEST(Shortcuts, EachSavesWhatWasAskedEvenWithAllTheOthersOpen) {
    int seen = 0;
    for_all(120, [&seen] {
        Recipe recipe = pick_level();
        const Seed seed = pick_seed();
        const Dungeon before = *generate(recipe, seed);
        const Shortcuts options{pick(0, 9), pick(1, 50)};
        recipe.passes = {options};
        const Dungeon after = *generate(recipe, seed);
        for (const Point tile : walkable_tiles(before))
            RC_ASSERT(*after.tile(tile) == *before.tile(tile));
        const auto passages = passages_dug(before, after);
        RC_ASSERT(std::ssize(passages) <= options.max_count);
        for (const auto& passage : passages)
            RC_ASSERT(saving_of(after, passage) >= options.min_saving);
        seen += static_cast<int>(passages.size());
    });
    EXPECT_GT(seen, 200);
}

TEST(Shortcuts, SaveExactlyTheLeastWhenAskedForAllThatFit) {
    const Recipe bare{21, 15, Maze{}};
    Recipe recipe = bare;
    recipe.passes = {Shortcuts{1000, 8}};
    int least = 1000;
    for (Seed seed = 0; seed < 10; ++seed) {
        const Dungeon map = *generate(recipe, seed);
        for (const auto& passage : passages_dug(*generate(bare, seed), map)) {
            least = std::min(least, saving_of(map, passage));
            EXPECT_EQ((passage[0].x + passage[0].y) % 2, 1) << "off the maze's lattice";
        }
    }
    EXPECT_EQ(least, 8);
}

TEST(Shortcuts, NearlyAlwaysFindTheirFourOnDefaultHalls) {
    std::size_t total = 0;
    for (Seed seed = 0; seed < 30; ++seed) {
        total += passages_dug(*generate(halls_with({}), seed),
                              *generate(halls_with({Shortcuts{}}), seed))
                     .size();
    }
    EXPECT_GE(total, 115U);
}

TEST(Shortcuts, KeepHallsTidyHoweverMany) {
    for_all(80, [] {
        const Halls halls = pick_halls();
        const Recipe recipe{pick(20, 70), pick(20, 50), halls, {Shortcuts{1000, pick(1, 6)}}};
        RC_ASSERT(untidy(*generate(recipe, pick_seed()), halls.corridor_width) == "");
    });
}

TEST(Shortcuts, NeverDigThroughADrawnRoom) {
    Prefab cell = drawn_cell();
    cell.count = 5;
    const Recipe bare{60, 40, Halls{.density = 0.9, .prefabs = {cell}}};
    Recipe recipe = bare;
    recipe.passes = {Shortcuts{1000, 1}};
    for (Seed seed = 0; seed < 20; ++seed) {
        const Dungeon map = *generate(recipe, seed);
        const auto passages = passages_dug(*generate(bare, seed), map);
        ASSERT_FALSE(passages.empty());
        for (const Room& room : map.rooms()) {
            if (room.name.empty()) continue;
            const Rect drawing{room.bounds.x - 1, room.bounds.y - 1, 5, 5};
            for (const auto& passage : passages) {
                for (const Point tile : passage) EXPECT_FALSE(drawing.contains(tile));
            }
        }
    }
}

TEST(Shortcuts, GiveUpOnAnImpossibleSavingInLinearWork) {
    Job job = *Job::begin({301, 301, Maze{}, {Shortcuts{1'000'000, 1'000'000}}}, 1);
    ASSERT_EQ(job.step(100 * 301 * 301), Status::ready);
    EXPECT_EQ(job.take()->checksum(), generate({301, 301, Maze{}}, 1)->checksum());
}

}  // namespace
}  // namespace undercroft::test
