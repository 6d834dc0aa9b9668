#include "undercroft/check.hpp"

#include <gmock/gmock.h>

#include "analysis/drawn.hpp"
#include "analysis/proof.hpp"
#include "support/oracle.hpp"
#include "undercroft/io/reports.hpp"

namespace undercroft::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

void expect_fault(const Dungeon& map, Verdict verdict, const std::string& reason) {
    const CheckReport report = check(map);
    EXPECT_EQ(verdict_name(report.verdict), verdict_name(verdict)) << sketch(map);
    EXPECT_THAT(report.reason, HasSubstr(reason));
    EXPECT_FALSE(report.walkthrough);
    EXPECT_FALSE(report.passed());
}

TEST(Check, NamesWhatIsBroken) {
    expect_fault(corridor("<.#.>"), Verdict::exit_out_of_reach, "walls cut the exit at (4, 0) off");
    expect_fault(corridor("<.R.>"), Verdict::exit_out_of_reach,
                 "no key for the red door at (2, 0)");
    expect_fault(corridor("<Rr.>"), Verdict::key_out_of_reach,
                 "the red key at (2, 0) is behind its own door");
    expect_fault(corridor("rG<Rg>"), Verdict::exit_out_of_reach,
                 "the red door at (3, 0) needs the red key at (0, 0), which is out of reach too");
    expect_fault(corridor("<sS.S>"), Verdict::exit_out_of_reach,
                 "no small key is left for the locked door at (4, 0)");
    expect_fault(corridor("r#R<>"), Verdict::key_out_of_reach, "red key at (0, 0) is out of reach");
    expect_fault(corridor("<.?.>"), Verdict::secret_door_needed, "the exit at (4, 0)");
    expect_fault(corridor("r?<R>"), Verdict::secret_door_needed, "the red key at (0, 0)");
}

TEST(Check, FindsTheOneOrderThatStrandsThePlayer) {
    expect_fault(corridor(".S<sS>"), Verdict::can_be_stranded, "opens the locked door at (1, 0)");
    expect_fault(corridor(".SsSsS<sS>"), Verdict::can_be_stranded,
                 "(5, 0), then the locked door at (3, 0), then the locked door at (1, 0)");
    expect_fault(corridor(".S?<sS>"), Verdict::can_be_stranded, "(1, 0)");
    EXPECT_TRUE(check(corridor("sSsSsS<sS>")).passed());
}

TEST(Check, AMapWithoutEndpointsPassesIfItIsConnected) {
    EXPECT_EQ(check(corridor("<...")).reason, "the map has no exit");
    EXPECT_TRUE(check(corridor("....")).passed());
    EXPECT_FALSE(check(corridor("..#.")).passed());
    EXPECT_FALSE(check(corridor("####")).passed());
    EXPECT_FALSE(check(corridor("<>#.")).passed());
}

TEST(Check, ListsComponentsAndBreaksInTheBorder) {
    const CheckReport report = check(drawn({"###.##",  //
                                            "#.#..#",  //
                                            "##.###",  //
                                            "#..#..",  //
                                            "######"}));
    EXPECT_THAT(report.components, ElementsAre(MapPart{{3, 0}, 3}, MapPart{{2, 2}, 3},
                                               MapPart{{4, 3}, 2}, MapPart{{1, 1}, 1}));
    EXPECT_THAT(report.border_breaks, ElementsAre(Point{3, 0}, Point{5, 3}));

    std::string islands;
    for (int i = 0; i < 150; ++i) islands += ".#";
    const CheckReport many = check(corridor(islands));
    EXPECT_EQ(many.stats.components, 150);
    EXPECT_EQ(many.border_break_count, 150);
    EXPECT_EQ(many.components.size(), max_listed);
    EXPECT_EQ(many.border_breaks.size(), max_listed);
}

TEST(Check, NumbersZonesFromTheEntrance) {
    EXPECT_THAT(check(corridor(">G.gR<?rB.#."), {.zones = true}).zones,
                ElementsAre(3, -1, 1, 1, -1, 0, 0, 0, -1, 2, -1, 4));
}

TEST(Check, TheWalkthroughLeavesKeysThatItDoesNotNeed) {
    const CheckReport report = check(corridor(".Gg<.r.R>"));
    ASSERT_TRUE(report.walkthrough);
    EXPECT_EQ(report.stats.walkthrough_length, 5);
    EXPECT_EQ(report.stats.backtracking, 0);
}

TEST(Check, GivesUpPastItsLimits) {
    const auto comb = [](int doors) {
        Rows rows{"<>", "##", "##"};
        for (int i = 0; i < doors; ++i) {
            rows[0] += "s.";
            rows[1] += "S#";
            rows[2] += "s#";
        }
        return drawn(rows);
    };
    EXPECT_TRUE(check(comb(12)).passed());
    expect_fault(comb(65), Verdict::undecided, "65 locks; the checker's limit is 64");

    Rows rows{">S<", "###", "###"};
    for (int i = 0; i < 40; ++i) {
        rows[0] += ".s";
        rows[1] += "#S";
        rows[2] += "#.";
    }
    expect_fault(drawn(rows), Verdict::undecided, "too many ways to spend the small keys");
}

