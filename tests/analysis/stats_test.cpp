#include "undercroft/stats.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <set>
#include <sstream>

#include "analysis/drawn.hpp"
#include "support/oracle.hpp"
#include "support/property.hpp"
#include "undercroft/io/recipes.hpp"
#include "undercroft/room_graph.hpp"

namespace undercroft::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A pillared room, a ring of corridors through a secret door, a key up a dead end, and a lock.
Dungeon small_keep() {
    return drawn({"###############",  //
                  "#<..#####...###",  //
                  "#.#.+...+...R>#",  //
                  "#...#.###...###",  //
                  "##?##r####.####",  //
                  "##.#######.####",  //
                  "##.........####",  //
                  "###############"},
                 {{1, 1, 3, 3}, {9, 1, 3, 3}, {13, 2, 1, 1}});
}

TEST(Statistics, OfADrawnMap) {
    const Stats stats = measure(small_keep());
    EXPECT_EQ(stats.width, 15);
    EXPECT_EQ(stats.height, 8);
    EXPECT_EQ(stats.tiles, 120);
    EXPECT_EQ(stats.rooms, 3);
    EXPECT_EQ(stats.floor, 35);
    EXPECT_EQ(stats.walls, 81);
    EXPECT_EQ(stats.doors, 4);
    EXPECT_EQ(stats.components, 1);
    EXPECT_EQ(stats.path_length, 13);
    EXPECT_EQ(stats.loops, 1);
    EXPECT_EQ(stats.dead_ends, 1);
    EXPECT_EQ(stats.floor_share, 2916);
    EXPECT_EQ(stats.secret_doors, 1);
    EXPECT_EQ(stats.locks, 1);
    EXPECT_EQ(stats.walkthrough_length, 17);
    EXPECT_EQ(stats.backtracking, 2);
}

TEST(Statistics, CountAUniqueKeyOnceAndEachSmallLock) {
    EXPECT_EQ(measure(corridor("<rR.R.ssS.S>")).locks, 3);
}

TEST(Statistics, WallsThatMeetAtACornerAreOneMass) {
    EXPECT_EQ(measure(drawn({"....", ".#..", "..#.", "...."})).loops, 1);
    EXPECT_EQ(measure(drawn({"#...", ".#..", "..#.", "...."})).loops, 0);
    EXPECT_EQ(measure(drawn({".....", ".#.#.", "....."})).loops, 2);
}

TEST(Statistics, AgreeWithPlainCountsOnNoise) {
    for_all(150, [] {
        Rows rows(pick(1, 6), std::string(pick(0, 1) == 0 ? pick(1, 9) : pick(62, 66), '.'));
        const int walls = pick(5, 60);
        for (std::string& row : rows) {
            for (char& tile : row) tile = pick(0, 99) < walls ? '#' : '.';
        }
        const Dungeon map = drawn(rows);
        std::vector<bool> reached(map.tiles().size());
        int components = 0;
        int dead_ends = 0;
        int euler = 0;  // Tiles, less the sides that they share, plus the open 2x2 blocks.
        for (const Point p : walkable_tiles(map)) {
            const bool east = walkable(map, p + Point{1, 0});
            const bool south = walkable(map, p + Point{0, 1});
            euler += 1 - east - south + (east && south && walkable(map, p + Point{1, 1}));
            int sides = 0;
            for (const Point step : north_east_south_west) sides += walkable(map, p + step);
            dead_ends += sides == 1;
            if (reached[index_of(map, p)]) continue;
            ++components;
            const std::vector<int> distances = plain_flood(map, p).distances;
            for (std::size_t i = 0; i < reached.size(); ++i) {
                if (distances[i] >= 0) reached[i] = true;
            }
        }
        const Stats stats = measure(map);
        RC_ASSERT(stats.components == components);
        RC_ASSERT(stats.dead_ends == dead_ends);
        RC_ASSERT(stats.loops == components - euler);
    });
}

/// Floods each mass of tiles that cannot be walked, and looks at every tile that touches it.
int plain_loops(const Dungeon& map) {
    const Rect bounds{0, 0, map.width(), map.height()};
    std::vector<bool> seen(map.tiles().size());
    int loops = 0;
    for (int first = 0; first < std::ssize(seen); ++first) {
        if (seen[first] || is_walkable(map.tiles()[first])) continue;
        bool at_edge = false;
        std::set<int> rooms;
        for (std::vector<Point> pending{{first % bounds.w, first / bounds.w}}; !pending.empty();) {
            const Point at = pending.back();
            pending.pop_back();
            if (!bounds.contains(at)) {
                at_edge = true;
            } else if (is_walkable(*map.tile(at))) {
                if (*map.tile(at) != Tile::door) rooms.insert(*map.room_at(at));
            } else if (!seen[index_of(map, at)]) {
                seen[index_of(map, at)] = true;
                for (int i = 0; i < 9; ++i) pending.push_back(at + Point{i % 3 - 1, i / 3 - 1});
            }
        }
        if (!at_edge && (rooms.size() != 1 || rooms.contains(no_room))) ++loops;
    }
    return loops;
}

