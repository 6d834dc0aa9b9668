#include "undercroft/infer.hpp"

#include <algorithm>

#include "reading.hpp"
#include "undercroft/check.hpp"
#include "undercroft/io/recipes.hpp"
#include "undercroft/job.hpp"

namespace undercroft::test {
namespace {

Dungeon from_tiles_alone(const Dungeon& map) { return *io::read_map(written_as(map, "csv")); }

TEST(Inference, FindsTheRoomsThatWereBuilt) {
    for (const char* preset : {"crypt", "keep", "sanctum"}) {
        std::size_t built = 0;
        std::size_t found = 0;
        std::size_t same = 0;
        for (int seed = 0; seed < 4; ++seed) {
            const Dungeon map = *generate(*io::preset_recipe(preset), seed);
            const Dungeon read = from_tiles_alone(map);
            built += map.rooms().size();
            found += read.rooms().size();
            for (const Room& room : map.rooms())
                same += std::ranges::count(read.rooms(), room.bounds, &Room::bounds);
            EXPECT_TRUE(Dungeon::from_parts(read.parts())) << preset;
            EXPECT_EQ(check(read).verdict, Verdict::playable) << preset;
        }
        EXPECT_GE(same * 10, built * 8) << preset;
        EXPECT_LE(found * 10, built * 11) << preset;
    }
}

TEST(Inference, CavesAndMazesHaveNoRooms) {
    for (int seed = 0; seed < 10; ++seed) {
        for (const Layout& layout : {Layout(Caves{}), Layout(Maze{})}) {
            const Dungeon read = from_tiles_alone(*generate({.layout = layout}, seed));
            EXPECT_THAT(read.rooms(), IsEmpty()) << seed;
            EXPECT_EQ(check(read).verdict, Verdict::playable);
        }
    }
}

TEST(Inference, RoomsHavePillarsNichesAndClosets) {
    const Dungeon map =
        infer_parts(*io::read_map("###.##########\n"
                                  "#.....####..##\n"
                                  "#.#.#.+..+..##\n"
                                  "#.....########\n"
                                  "##############"));
    ASSERT_EQ(map.rooms().size(), 2U);
    EXPECT_EQ(map.rooms()[0].bounds, (Rect{1, 0, 5, 4}));
    EXPECT_EQ(map.rooms()[0].center, (Point{3, 2}));
    EXPECT_EQ(map.rooms()[1].bounds, (Rect{10, 1, 2, 2}));
    EXPECT_EQ(*map.room_at({2, 2}), no_room);
    EXPECT_EQ(*map.room_at({7, 2}), no_room);
    EXPECT_EQ(map.rooms()[*map.room_at(*map.entrance())].role, "start");
    EXPECT_EQ(map.rooms()[*map.room_at(*map.exit())].role, "exit");
}

TEST(Inference, EndpointsKeepOffMarkersAndSecrets) {
    const io::ReadOptions options = with_legend(
        R"({"S": {"secret": true}, "m": {"kind": "monster"}})", io::Inference::automatic);
    EXPECT_EQ(drawing_of("<...mS...", options), "<..>m+.../");
    EXPECT_EQ(drawing_of(".#m...>", options), ".#m<..>/");
    EXPECT_EQ(drawing_of(".#....", options), ".#>..</");
    EXPECT_EQ(drawing_of("#.#m#", options), "#.#m#/");
}

TEST(Inference, LeavesWhatTheFirstReleaseReadUnlessAsked) {
    for (const char* text : {"...\n...\n...", "[[0,0,0],[0,0,0],[0,0,0]]"}) {
        const Dungeon plain = *io::read_map(text);
        EXPECT_TRUE(plain.rooms().empty() && !plain.entrance()) << text;
        const Dungeon asked = io::read_map_file(text, {.infer = io::Inference::always})->dungeon;
        EXPECT_TRUE(asked.rooms().size() == 1 && asked.entrance() && asked.exit()) << text;
    }
}

}  // namespace
}  // namespace undercroft::test