/// What the proof says, one unit of work at a time, of a map that passes might have left.
std::string proof_of(const Rows& rows, const std::vector<std::string>& needed_keys = {},
                     const std::vector<std::string>& other_keys = {}) {
    const detail::Claims claims{.needed_keys = needed_keys, .other_keys = other_keys};
    const Dungeon dungeon = drawn(rows);
    detail::Work work;
    detail::Task<Result<void>> proof =
        detail::prove_playable(work, detail::Map::of(dungeon), claims);
    work.start(proof.frame());
    while (!work.advance(1)) continue;
    const Result<void> outcome = proof.await_resume();
    return outcome ? "proven" : outcome.error().message;
}

TEST(Proof, RefusesMapsThatAreNotPlayable) {
    EXPECT_EQ(proof_of({".?<+>"}), "proven");
    EXPECT_EQ(proof_of({"<.).>"}), "proven");
    EXPECT_THAT(proof_of({"<>#."}), HasSubstr("split"));
    EXPECT_THAT(proof_of({"<.."}), HasSubstr("no exit"));
    EXPECT_THAT(proof_of({"<?>"}), HasSubstr("secret door"));
    EXPECT_THAT(proof_of({"<Rr>"}, {"red"}), HasSubstr("behind its own door"));
    EXPECT_THAT(proof_of({".S<sS>"}, {"small", "small"}), HasSubstr("runs out of small keys"));
    EXPECT_THAT(proof_of({"r<).R>"}, {"red"}), HasSubstr("without the red key"));
    EXPECT_THAT(proof_of({"gG<>"}, {}, {"green"}), HasSubstr("behind its own door"));
}

TEST(Proof, HoldsTheLocksToTheClaimsByTag) {
    EXPECT_EQ(proof_of({"<rRgG>"}, {"red", "green"}), "proven");
    EXPECT_EQ(proof_of({"<rRgR>"}, {"red", "red"}), "proven");
    EXPECT_EQ(proof_of({"sS<sS>"}, {"small", "small"}), "proven");
    EXPECT_EQ(proof_of({"sSGg<sSb~>"}, {"small", "blue"}, {"green", "small"}), "proven");
    EXPECT_THAT(proof_of({"<rR>"}, {"green"}), HasSubstr("nothing is locked with the green key"));
    EXPECT_THAT(proof_of({".Gg<rR>"}, {"red"}), HasSubstr("a green lock that was not asked for"));
    EXPECT_THAT(proof_of({"<sS>"}, {"small"}, {"small"}), HasSubstr("doors is 1, not 2"));
}

TEST(Proof, RefusesKeysThatAreNotNeeded) {
    EXPECT_THAT(proof_of({".Gg<rR>"}, {"red", "green"}), HasSubstr("without the green key"));
    EXPECT_THAT(proof_of({"<rR>", "..?."}, {"red"}), HasSubstr("without the red key"));
    EXPECT_THAT(proof_of({"<rR>", "..)."}, {"red"}), HasSubstr("without the red key"));
    EXPECT_THAT(proof_of({"<sS>", "..?."}, {"small"}), HasSubstr("without a small key"));
    EXPECT_EQ(proof_of({"<rR>", "..(."}, {"red"}), "proven");
}

TEST(Reports, SpellOutTheWalkthrough) {
    const CheckReport report = check(drawn({"#######", "#r<.R>#", "#######"}));
    EXPECT_EQ(io::report_text(report),
              "size        7x3\n"
              "tiles       4 floor, 16 walls, 1 door\n"
              "components  1, connected\n"
              "border      solid\n"
              "contents    0 rooms, 0 loops, 2 dead ends, 1 lock, 0 secret doors\n"
              "playable    yes\n"
              "\n"
              "Walkthrough: 5 steps, 1 of them backtracking\n"
              "  1. start at the entrance at (2, 1)\n"
              "  2. go 1 step and take the red key at (1, 1)\n"
              "  3. go 3 steps and open the red door at (4, 1)\n"
              "  4. go 1 step and leave by the exit at (5, 1)\n");
    EXPECT_THAT(io::report_json(report),
                HasSubstr(R"({"action":"take_key","x":1,"y":1,"key":"red","distance":1})"));
    EXPECT_THAT(io::stats_json(report.stats),
                HasSubstr(R"("connectivity":"verified by BFS","path_length":3,)"));
    EXPECT_THAT(io::stats_text(report.stats), HasSubstr("\nfloor_share         0.1904\n"));
}

TEST(Reports, KeepATagAsText) {
    DungeonParts parts = drawn_parts({"<rR>"});
    parts.doors[0].key = parts.markers[0].tag = "\"\x1b[2J";
    const CheckReport report = check(*Dungeon::from_parts(parts));
    EXPECT_THAT(io::report_text(report), HasSubstr(R"(take the "\u001b[2J key)"));
    EXPECT_THAT(io::report_json(report), HasSubstr(R"("key":"\"\u001b[2J")"));
}

}  // namespace
}  // namespace undercroft::test
