#include "flow/flows.hpp"
#include "support/tidy.hpp"

namespace undercroft::test {
namespace {

Prefab drawing_with(int openings) {
    const auto wall = [openings](int side) { return side < openings ? "+" : "#"; };
    return {.name = "ways" + std::to_string(openings),
            .rows = {std::string("###") + wall(0) + "###", "#.....#",
                     wall(1) + std::string(".....") + wall(2), "#.....#",
                     std::string("###") + wall(3) + "###"},
            .count = 0};
}

int count_named(const Dungeon& map, const std::string& name) {
    return static_cast<int>(std::ranges::count(map.rooms(), name, &Room::name));
}

TEST(FlowDrawings, EveryRoomIsADrawingWithOpeningsEnough) {
    Flow flow = flow_of(8, {{0, 1}, {1, 2}, {2, 3}, {3, 0}, {0, 4}, {0, 5}, {2, 6}, {6, 7}});
    flow.style.prefabs = {drawing_with(1), drawing_with(2), drawing_with(3), drawing_with(4)};
    // Its doorways face each other across a hollow of its outline.
    flow.style.prefabs.push_back(
        {"hook",
         {"#######", "#.....#", "#..#+##", "#..#   ", "#..+   ", "#..#   ", "#+##   "},
         "normal",
         0});
    flow.style.drawn_share = 1;
    std::set<std::string> seen;
    for (Seed seed = 0; seed < 8; ++seed) {
        const Dungeon map = built({70, 50, flow}, seed);
        EXPECT_EQ(unlike_flow(map, flow), "");
        EXPECT_EQ(untidy(map, 1), "");
        EXPECT_EQ(room_of(map, "0")->name, "ways4");
        for (const Room& room : map.rooms()) seen.insert(room.name);
    }
    EXPECT_THAT(seen, testing::ElementsAre("hook", "ways1", "ways2", "ways3", "ways4"));
}

TEST(FlowDrawings, PoolsCountsAndSharesAreKept) {
    Flow flow = flow_of(9, {{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 5}, {5, 6}, {6, 7}, {7, 8}});
    flow.rooms[2].pool = "shop";
    flow.rooms[2].keys = {"gold"};
    flow.style.prefabs = {drawing_with(2), drawing_with(3), drawing_with(4)};
    flow.style.prefabs[0].pool = "shop";
    flow.style.prefabs[0].rotate = false;
    flow.style.prefabs[1].count = 2;
    flow.style.prefabs[1].role = "shrine";
    flow.style.drawn_share = 0.5;
    for (Seed seed = 0; seed < 4; ++seed) {
        const Dungeon map = built({.layout = flow, .depth = 1}, seed);
        EXPECT_EQ(unlike_flow(map, flow), "");
        EXPECT_EQ(room_of(map, "2")->name, "ways2");
        EXPECT_EQ(room_of(map, "2")->bounds.w, 5);
        EXPECT_EQ(count_named(map, "ways2"), 1);
        EXPECT_EQ(std::ranges::count(map.rooms(), "shrine", &Room::role), 2);
        EXPECT_EQ(count_named(map, "ways4"), 3);
    }
}

}  // namespace
}  // namespace undercroft::test
