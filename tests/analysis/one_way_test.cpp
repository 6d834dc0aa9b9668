// One-way doors, latches, wide doors, terrain that a key crosses and keys from elsewhere.

#include <gmock/gmock.h>

#include <cstdlib>

#include "analysis/drawn.hpp"
#include "analysis/player.hpp"
#include "analysis/random_puzzle.hpp"
#include "soak/puzzle.hpp"
#include "undercroft/io/reports.hpp"

namespace undercroft::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// "playable" only if its walkthrough works too.
std::string ruling(const Dungeon& map, const std::vector<std::string>& brought = {}) {
    const CheckReport report = check(map, {.keys = brought});
    if (!report.walkthrough)
        return std::string(verdict_name(report.verdict)) + ": " + report.reason;
    return "playable" + walkthrough_fault(map, *report.walkthrough, brought);
}

TEST(OneWay, DoorsAreWalkedOnlyTheirWay) {
    EXPECT_EQ(ruling(corridor("<.).>")), "playable");
    EXPECT_EQ(ruling(corridor("<)).>")), "playable");
    EXPECT_EQ(ruling(corridor(".)<.(.>")),
              "exit_out_of_reach: the exit at (6, 0) is out of reach: the one-way door at (4, 0) "
              "opens only from the other side");
    EXPECT_THAT(ruling(corridor("<.v.>")), HasSubstr("sideways through a one-way door"));
    EXPECT_EQ(ruling(corridor("r]<>R")),
              "key_out_of_reach: the red key at (0, 0) is out of reach: the latched door at (1, 0) "
              "opens only from the other side");
    EXPECT_EQ(ruling(drawn({"<(r", ")#.", ".R>"})).substr(0, 17), "exit_out_of_reach");
    EXPECT_THAT(ruling(corridor("r(<R>")), HasSubstr("which no player can bring there"));
}

TEST(OneWay, DoorsMayStrandThePlayerWhereLatchesDoNot) {
    EXPECT_EQ(ruling(corridor(".(<.>")),
              "can_be_stranded: a player who goes through the one-way door at (1, 0) can no longer "
              "reach the exit");
    EXPECT_THAT(ruling(corridor("<.>).")), HasSubstr("can_be_stranded"));
    EXPECT_EQ(ruling(corridor("r[<R>")), "playable");
}

TEST(OneWay, APlayerMayLeaveAKeyBehindUnlessItIsInTheirWay) {
    EXPECT_EQ(ruling(corridor("<r).R>")), "playable");
    EXPECT_EQ(
        ruling(drawn({"<.).R>", "r.#.#."}, {{0, 0, 2, 2}, {3, 0, 1, 2}})),
        "can_be_stranded: a player who goes through the one-way door between rooms 1 and 2 at "
        "(2, 0) without the red key in room 1 at (0, 1) can no longer reach the exit");
    EXPECT_EQ(ruling(drawn({"<.).R>", "r.(.#."})), "playable");
    EXPECT_EQ(ruling(corridor("r<R).R>")), "playable");
    EXPECT_THAT(ruling(corridor("s<).S>")), HasSubstr("one-way door at (2, 0)"));
}

TEST(OneWay, ASecretDoorIsNoWayOutUnlessItWasFound) {
    EXPECT_EQ(
        ruling(drawn({"><?.).", "#.###.", "#...?."})),
        "can_be_stranded: a player who goes through the one-way door at (4, 0) can go on only "
        "through a secret door");
    EXPECT_EQ(ruling(drawn({"><?.).", "###..."})), "playable");
}

TEST(WideDoors, AreOneDoor) {
    const Dungeon map = drawn_wide({"<sS.]>", "..S.].", "..S.]."});
    EXPECT_EQ(ruling(map), "playable");
    EXPECT_EQ(measure(map).locks, 1);
    EXPECT_EQ(measure(map).doors, 2);
    EXPECT_EQ(measure(drawn_wide({"<>?.", "..?."})).secret_doors, 1);
    EXPECT_EQ(ruling(drawn_wide({"<sS#", "##S>"})), "playable");
    EXPECT_THAT(ruling(drawn({"<sS#", "##S>"})), HasSubstr("no small key is left"));
    EXPECT_THAT(ruling(drawn_wide({"<)#", "#)>"})), HasSubstr("exit_out_of_reach"));
}