TEST(Statistics, CountLoopsWhateverBordersAMass) {
    for_all(400, [] {
        Rows rows(pick(3, 7), std::string(pick(3, 10), '.'));
        for (std::string& row : rows) {
            for (char& tile : row) tile = std::string_view("......+++##O")[pick(0, 11)];
        }
        std::vector<Rect> rooms(pick(1, 2));
        for (Rect& room : rooms) {
            room = {pick(0, 1), pick(0, 1), 0, 0};
            room.w = static_cast<int>(rows[0].size()) - room.x - pick(0, 1);
            room.h = static_cast<int>(rows.size()) - room.y - pick(0, 1);
        }
        const Dungeon map = drawn(rows, rooms);
        RC_ASSERT(measure(map).loops == plain_loops(map));
    });
}

TEST(Statistics, CountLoopsWhereDoorsBorderAMassOfWall) {
    const Recipe recipe{.width = 34,
                        .height = 15,
                        .layout = Rooms{.density = 0.5, .min_room_size = 3, .loops = true},
                        .passes = {Shortcuts{1, 8}, Doors{0.7, 0}, Doors{1, 1}}};
    EXPECT_EQ(measure(*generate(recipe, 2)).loops, 1);
    EXPECT_EQ(measure(*generate(*io::preset_recipe("cellar"), 854)).loops, 3);
    // A partition with a door at each end, inside one room.
    EXPECT_EQ(measure(drawn({".+.", ".#.", ".+."}, {{0, 0, 3, 3}})).loops, 0);
}

TEST(Statistics, OfObstaclesCrossingsAndOneWayDoors) {
    const Stats stats = measure(drawn({"<(>~.",  //
                                       ".O.#.",  //
                                       "...#b"}));
    EXPECT_EQ(stats.floor, 10);
    EXPECT_EQ(stats.walls, 2);
    EXPECT_EQ(stats.doors, 1);
    EXPECT_EQ(stats.components, 1);
    EXPECT_EQ(stats.path_length, 6);
    EXPECT_EQ(stats.loops, 1);
    EXPECT_EQ(stats.dead_ends, 1);
}

TEST(Statistics, AreTheSameMeasuredAloneOrTogether) {
    const Dungeon map = small_keep();
    for (const Statistic& statistic : statistics()) {
        if (statistic.kind == Statistic::Kind::words) continue;
        const std::vector conditions{*Condition::parse(std::string(statistic.name) + ">0")};
        EXPECT_EQ(statistic.value(measure(map, conditions)), statistic.value(measure(map)))
            << statistic.name;
    }
}

TEST(Statistics, AreEachDefinedInTheManual) {
    std::ostringstream page;
    page << std::ifstream(UNDERCROFT_SOURCE_DIR "/docs/checking.md").rdbuf();
    for (const Statistic& statistic : statistics()) {
        EXPECT_THAT(page.str(), HasSubstr("| `" + std::string(statistic.name) + "` | " +
                                          std::string(statistic.definition) + " |"));
    }
}

TEST(Conditions, CompareExactly) {
    const Stats stats{.rooms = 12, .floor_share = 3500};
    for (const char* text : {"rooms>=12", "rooms<=12", "rooms=12", " rooms == 12 ", "rooms!=11",
                             "rooms>11.999999999", "rooms<99999999999999999999999",
                             "floor_share==.35", "floor_share>=35%", "floor_share<0.35000001"}) {
        EXPECT_TRUE(Condition::parse(text)->holds(stats)) << text;
    }
    for (const char* text : {"rooms>12", "rooms<12", "rooms!=12", "rooms==12.5", "floor_share>35 %",
                             "floor_share>=0.35000001"}) {
        EXPECT_FALSE(Condition::parse(text)->holds(stats)) << text;
    }
}

