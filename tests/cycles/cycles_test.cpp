#include <map>
#include <set>

#include "passes/levels.hpp"
#include "undercroft/check.hpp"
#include "undercroft/io/formats.hpp"
#include "undercroft/io/maps.hpp"
#include "undercroft/io/recipes.hpp"
#include "undercroft/room_graph.hpp"

namespace undercroft::test {
namespace {

const std::vector<Dungeon>& sample_levels() {
    static const std::vector<Dungeon> levels = [] {
        std::vector<Dungeon> made;
        for (Seed seed = 0; seed < 24; ++seed)
            made.push_back(*generate({.layout = Cycles{}}, seed));
        return made;
    }();
    return levels;
}

const Flow& flow_of(const Dungeon& map) { return map.origin().value().flow.value(); }

/// The rooms that a player gets to who finds every secret, or none, and never has this key.
std::set<std::string> rooms_reached(const Flow& flow, const std::string& withheld, bool secrets) {
    std::set<std::string> rooms{"start"};
    std::set<std::string> keys{""};
    for (std::size_t round = 0; round < 2 * flow.rooms.size(); ++round) {
        for (const FlowRoom& room : flow.rooms) {
            if (rooms.contains(room.id)) keys.insert(room.keys.begin(), room.keys.end());
        }
        for (const FlowLink& link : flow.links) {
            if (!keys.contains(link.lock) || link.lock == withheld || (link.secret && !secrets))
                continue;
            if (rooms.contains(link.from)) rooms.insert(link.to);
            if (rooms.contains(link.to) && !link.one_way) rooms.insert(link.from);
        }
    }
    return rooms;
}

TEST(Cycles, AreVariedPlayableAndFullOfLoops) {
    std::set<std::multiset<std::string>> graphs;
    std::size_t rooms = 0;
    std::size_t loops = 0;
    std::vector<std::int64_t> backtracking;
    for (const Dungeon& map : sample_levels()) {
        const Flow& flow = flow_of(map);
        const CheckReport report = check(map);
        ASSERT_TRUE(report.passed()) << report.reason;
        ASSERT_EQ(map.rooms().size(), flow.rooms.size());
        EXPECT_THAT(flow.rooms.size(), testing::AllOf(testing::Ge(14U), testing::Le(20U)));
        // Each room's role and number of links, which no renaming changes.
        std::map<std::string, std::string> marks;
        for (const FlowRoom& room : flow.rooms) marks[room.id] = room.role;
        for (const FlowLink& link : flow.links) {
            marks[link.from] += '+';
            marks[link.to] += '+';
        }
        std::multiset<std::string> graph;
        for (const auto& [id, mark] : marks) graph.insert(mark);
        graphs.insert(graph);
        rooms += flow.rooms.size();
        loops += flow.links.size() + 1 - flow.rooms.size();
        backtracking.push_back(100 * report.stats.backtracking / report.stats.walkthrough_length);
    }
    EXPECT_GE(graphs.size(), sample_levels().size() - 1);
    EXPECT_GE(5 * loops, rooms);
    std::sort(backtracking.begin(), backtracking.end());
    EXPECT_LT(backtracking[backtracking.size() / 2], 15);
}

TEST(Cycles, HaveNoWayRoundALockAndNoEmptySecret) {
    int locks = 0;
    int hidden = 0;
    for (const Dungeon& map : sample_levels()) {
        const Flow& flow = flow_of(map);
        for (const FlowLink& link : flow.links) {
            if (link.lock.empty()) continue;
            EXPECT_FALSE(rooms_reached(flow, link.lock, true).contains(link.to)) << link.lock;
            ++locks;
        }
        const std::set<std::string> in_plain_sight = rooms_reached(flow, "none", false);
        for (const FlowLink& link : flow.links) {
            if (!link.secret) continue;
            EXPECT_TRUE(!in_plain_sight.contains(link.from) && link.from.starts_with("reward"));
            ++hidden;
        }
    }
    EXPECT_GT(locks, 24);
    EXPECT_GT(hidden, 0);
}

TEST(Cycles, HaveTheExitAmongTheDeepestRooms) {
    for (const Dungeon& map : sample_levels()) {
        const RoomGraph graph(map);
        const int exit_room = *map.room_at(map.exit().value());
        int deeper = 0;
        for (int room = 0; room < graph.size(); ++room)
            deeper += graph.distance(room) > graph.distance(exit_room) ? 1 : 0;
        EXPECT_LE(4 * deeper, graph.size());
    }
}

TEST(Cycles, FollowTheWeightsOfThePatterns) {
    const Cycles only_chasms{8, 8, {0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0}};
    const Dungeon map = *generate({.layout = only_chasms}, 1);
    ASSERT_EQ(map.terrains().size(), 1U);
    EXPECT_EQ(map.terrains()[0].needs, "rope");
    EXPECT_TRUE(doors_where(map, [](const Door& door) {
                    return door.secret || !door.key.empty();
                }).empty());
    expect_refusal({.layout = Cycles{9, 8}}, "layout.min_rooms", "above max_rooms");
}

TEST(Cycles, WorkWithPassesAndDepth) {
    for (int depth = 0; depth < 6; ++depth) {
        const Populate guards{{{.kind = "monster", .count = 2, .roles = {"guard", "normal"}}}, 0};
        const Recipe recipe{80, 50, Cycles{}, {Shortcuts{}, Doors{}, Locks{1}, guards}, depth};
        const Result<Dungeon> map = generate(recipe, 5);
        ASSERT_TRUE(map) << map.error().message;
        EXPECT_TRUE(check(*map).passed());
    }
}

TEST(Cycles, SaveAFlowThatCanBePastedIntoARecipe) {
    const Dungeon& map = sample_levels()[0];
    const std::string saved = (*io::export_map(map, "json"))[0].bytes;
    EXPECT_EQ(*io::read_map(saved), map);
    const std::size_t start = saved.find("\"flow\":{") + 7;
    const std::string layout = saved.substr(start, saved.find(",\n", start) - start);
    const Result<io::RecipeFile> pasted = io::read_recipe("{\"layout\": " + layout + "}");
    ASSERT_TRUE(pasted) << pasted.error().message;
    EXPECT_EQ(pasted->recipe.layout, Layout(flow_of(map)));
    EXPECT_EQ(generate(pasted->recipe, 9)->rooms().size(), map.rooms().size());
}

}  // namespace
}  // namespace undercroft::test