TEST(Crossings, JoinAMapForWhoeverHoldsTheirKey) {
    const Dungeon map = corridor("b<~~>#~");
    EXPECT_EQ(ruling(map), "playable");
    const CheckReport report = check(map, {.zones = true});
    EXPECT_TRUE(report.passed());
    EXPECT_THAT(report.components, ElementsAre(MapPart{{0, 0}, 3}));
    EXPECT_THAT(report.zones, ElementsAre(0, 0, -1, -1, 1, -1, -1));
    EXPECT_EQ(report.stats.locks, 1);
    EXPECT_EQ(report.stats.path_length, 3);
    EXPECT_EQ(ruling(corridor("<b" + std::string(200, '~') + ">")), "playable");
    EXPECT_EQ(
        ruling(corridor("<~b>")),
        "key_out_of_reach: the blue key at (2, 0) is beyond the lava at (1, 0), which needs it");

    DungeonParts blocked = map.parts();
    blocked.props.push_back({.bounds = {3, 0, 1, 1}, .kind = "statue", .blocks = true});
    EXPECT_EQ(measure(*Dungeon::from_parts(blocked)).components, 2);
}

TEST(BroughtKeys, OpenDoorsAndCrossTerrain) {
    const Dungeon map = corridor("<R~S.S>");
    EXPECT_EQ(ruling(map, {"red", "blue", "small", "small", "gold"}), "playable");
    EXPECT_THAT(ruling(map, {"red", "blue", "small"}), HasSubstr("no small key is left"));
    EXPECT_THAT(ruling(map, {"red"}), HasSubstr("the map has no key for the lava at (2, 0)"));
}

TEST(Reports, NameEachKindOfStepAndItsRoom) {
    const CheckReport report =
        check(drawn({"<b).].~rR>"}, {{0, 0, 2, 1}, {3, 0, 1, 1}, {5, 0, 3, 1}, {9, 0, 1, 1}}));
    EXPECT_THAT(io::report_text(report), HasSubstr("6 floor, 0 walls, 3 doors, 1 obstacle\n"));
    EXPECT_THAT(io::report_text(report),
                testing::EndsWith(
                    "  1. start at the entrance in room 1 at (0, 0)\n"
                    "  2. go 1 step and take the blue key in room 1 at (1, 0)\n"
                    "  3. go 1 step and pass the one-way door of room 2 at (2, 0)\n"
                    "  4. go 2 steps and unlatch the door of room 3 at (4, 0)\n"
                    "  5. go 2 steps and use the blue key to cross the lava in room 3 at (6, 0)\n"
                    "  6. go 1 step and take the red key in room 3 at (7, 0)\n"
                    "  7. go 1 step and open the red door of room 4 at (8, 0)\n"
                    "  8. go 1 step and leave by the exit in room 4 at (9, 0)\n"));
    EXPECT_THAT(io::report_json(report),
                HasSubstr(R"({"action":"cross_terrain","x":6,"y":0,"key":"blue","distance":6,)"
                          R"("room":2,"terrain":"lava"})"));
}

/// A row of `count` copies of a piece, between an entrance and an exit in its first row.
Rows repeated(const Rows& piece, int count) {
    Rows rows;
    for (const std::string& part : piece) {
        std::string& row = rows.emplace_back(rows.empty() ? "<" : "#");
        for (int i = 0; i < count; ++i) row += part;
        row += rows.size() == 1 ? ">" : "#";
    }
    return rows;
}

