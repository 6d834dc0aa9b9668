#include "halls/drawings.hpp"

namespace undercroft::test {
namespace {

Prefab chamber(std::string name, int w = 3, int h = 3) {
    return {.name = std::move(name), .rows = Rows(h, std::string(w, '.')), .count = 0};
}

Recipe stocked(std::vector<Prefab> prefabs, double share = 1) {
    return {.width = 60,
            .height = 40,
            .layout = Halls{.prefabs = std::move(prefabs), .drawn_share = share}};
}

TEST(Library, DrawsByWeightWhateverTheSize) {
    std::vector<Prefab> prefabs{chamber("rare"), chamber("common", 6, 5), chamber("never")};
    prefabs[1].weight = 3;
    prefabs[2].weight = 0;
    Recipe recipe = stocked(prefabs);
    std::get<Halls>(recipe.layout).max_rooms = 14;
    std::get<Halls>(recipe.layout).shapes = {0, 0, 0, 0, 0, 0};
    double common = 0;
    for (Seed seed = 0; seed < 40; ++seed) {
        const Dungeon map = made(recipe, seed);
        ASSERT_EQ(copies_of(map, "rare") + copies_of(map, "common"), 14);
        ASSERT_EQ(map.rooms().size(), 14U);
        ASSERT_EQ(broken_promise(map) + untidy(map, 1), "");
        common += copies_of(map, "common") / 14.0 / 40;
    }
    EXPECT_NEAR(common, 0.75, 0.06);
}

TEST(Library, KeepsToTheShare) {
    for (const double share : {0.0, 0.25, 0.75}) {
        double drawn = 0;
        double all = 0;
        for (Seed seed = 0; seed < 15; ++seed) {
            const Dungeon map = made(stocked({chamber("a", 5, 4)}, share), seed);
            drawn += copies_of(map, "a");
            all += static_cast<double>(map.rooms().size());
        }
        EXPECT_NEAR(drawn / all, share, 0.05);
    }
}

TEST(Library, KeepsToCountsAndDepths) {
    std::vector<Prefab> prefabs{chamber("any"), chamber("exact"), chamber("some"), chamber("deep")};
    prefabs[1].count = 2;
    prefabs[2].count = 1;
    prefabs[2].max_count = 3;
    prefabs[2].weight = 100;
    prefabs[3].count = 1;
    prefabs[3].min_depth = 2;
    prefabs[3].max_depth = 3;
    Recipe recipe = stocked(prefabs);
    for (int depth = 0; depth < 6; ++depth) {
        recipe.depth = depth;
        const Dungeon map = made(recipe, depth);
        EXPECT_EQ(copies_of(map, "exact"), 2);
        EXPECT_EQ(copies_of(map, "some"), 3);
        EXPECT_EQ(copies_of(map, "deep"), depth == 2 || depth == 3 ? 1 : 0);
        EXPECT_EQ(copies_of(map, ""), 0);
    }
}

TEST(Library, DrawsOneRoomForEachEnd) {
    std::vector<Prefab> prefabs{chamber("den"), chamber("pit")};
    prefabs[0].role = prefabs[1].role = "boss";
    std::set<std::string> seen;
    for (Seed seed = 0; seed < 12; ++seed) {
        const Dungeon map = made(stocked(prefabs, 0.5), seed);
        ASSERT_EQ(copies_of(map, "den") + copies_of(map, "pit"), 1);
        seen.insert(map.rooms()[*map.room_at(*map.exit())].name);
    }
    EXPECT_EQ(seen, (std::set<std::string>{"den", "pit"}));
}

TEST(Library, HoldsThousands) {
    std::vector<Prefab> prefabs;
    for (int i = 0; i < 4096; ++i) {
        prefabs.push_back(chamber(std::to_string(i)));
        prefabs.back().max_count = 1;
    }
    std::set<std::string> names;
    const Dungeon map = made(stocked(prefabs), 1);
    for (const Room& room : map.rooms()) names.insert(room.name);
    EXPECT_EQ(names.size(), map.rooms().size());
    EXPECT_GT(names.size(), 20U);
    prefabs.push_back(chamber("more"));
    EXPECT_THAT(refusal_of(stocked(prefabs)), testing::HasSubstr("the limit is 4096"));
}

TEST(Library, SecretRoomsAreHiddenAndOthersNever) {
    std::vector<Prefab> prefabs{chamber("cache"), chamber("shop")};
    prefabs[0].count = prefabs[1].count = 2;
    prefabs[0].secret = prefabs[1].never_secret = true;
    Recipe recipe = stocked(prefabs, 0);
    recipe.passes = {Shortcuts{}, Doors{.share = 1, .secret = 1}};
    for (Seed seed = 0; seed < 20; ++seed) {
        const Dungeon map = made(recipe, seed);
        const std::vector<bool> reached = reached_openly(map);
        for (const Room& room : map.rooms()) {
            if (room.name.empty()) continue;
            ASSERT_EQ(reached[index_of(map, room.center)], room.name == "shop") << sketch(map);
        }
    }
}

TEST(Library, SaysWhatCannotWork) {
    using testing::HasSubstr;
    Prefab prefab = chamber("a");
    prefab.max_count = 1;
    EXPECT_THAT(refusal_of(stocked({prefab})), HasSubstr("at most 1 of the 2 rooms"));
    EXPECT_EQ(warnings(stocked({prefab}, 0)).at(0).path, "layout.drawn_share");
    prefab.count = 2;
    EXPECT_THAT(refusal_of(stocked({prefab})), HasSubstr("max_count: 1 is less than count"));
    prefab.max_count.reset();
    prefab.weight = 5;
    EXPECT_EQ(warnings(stocked({prefab})).at(0).path, "layout.prefabs.0.weight");
}

}  // namespace
}  // namespace undercroft::test
