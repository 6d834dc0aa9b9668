#include "reading.hpp"

namespace undercroft::test {
namespace {

constexpr const char* one_page = R"({"version": "1.2", "title": "The Sump", "story": "It rains.",
    "rects": [{"x": 0, "y": 0, "w": 1, "h": 1}, {"x": -1, "y": -3, "w": 3, "h": 3}, {"x": 2, "y": -2, "w": 1, "h": 1},
              {"x": 3, "y": -4, "w": 5, "h": 5, "rotunda": true, "ending": true}, {"x": 8, "y": -2, "w": 1, "h": 1},
              {"x": -3, "y": -2, "w": 2, "h": 1}],
    "doors": [{"x": 0, "y": 0, "dir": {"x": 0, "y": -1}, "type": 3}, {"x": 2, "y": -2, "type": 7},
              {"x": 8, "y": -2, "type": 8}, {"x": -2, "y": -2, "type": 6}],
    "notes": [{"text": "A well.", "ref": "1", "pos": {"x": 5.5, "y": -1.5}}],
    "columns": [{"x": 0, "y": -2}, {"x": 1, "y": -2}, {"x": 6.89, "y": -0.93}],
    "water": [{"x": 4, "y": -2}, {"x": 2, "y": -3}, {"x": 90, "y": 90}]})";

TEST(ReadingWatabou, GivesAllThatTheFileHolds) {
    EXPECT_EQ(drawing_of(one_page),
              "##############/########...###/###...#.....##/#.+...+.....>#/"
              "###...#.....##/####<###...###/##############/");
    const Dungeon map = *io::read_map(one_page);
    EXPECT_THAT(map.rooms(), ElementsAre(Room{{3, 2, 3, 3}, {4, 3}, "start"},
                                         Room{.bounds = {7, 1, 5, 5},
                                              .center = {9, 3},
                                              .role = "exit",
                                              .notes = {{"special", "A well."}}}));
    EXPECT_THAT(map.doors(), ElementsAre(Door{{2, 3}, true}, Door{{6, 3}}));
    EXPECT_THAT(map.props(), ElementsAre(Prop{{3, 2, 1, 1}, "pillar"}, Prop{{5, 2, 1, 1}, "pillar"},
                                         Prop{{10, 4, 1, 1}, "pillar"}));
    EXPECT_EQ(map.terrains()[*map.terrain_at({8, 3})].name, "water");
    EXPECT_EQ(*map.terrain_at({6, 2}), no_terrain);
    EXPECT_EQ(map.title(), "The Sump");
    EXPECT_THAT(map.notes(), ElementsAre(Note{"hook", "It rains."}));
    EXPECT_THAT(warnings_of(one_page),
                ElementsAre(StartsWith("doors.1: a portcullis or a barred door")));
}

TEST(ReadingWatabou, MistakesAreNamed) {
    expect_refusals(
        {{R"({"rects": []})", "rects: is empty"},
         {R"({"rects": [{"x": 0, "y": 0, "w": 1}]})", "rects.0.h: is missing"},
         {R"({"rects": [{"x": 0, "y": 0, "w": 8191, "h": 1}]})", "more than 8192 columns"},
         {R"({"rects": [{"x": 0, "y": 0, "w": 1, "h": 1}], "columns": [{"x": 1e30, "y": 0}]})",
          "columns.0.x: is too far"}});
}

}  // namespace
}  // namespace undercroft::test