/// Gives the n-th red door and the n-th red key a tag of their own.
Dungeon with_many_keys(const Rows& rows) {
    DungeonParts parts = drawn_parts(rows);
    int doors = 0;
    int keys = 0;
    for (Door& door : parts.doors) {
        if (door.key == "red") door.key += std::to_string(doors++);
    }
    for (Marker& marker : parts.markers) {
        if (marker.tag == "red") marker.tag += std::to_string(keys++);
    }
    return *Dungeon::from_parts(parts);
}

TEST(OneWay, StatesDoNotMultiplyWithLatchesOrUniqueKeys) {
    // Twenty choices between two ways on, each with a latch, and no way back.
    EXPECT_EQ(ruling(drawn(repeated({".).].).", ".#####.", ".).].)."}, 20))), "playable");
    // Twenty side loops, each with a latch and a key, in any order.
    Rows hub = repeated({"....", "v#^#", "r].#"}, 20);
    hub[0].insert(hub[0].size() - 1, std::string(20, 'R'));
    for (const int y : {1, 2}) hub[y] += std::string(20, '#');
    EXPECT_EQ(ruling(with_many_keys(hub)), "playable");
    // The same, but a player can leave for good without one of the keys.
    hub[0][hub[0].size() - 22] = ')';
    EXPECT_THAT(ruling(with_many_keys(hub)), HasSubstr("can_be_stranded"));
}

TEST(OneWay, GivesUpPastItsLimits) {
    EXPECT_EQ(ruling(drawn(repeated({"]."}, 449))), "playable");
    EXPECT_EQ(
        ruling(drawn(repeated({"]).."}, 449))),
        "undecided: the map has 449 latches, secret doors and small keys, and a one-way door; "
        "the checker's limit is 448");
}

/// Empty if the checker agrees with a player who tries everything.
std::string disagreement(const Dungeon& map, const std::vector<std::string>& brought,
                         const CheckReport& report) {
    const ExhaustivePlayer player(map, brought);
    const Verdict verdict = player.verdict();
    const bool either = verdict == Verdict::exit_out_of_reach &&
                        report.verdict == Verdict::key_out_of_reach && !player.can_take_every_key();
    if (report.verdict != verdict && !either) return "it is " + std::string(verdict_name(verdict));
    const int path = Board(map).distances()[index_of(map, map.exit().value())];
    if (report.stats.path_length != std::max(path, 0)) return "wrong path_length";
    if (brought.empty() && report.stats != measure(map)) return "measure differs";
    if (verdict != Verdict::playable) {
        return report.reason.find("  ") == std::string::npos ? "" : "the reason has a gap";
    }
    if (brought.empty() && !Puzzle(map).play_fault().empty()) return "the soak's judge objects";
    return walkthrough_fault(map, report.walkthrough.value(), brought);
}

/// Set `UNDERCROFT_PUZZLES` to try more.
TEST(Check, AgreesWithAPlayerWhoTriesEverything) {
    const char* wanted = std::getenv("UNDERCROFT_PUZZLES");
    const int count = wanted != nullptr ? std::stoi(wanted) : 2000;
    std::map<Verdict, int> seen;
    for (int seed = 0; seed < count; ++seed) {
        PuzzleMaker maker(static_cast<unsigned>(seed));
        const Dungeon map = seed % 3 == 0 ? maker.rooms() : maker.noise();
        const std::vector<std::string> brought = maker.brought_keys();
        const CheckReport report = check(map, {.keys = brought});
        ASSERT_EQ(disagreement(map, brought, report), "")
            << "seed " << seed << ": " << verdict_name(report.verdict) << ": " << report.reason;
        ++seen[report.verdict];
    }
    for (const Verdict verdict :
         {Verdict::playable, Verdict::exit_out_of_reach, Verdict::key_out_of_reach,
          Verdict::secret_door_needed, Verdict::can_be_stranded}) {
        EXPECT_GE(seen[verdict], count / 50) << verdict_name(verdict);
    }
}

}  // namespace
}  // namespace undercroft::test
