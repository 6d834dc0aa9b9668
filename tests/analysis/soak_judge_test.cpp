// The soak is only as good as its judge, so the judge is shown maps that are broken on purpose.

#include <gtest/gtest.h>

#include "analysis/drawn.hpp"
#include "soak/judge.hpp"

namespace undercroft::test {
namespace {

/// `row`, walled in, as if the pass had made it.
std::string fault_of(const std::string& row, const Pass& pass = Doors{}) {
    const std::string wall(row.size() + 2, '#');
    const Dungeon map = drawn({wall, "#" + row + "#", wall});
    return map_fault(map, {.width = map.width(), .height = 3, .passes = {pass}});
}

TEST(SoakJudge, SeesBrokenTilesAndDoors) {
    EXPECT_EQ(fault_of(".?<.+.>"), "");
    EXPECT_EQ(fault_of("<>#."), "split");
    EXPECT_EQ(fault_of("<.++.>"), "doors touch");
    EXPECT_EQ(fault_of("<.>+"), "a door is not between two walls");
    EXPECT_EQ(fault_of("<.?.>"), "the player can be stranded");
}

TEST(SoakJudge, SeesBrokenLocks) {
    EXPECT_EQ(fault_of("r<RgG>", Locks{2}), "");
    EXPECT_EQ(fault_of("sS<sS>", Locks{2, Keys::small}), "");
    EXPECT_EQ(fault_of("<rR>", Locks{2}), "wrong number of locks");
    EXPECT_EQ(fault_of("<rrR>", Locks{1}), "wrong number of keys");
    EXPECT_EQ(fault_of("<Rr>", Locks{1}), "the player can be stranded");
    EXPECT_EQ(fault_of(".Gg<rR>", Locks{2}), "the green key is not needed");
    EXPECT_EQ(fault_of(".Ss<>", Locks{1, Keys::small}), "no small key is needed");
    EXPECT_EQ(fault_of(".S<sSs>", Locks{2, Keys::small}), "the player can be stranded");
    EXPECT_EQ(fault_of("s?.S<sS>", Locks{2, Keys::small}), "the player can be stranded");
}

TEST(SoakJudge, SeesBrokenOneWayDoorsAndCrossings) {
    EXPECT_EQ(fault_of("<r.).R>", Locks{1}), "");
    EXPECT_EQ(fault_of("r.[.<R>", Locks{1}), "");
    EXPECT_EQ(fault_of("r<.).R>", Locks{1}), "the player can be stranded");
    EXPECT_EQ(fault_of("<.(.>"), "the player can be stranded");
    EXPECT_EQ(fault_of(".(<.>"), "the player can be stranded");
    EXPECT_EQ(Puzzle(corridor("b<~>")).fault(1, 0), "");
    EXPECT_EQ(Puzzle(corridor("<~b>")).fault(1, 0), "the player can be stranded");
}

TEST(SoakJudge, KnowsWideDoors) {
    const Rows rows{"######", "#<sS>#", "#..S.#", "######"};
    const Recipe recipe{.width = 6, .height = 4, .passes = {Locks{1, Keys::small}}};
    EXPECT_EQ(map_fault(drawn_wide(rows), recipe), "");
    EXPECT_EQ(map_fault(drawn(rows), recipe), "a door is not between two walls");
}

TEST(SoakJudge, SeesShortcutsThatSaveTooLittle) {
    const Dungeon bare = drawn({"<....", "####.", ">...."});
    const Dungeon dug = drawn({"<....", "#.##.", ">...."});
    EXPECT_EQ(passages_fault(dug, bare, Shortcuts{1, 6}), "");
    EXPECT_EQ(passages_fault(dug, bare, Shortcuts{1, 7}), "a shortcut saves too little");
    EXPECT_EQ(passages_fault(dug, bare, Shortcuts{0, 6}), "too many shortcuts");
}

TEST(SoakJudge, SeesBrokenTables) {
    const auto fault = [](Spawn spawn) {
        spawn.kind = "key";
        spawn.tag = "red";
        return fault_of("<.r.r>", Populate{{spawn}});
    };
    EXPECT_EQ(fault({.count = 2, .roles = {"corridor"}, .min_distance = 2, .spacing = 2}), "");
    EXPECT_EQ(fault({.count = 3}), "key red falls short of its count");
    EXPECT_EQ(fault({.max_count = 1}), "key red exceeds its count");
    EXPECT_EQ(fault({.roles = {"boss"}}), "key red is in a place of the wrong role");
    EXPECT_EQ(fault({.min_distance = 3}), "key red is too near the entrance");
    EXPECT_EQ(fault({.spacing = 3}), "key red is crowded");
    EXPECT_EQ(fault({.min_depth = 1}), "key red is on the wrong floor");
}

}  // namespace
}  // namespace undercroft::test