TEST(Conditions, SayWhatIsWrong) {
    const auto problem = [](const char* text) { return Condition::parse(text).error().message; };
    EXPECT_THAT(problem("roms>1"), HasSubstr("there are width, height, tiles, rooms,"));
    EXPECT_THAT(problem("connectivity=1"), HasSubstr("components==1"));
    EXPECT_THAT(problem("floor_share>35"), HasSubstr("from 0 to 1"));
    EXPECT_THAT(problem("rooms>5%"), HasSubstr("not a percentage"));
    for (const char* text :
         {"", "rooms", "rooms=>1", "rooms>", "rooms>-1", "rooms>1e3", "rooms>."}) {
        EXPECT_THAT(problem(text), HasSubstr("expected")) << text;
    }
}

TEST(Require, IsMetByRetriesWhateverTheBudget) {
    const Recipe loose{.width = 40, .height = 30};
    Recipe strict = loose;
    strict.require = {"path_length>=110", "walkthrough_length>0", "loops>=0"};
    int retried = 0;
    for (Seed seed = 0; seed < 12; ++seed) {
        const Dungeon map = *generate(strict, seed);
        const Origin origin = map.origin().value();
        const int path =
            plain_flood(map, map.entrance().value()).distances[index_of(map, map.exit().value())];
        EXPECT_GE(path, 110);
        EXPECT_EQ(map.checksum(), generate(loose, origin.effective_seed)->checksum());
        retried += origin.attempt > 1 ? 1 : 0;

        Job job = *Job::begin(strict, seed);
        while (job.step(7) == Status::pending) continue;
        EXPECT_TRUE(job.take() == map);
    }
    EXPECT_GT(retried, 0);
}

TEST(Require, FailsWithTheConditionToLoosen) {
    const Error unmet =
        generate({.width = 9, .height = 9, .require = {"rooms>0", "rooms>=500"}}, 1).error();
    EXPECT_EQ(unmet.code, ErrorCode::unsatisfiable);
    EXPECT_THAT(unmet.message, HasSubstr("require.1: \"rooms>=500\" was not met"));
    const Error misspelt = validate({.require = {"roms>0"}}).error();
    EXPECT_EQ(misspelt.code, ErrorCode::bad_input);
    EXPECT_EQ(misspelt.path, "require.0");
    EXPECT_FALSE(validate({.require = std::vector<std::string>(65, "rooms>0")}));
}

TEST(RoomGraph, FollowsTheTiles) {
    const RoomGraph graph(small_keep());
    EXPECT_EQ(graph.size(), 3);
    EXPECT_THAT(graph.neighbours(0), ElementsAre(1));
    EXPECT_THAT(graph.neighbours(1), ElementsAre(0, 2));
    EXPECT_EQ(graph.distance(0), 0);
    EXPECT_EQ(graph.distance(1), 9);
    EXPECT_EQ(graph.distance(2), 13);
    EXPECT_EQ(graph.room_at({10, 2}), 1);
    for (const Point elsewhere : {Point{2, 2}, Point{4, 2}, Point{-1, 0}, Point{15, 2}}) {
        EXPECT_EQ(graph.room_at(elsewhere), no_room);
    }
    EXPECT_TRUE(graph.neighbours(no_room).empty());
    EXPECT_FALSE(graph.distance(3));
}

TEST(RoomGraph, CrossesTerrainButNotObstacles) {
    const RoomGraph graph(
        drawn({".)<~.O."}, {{0, 0, 1, 1}, {2, 0, 1, 1}, {4, 0, 2, 1}, {6, 0, 1, 1}}));
    EXPECT_THAT(graph.neighbours(1), ElementsAre(0, 2));
    EXPECT_THAT(graph.neighbours(2), ElementsAre(1));
    EXPECT_FALSE(graph.distance(0));
    EXPECT_EQ(graph.distance(2), 2);
    EXPECT_FALSE(graph.distance(3));
}

TEST(RoomGraph, JoinsRoomsThatTouchOrShareACorridor) {
    const RoomGraph graph(
        drawn({"<....#.", "##.####", "##.####"},
              {{0, 0, 1, 1}, {3, 0, 1, 1}, {4, 0, 1, 1}, {2, 2, 1, 1}, {6, 0, 1, 1}}));
    EXPECT_THAT(graph.neighbours(0), ElementsAre(1, 3));
    EXPECT_THAT(graph.neighbours(1), ElementsAre(0, 2, 3));
    EXPECT_TRUE(graph.neighbours(4).empty());
    EXPECT_FALSE(graph.distance(4));
    EXPECT_EQ(RoomGraph(corridor("<.>")).size(), 0);
}

}  // namespace
}  // namespace undercroft::test
