#include "flow/flows.hpp"
#include "flow/samples.hpp"
#include "support/property.hpp"
#include "support/tidy.hpp"

namespace undercroft::test {
namespace {

using testing::ElementsAre;

Rect ground_of(const Dungeon& map) {
    Point low{map.width(), map.height()};
    Point high;
    for (const Point tile : walkable_tiles(map)) {
        low = {std::min(low.x, tile.x), std::min(low.y, tile.y)};
        high = {std::max(high.x, tile.x), std::max(high.y, tile.y)};
    }
    return {low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

const std::string citadel = R"(
    "rooms": [{"id": "shop"}, {"id": "gate", "role": "start"},
              {"id": "hub", "shape": "round", "min_size": 9, "max_size": 13},
              {"id": "den", "keys": ["skull", "small"]}, {"id": "cache", "chance": 0.5}, {"id": "hoard"},
              {"id": "cell", "keys": ["hook"]}, {"id": "ledge"}, {"id": "throne", "role": "boss"}],
    "links": [{"from": "gate", "to": "shop"}, {"from": "gate", "to": "hub", "width": 3},
              {"from": "hub", "to": "den", "min_via": 2, "max_via": 4},
              {"from": "den", "to": "hub", "one_way": true},
              {"from": "hub", "to": "cache", "secret": true}, {"from": "cache", "to": "hoard"},
              {"from": "shop", "to": "cell", "lock": "small"},
              {"from": "cell", "to": "gate", "latch": true},
              {"from": "hub", "to": "ledge", "lock": "hook", "crossing": "chasm"},
              {"from": "ledge", "to": "throne", "lock": "skull", "width": 2}])";

TEST(Flow, BuildsAnyPlanarGraphExactlyAndTidily) {
    for_all(40, [] {
        Flow flow = random_planar_flow(pick, 12);
        flow.style.corridor_width = pick(1, 3);
        const Dungeon map = built({90, 60, flow}, pick_seed());
        RC_ASSERT(map.rooms().size() == flow.rooms.size());
        RC_ASSERT(unlike_flow(map, flow) == "");
        RC_ASSERT(broken_promise(map) == "");
        RC_ASSERT(untidy(map, flow.style.corridor_width) == "");
        const Rect ground = ground_of(map);
        RC_ASSERT(std::abs(ground.x - (90 - ground.right())) <= 1);
        RC_ASSERT(std::abs(ground.y - (60 - ground.bottom())) <= 1);
    });
}

TEST(Flow, MakesEveryDoorwayAsWideAsAsked) {
    for_all(10, [] {
        Flow flow = random_planar_flow(pick, 12);
        flow.style = {
            .min_room_size = 8, .max_room_size = 13, .corridor_width = 3, .door_width = pick(2, 3)};
        for (FlowLink& link : flow.links) {
            if (pick(0, 3) == 0) link.width = pick(1, 3);
        }
        RC_ASSERT(unlike_flow(built({130, 90, flow}, pick_seed()), flow) == "");
    });
}

TEST(Flow, WhatIsNotRefusedIsBuiltAndPlayable) {
    for_all(60, [] {
        Flow flow = random_flow(pick);
        flow.style.max_corridor = 32;
        const Recipe recipe{110, 80, flow};
        RC_PRE(static_cast<bool>(validate(recipe)));
        const Dungeon map = built(recipe, pick_seed());
        RC_ASSERT(unlike_flow(map, flow) == "");
        RC_ASSERT(check(map).reason == "");
    });
}

TEST(Flow, BuildsRoomsInsideLoopsAndCrowdedHubs) {
    const Flow all_joined = flow_of(4, {{0, 1}, {0, 2}, {0, 3}, {1, 2}, {1, 3}, {2, 3}});
    const Flow hub = flow_of(9, {{0, 1}, {0, 2}, {0, 3}, {0, 4}, {0, 5}, {0, 6}, {0, 7}, {0, 8}});
    Flow loop = flow_of(1, {{0, 0}});
    loop.links[0].min_via = 3;
    for (const Flow& flow : {all_joined, hub, loop, grid_flow(4)}) {
        for (Seed seed = 0; seed < 3; ++seed)
            EXPECT_EQ(unlike_flow(built({78, 52, flow}, seed), flow), "");
    }
}

TEST(Flow, TheOracleSeesEachKindOfDifference) {
    const Recipe recipe = flow_recipe(citadel);
    const Dungeon map = built(recipe, 1);
    const std::vector<void (*)(Flow&)> changes{
        [](Flow& flow) { flow.links.pop_back(); },
        [](Flow& flow) {
            flow.links.push_back({"shop", "throne"});
        },
        [](Flow& flow) { flow.links[0].secret = true; },
        [](Flow& flow) { flow.links[1].width = 2; },
        [](Flow& flow) { std::swap(flow.links[3].from, flow.links[3].to); },
        [](Flow& flow) { flow.links[8].crossing = "lava"; },
        [](Flow& flow) { flow.rooms[0].keys = {"skull"}; }};
    for (const auto change : changes) {
        Flow other = std::get<Flow>(recipe.layout);
        change(other);
        EXPECT_NE(unlike_flow(map, other), "");
    }
}

TEST(Flow, LaysDownEveryKindOfLink) {
    const Recipe recipe = flow_recipe(citadel);
    std::set<std::size_t> counts;
    std::set<bool> caches;
    for (Seed seed = 0; seed < 10; ++seed) {
        const Dungeon map = built(recipe, seed);
        EXPECT_EQ(unlike_flow(map, std::get<Flow>(recipe.layout)), "");
        EXPECT_EQ(node_at(map, map.entrance()), "gate");
        EXPECT_EQ(node_at(map, map.exit()), "throne");
        EXPECT_EQ(map.rooms()[0].node, "gate");
        EXPECT_EQ(check(map).verdict, Verdict::playable);
        EXPECT_EQ(room_of(map, "cache") == nullptr, room_of(map, "hoard") == nullptr);
        caches.insert(room_of(map, "cache") != nullptr);
        counts.insert(static_cast<std::size_t>(std::ranges::count(map.rooms(), "", &Room::node)));
    }
    EXPECT_THAT(caches, ElementsAre(false, true));
    EXPECT_THAT(counts, ElementsAre(2, 3, 4));
}

TEST(Flow, StartsInTheFirstRoomAndEndsInTheFarthestThatIsNoSecret) {
    Flow flow = flow_of(5, {{0, 1}, {0, 2}, {2, 3}, {3, 4}});
    flow.links[3].secret = true;
    const Dungeon map = built({60, 40, flow}, 1);
    EXPECT_EQ(node_at(map, map.entrance()), "0");
    EXPECT_EQ(node_at(map, map.exit()), "3");
    EXPECT_EQ(room_of(map, "3")->role, "exit");
}

TEST(Flow, PutsAKeyAgainstAWallAndFarFromTheDoor) {
    const Recipe recipe = flow_recipe(R"(
        "rooms": [{"id": "a"}, {"id": "b", "role": "exit"},
                  {"id": "den", "shape": "rectangle", "keys": ["red"]}],
        "links": [{"from": "a", "to": "b", "lock": "red"}, {"from": "a", "to": "den"}])");
    for (Seed seed = 0; seed < 20; ++seed) {
        const Dungeon map = built(recipe, seed);
        const Point key = map.markers().front().position;
        const std::vector<int> steps = plain_flood(map, *map.entrance()).distances;
        EXPECT_TRUE(std::ranges::any_of(north_east_south_west,
                                        [&](Point step) { return !walkable(map, key + step); }));
        EXPECT_GT(steps[index_of(map, key)], steps[index_of(map, room_of(map, "den")->center)]);
    }
}

TEST(Flow, BuildsASmallLockBesideTheLockThatGuardsItsKey) {
    const Recipe recipe = flow_recipe(R"(
        "rooms": [{"id": "a", "keys": ["red"]}, {"id": "b", "keys": ["small"]}],
        "links": [{"from": "a", "to": "b", "lock": "red"}, {"from": "b", "to": "a", "lock": "small"}])");
    EXPECT_TRUE(check(built(recipe, 1)).passed());
}

TEST(Flow, KeepsCorridorsWithinTheLimit) {
    Flow flow = grid_flow(3);
    flow.style.shapes = {1, 0, 0, 0, 0, 0};
    for (const int limit : {1, 4}) {
        flow.style.max_corridor = limit;
        for (const Hallway& hallway : hallways_of(built({60, 40, flow}, limit))) {
            EXPECT_LE(std::ssize(hallway.tiles), limit);
        }
    }
}

TEST(Flow, PacksRectanglesClosely) {
    Flow flow = grid_flow(4);
    flow.style.shapes = {1, 0, 0, 0, 0, 0};
    std::size_t corridor = 0;
    double floor = 0;
    for (Seed seed = 0; seed < 4; ++seed) {
        const Dungeon map = built({78, 52, flow}, seed);
        for (const Hallway& hallway : hallways_of(map)) corridor += hallway.tiles.size();
        const Rect ground = ground_of(map);
        floor +=
            static_cast<double>(walkable_tiles(map).size()) / ((ground.w + 2) * (ground.h + 2));
    }
    EXPECT_LE(corridor, flow.links.size() * 4 * 2);
    EXPECT_GE(floor / 4, 0.42);
}

TEST(Flow, StacksOnTheStairsOfAnyOtherLayout) {
    Recipe recipe = flow_recipe(citadel);
    for (int depth = 0; depth < 4; ++depth) {
        recipe.depth = depth;
        const Dungeon map = built(recipe, 5);
        const Dungeon other = built({.layout = Rooms{}, .depth = depth}, 5);
        EXPECT_EQ(map.entrance(), other.entrance());
        EXPECT_EQ(map.exit(), other.exit());
        EXPECT_EQ(node_at(map, map.entrance()), "gate");
        EXPECT_EQ(node_at(map, map.exit()), "throne");
        EXPECT_EQ(unlike_flow(map, std::get<Flow>(recipe.layout)), "");
    }
}

TEST(Flow, DoorsAddsNoSecretAndOtherPassesKeepEachLockNeeded) {
    Recipe recipe = flow_recipe(citadel);
    for (Seed seed = 0; seed < 4; ++seed) {
        recipe.passes = {Doors{1, 1}};
        EXPECT_EQ(unlike_flow(built(recipe, seed), std::get<Flow>(recipe.layout)), "");
        recipe.passes = {Shortcuts{20, 4}, Doors{1, 0.5}, Locks{1}, Populate{}};
        const CheckReport report = check(built(recipe, seed));
        std::set<std::string> keys;
        for (const Walkthrough::Step& step : report.walkthrough.value_or(Walkthrough{}).steps)
            keys.insert(step.key);
        EXPECT_THAT(keys, testing::IsSupersetOf({"skull", "hook", "small"}));
    }
}

TEST(Flow, GivesTheSameMapInSmallSteps) {
    const Recipe recipe = flow_recipe(citadel);
    Result<Job> job = Job::begin(recipe, 3);
    std::int64_t most_debt = 0;
    while (job->step(50) == Status::pending)
        most_debt = std::max(most_debt, detail::Diagnostics::of(*job).debt);
    const std::optional<Dungeon> map = job->take();
    EXPECT_EQ(map ? map->checksum() : "", built(recipe, 3).checksum());
    EXPECT_LT(most_debt, 4096);
}

TEST(Flow, ThePresetsAreTheirFlows) {
    for (const char* name : {"stronghold", "arsenal"}) {
        const Recipe recipe = *io::preset_recipe(name);
        for (Seed seed = 0; seed < 3; ++seed) {
            EXPECT_EQ(unlike_flow(built(recipe, seed), std::get<Flow>(recipe.layout)), "") << name;
        }
    }
}

}  // namespace
}  // namespace undercroft::test
