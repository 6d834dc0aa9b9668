#include "dressing/judge.hpp"
#include "dressing/samples.hpp"
#include "passes/levels.hpp"
#include "pipeline/diagnostics.hpp"
#include "support/tidy.hpp"
#include "undercroft/check.hpp"
#include "undercroft/io/recipes.hpp"

namespace undercroft::test {
namespace {

Landform lava_river(double share) {
    return {.name = "lava",
            .shape = LandformShape::river,
            .share = share,
            .blocks = true,
            .bridges = true};
}

Recipe with_terrain(Layout layout, std::vector<Landform> table) {
    return {.layout = std::move(layout), .passes = {TerrainPass{std::move(table)}}};
}

/// Nothing if a few attempts make no map: a hopeless recipe would get a thousand.
std::optional<Dungeon> within_few_attempts(const Recipe& recipe, Seed seed) {
    Result<Job> job = Job::begin(recipe, seed);
    while (job && job->status() == Status::pending && job->attempt() <= 2) job->step(4096);
    return job ? job->take() : std::nullopt;
}

TEST(Terrain, KeepsItsPromisesOnEveryLayout) {
    int made = 0;
    for_all(60, [&made] {
        Recipe recipe = pick_level();
        recipe.passes = {random_terrain(pick)};
        Halls* halls = std::get_if<Halls>(&recipe.layout);
        if (halls != nullptr && pick(0, 1) == 1) halls->prefabs = {drawn_cell()};
        const std::optional<Dungeon> map = within_few_attempts(recipe, pick_seed());
        if (!map) return;
        ++made;
        RC_ASSERT(dressing_fault(*map, recipe) == "");
        if (halls != nullptr) RC_ASSERT(untidy(*map, halls->corridor_width) == "");
    });
    EXPECT_GE(made, 35);
}

TEST(Terrain, ARiverIsOneBodyThatRunsAcrossRoomsAndThroughWalls) {
    for (Seed seed = 0; seed < 8; ++seed) {
        // The larger share needs tributaries.
        const Recipe recipe = with_terrain(Halls{}, {lava_river(seed < 6 ? 0.08 : 0.35)});
        const Dungeon map = *generate(recipe, seed);
        const Ground ground{map};
        const Dungeon bare = with_first_passes(map, 0).value();
        std::set<int> rooms;
        const int in_rock = ground.count([&](Point p) {
            if (ground.is(p, "lava")) rooms.insert(ground.room(p));
            return ground.is(p, "lava") && *bare.tile(p) == Tile::wall;
        });
        EXPECT_GE(in_rock, 10);
        EXPECT_GE(rooms.size(), 3U);
        EXPECT_EQ(ground.count_pieces([&](Point p) { return ground.terrain(p) != nullptr; }), 1);
        EXPECT_GT(ground.count([&](Point p) { return ground.is(p, bridge_terrain); }), 0);
        EXPECT_EQ(dressing_fault(map, recipe), "");
    }
}

TEST(Terrain, AWadeableRiverDigsThroughCavesButNotThroughHalls) {
    const Landform stream{.name = "water", .shape = LandformShape::river, .share = 0.1};
    for (const bool caves : {true, false}) {
        const Layout layout = caves ? Layout{Caves{}} : Layout{Halls{}};
        const Dungeon map = *generate(with_terrain(layout, {stream}), 1);
        const Dungeon bare = with_first_passes(map, 0).value();
        EXPECT_EQ(walkable_tiles(map).size() > walkable_tiles(bare).size(), caves);
        EXPECT_EQ(broken_promise(map), "");
    }
}

TEST(Terrain, ARimLeavesNoBareFloorOnTheShore) {
    const Landform lake{
        .name = "lake", .share = 0.15, .blocks = true, .rim = "shallows", .rim_cost = 3};
    const Dungeon map = *generate(with_terrain(Caves{}, {lake}), 2);
    const Ground ground{map};
    int shore = 0;
    for (const Point p : walkable_tiles(map)) {
        for (const Point step : north_east_south_west) {
            if (!ground.is(p + step, "lake")) continue;
            ++shore;
            ASSERT_TRUE(ground.is(p, "shallows"));
            EXPECT_EQ(*ground.terrain(p), (Terrain{.name = "shallows", .cost = 3}));
        }
    }
    EXPECT_GT(shore, 30);
}

TEST(Terrain, WithNeedsItGuardsAPlaceAndLocksLeaveItsKeyInReach) {
    for (Seed seed = 0; seed < 6; ++seed) {
        Landform row = lava_river(0.06);
        row.shape = static_cast<LandformShape>(seed % 3);
        row.needs = "boots";
        Recipe recipe = with_terrain(Halls{}, {row});
        recipe.passes.insert(recipe.passes.end(), {Shortcuts{}, Doors{}, Locks{}, Furnish{}});
        const Dungeon map = *generate(recipe, seed);
        EXPECT_EQ(dressing_fault(map, recipe), "");
        EXPECT_EQ(markers_of(map, key_kind).size(), 3U);
        EXPECT_EQ(broken_promise(map), "");
        EXPECT_TRUE(check(map).passed());
    }
}

TEST(Terrain, ALaterRiverDigsNoWayIntoAGuardedPlace) {
    const Landform moat{.name = "moat", .share = 0.05, .blocks = true, .needs = "raft"};
    const Landform stream{.name = "water", .shape = LandformShape::river, .share = 0.3};
    const Recipe recipe{48, 32, Caves{}, {TerrainPass{{moat, stream}}}};
    for (Seed seed = 0; seed < 40; ++seed)
        EXPECT_EQ(dressing_fault(*generate(recipe, seed), recipe), "") << seed;
}

TEST(Terrain, NoSecretDoorHidesAKeyBeyondItsOwnTerrain) {
    const Landform row{.name = "lava", .share = 0.04, .blocks = true, .needs = "boots"};
    Recipe recipe{.width = 31, .height = 31, .layout = Maze{.loops = true}};
    recipe.passes = {TerrainPass{{row}}, Doors{.share = 0.3, .secret = 1}};
    for (Seed seed = 0; seed < 10; ++seed) {
        Job job = *Job::begin(recipe, seed);
        job.step(Job::unlimited);
        EXPECT_EQ(detail::Diagnostics::of(job).defects, 0) << seed;
        EXPECT_TRUE(job.take()) << seed;
    }
}

TEST(Terrain, LeavesWideDoorwaysAndTheLayoutsOwnLocksAlone) {
    Halls halls{.corridor_width = 2};
    halls.door_width = 2;
    halls.prefabs = {{.name = "vault",
                      .rows = {"##++###", "#..k..#", "#~~...#", "###L###", "#..$..#", "#######"},
                      .legend = {{"k", "key", "brass"},
                                 {"$", "treasure"},
                                 {.symbol = "L", .key = "brass"},
                                 {.symbol = "~", .terrain = {"acid", true}}}}};
    for (Seed seed = 0; seed < 5; ++seed) {
        Recipe recipe = with_terrain(halls, {lava_river(0.2), {.name = "water", .share = 0.1}});
        recipe.passes.insert(recipe.passes.end(), {Doors{.share = 1}, Furnish{}});
        const Dungeon map = *generate(recipe, seed);
        EXPECT_EQ(dressing_fault(map, recipe), "");
        EXPECT_EQ(untidy(map, 2, 2), "");
        EXPECT_TRUE(check(map).passed());
    }
}

TEST(Terrain, TheBuiltInTableSuitsEveryLayout) {
    for (const Layout& layout : std::vector<Layout>{Halls{}, Rooms{}, Caves{}, Maze{}, Classic{}}) {
        const Recipe recipe{.layout = layout, .passes = {TerrainPass{}}};
        const Result<Dungeon> map = generate(recipe, 5);
        ASSERT_TRUE(map) << map.error().message;
        EXPECT_EQ(map->terrains().size(), 2U);
        EXPECT_EQ(dressing_fault(*map, recipe), "");
    }
}

TEST(Terrain, AShareThatCannotBeMetSaysWhy) {
    Recipe recipe = with_terrain(Maze{}, {{.name = "moss", .share = 0}, {.name = "water"}});
    recipe.width = recipe.height = 7;
    const Error error = generate(recipe, 1).error();
    EXPECT_EQ(error.code, ErrorCode::unsatisfiable);
    EXPECT_EQ(error.path, "passes.0.table.1.share");
    EXPECT_THAT(error.message, testing::HasSubstr("a body has ten"));
}

TEST(Terrain, RefusesARowThatMakesNoSense) {
    const auto refuses = [](Landform row, const std::string& option, const std::string& words) {
        expect_refusal(with_terrain(Halls{}, {std::move(row)}), "passes.0.table.0." + option,
                       words);
    };
    refuses({}, "name", "missing");
    refuses({.name = "water", .bridges = true}, "bridges", "blocks");
    refuses({.name = "water", .needs = "raft"}, "needs", "blocks");
    refuses({.name = "lava", .blocks = true, .needs = "small"}, "needs", "small key");
    refuses({.name = "lava", .prize = "key"}, "prize", "key");
    refuses({.name = "water", .rim = "water"}, "rim", "another terrain");
    refuses({.name = "water", .rim_cost = 2}, "rim_cost", "without a rim");
    refuses({.name = "water", .min_depth = 2, .max_depth = 1}, "max_depth", "less than");

    Recipe clash = with_terrain(Halls{}, {{.name = "lava", .blocks = true, .needs = "red"}});
    clash.passes.emplace_back(Locks{});
    expect_refusal(clash, "passes.1.keys", "terrain places a key");
}

TEST(Terrain, ItsPresetsKeepEveryPromise) {
    for (const std::string_view name : {"flooded", "forge"}) {
        const Recipe recipe = *io::preset_recipe(name);
        const Dungeon map = *generate(recipe, 1);
        EXPECT_EQ(dressing_fault(map, recipe), "") << name;
        EXPECT_EQ(broken_promise(map), "") << name;
    }
}

}  // namespace
}  // namespace undercroft::test
