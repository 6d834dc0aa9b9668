#include "undercroft/check.hpp"

#include <gmock/gmock.h>

#include "analysis/drawn.hpp"
#include "analysis/player.hpp"
#include "analysis/proof.hpp"
#include "support/property.hpp"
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

/// Noise, with doors and keys anywhere at all: on the border, side by side, under each other.
Dungeon pick_puzzle() {
    DungeonParts parts{.width = pick(2, 7), .height = pick(1, 4)};
    const int walls = pick(0, 35);
    const std::vector<std::string> tags{"small", "small", "small", "red", "blue", ""};
    std::vector<Point> open;
    for (int i = 0; i < parts.width * parts.height; ++i) {
        const Point tile{i % parts.width, i / parts.width};
        const bool wall = i > 0 && pick(0, 99) < walls;
        const bool door = !wall && parts.doors.size() < 6 && pick(0, 9) < 4;
        parts.tiles.push_back(wall ? Tile::wall : door ? Tile::door : Tile::floor);
        if (door) parts.doors.push_back({tile, pick(0, 4) == 0, tags[pick(0, 5)]});
        if (!wall) open.push_back(tile);
    }
    const auto anywhere = [&open] { return open[pick(0, static_cast<int>(open.size()) - 1)]; };
    parts.entrance = anywhere();
    parts.exit = anywhere();
    for (int keys = pick(0, 4); keys > 0; --keys) {
        const Point tile = pick(0, 2) == 0 ? *parts.entrance : anywhere();
        parts.markers.push_back({tile, "key", tags[pick(0, 4)]});
    }
    return *Dungeon::from_parts(parts);
}

TEST(Check, AgreesWithAPlayerWhoTriesEverything) {
    std::map<Verdict, int> seen;
    for_all(3000, [&seen] {
        const Dungeon map = pick_puzzle();
        const ExhaustivePlayer plain(map, false);
        const ExhaustivePlayer keen(map, true);
        const bool plain_gets_all = plain.can_win() && plain.can_take_every_key();
        const bool keen_gets_all = keen.can_win() && keen.can_take_every_key();
        const CheckReport report = check(map);
        ++seen[report.verdict];
        RC_LOG() << sketch(map) << report.reason;
        if (!keen_gets_all) {
            RC_ASSERT(report.verdict == Verdict::key_out_of_reach ||
                      (report.verdict == Verdict::exit_out_of_reach && !keen.can_win()));
        } else if (!plain_gets_all) {
            RC_ASSERT(report.verdict == Verdict::secret_door_needed);
        } else if (plain.can_lose() || keen.can_lose()) {
            RC_ASSERT(report.verdict == Verdict::can_be_stranded);
        } else {
            RC_ASSERT(report.verdict == Verdict::playable);
            RC_ASSERT(walkthrough_fault(map, report.walkthrough.value()) == "");
        }
        RC_ASSERT(report.stats == measure(map));
    });
    for (const Verdict verdict :
         {Verdict::playable, Verdict::exit_out_of_reach, Verdict::key_out_of_reach,
          Verdict::secret_door_needed, Verdict::can_be_stranded}) {
        EXPECT_GE(seen[verdict], 20) << verdict_name(verdict);
    }
}

/// What the proof says, one unit of work at a time, of a map that passes might have left.
std::string proof_of(const Rows& rows, Locks locks) {
    const DungeonParts parts = drawn_parts(rows);
    detail::Claims claims;
    for (int i = 0; i < locks.count; ++i) {
        claims.needed_keys.emplace_back(locks.keys == Keys::small ? small_key : key_colors[i]);
    }
    detail::Work work;
    detail::Map map;
    map.width = parts.width;
    map.height = parts.height;
    map.cells = detail::Buffer<Tile>(parts.tiles.size());
    std::copy(parts.tiles.begin(), parts.tiles.end(), map.cells.data());
    map.entrance = parts.entrance;
    map.exit = parts.exit;
    map.doors = parts.doors;
    map.markers = parts.markers;

    detail::Task<Result<void>> proof = detail::prove_playable(work, map, claims);
    work.start(proof.frame());
    while (!work.advance(1)) continue;
    const Result<void> outcome = proof.await_resume();
    return outcome ? "proven" : outcome.error().message;
}

TEST(Proof, RefusesMapsThatBreakTheRecipesPromises) {
    EXPECT_EQ(proof_of({"<rRgG>"}, {2}), "proven");
    EXPECT_EQ(proof_of({"sS<sS>"}, {2, Keys::small}), "proven");
    EXPECT_EQ(proof_of({".?<+>"}, {0}), "proven");
    EXPECT_THAT(proof_of({"<>#."}, {0}), HasSubstr("split"));
    EXPECT_THAT(proof_of({"<.."}, {0}), HasSubstr("no exit"));
    EXPECT_THAT(proof_of({"<?>"}, {0}), HasSubstr("secret door"));
    EXPECT_THAT(proof_of({"<rR>"}, {2}), HasSubstr("1 unique and 0 small locks, not 2 and 0"));
    EXPECT_THAT(proof_of({"<Rr>"}, {1}), HasSubstr("behind its own door"));
    EXPECT_THAT(proof_of({".S<sS>"}, {2, Keys::small}), HasSubstr("runs out of small keys"));
    EXPECT_THAT(proof_of({".Gg<rR>"}, {2}), HasSubstr("without the key of the green door"));
    EXPECT_THAT(proof_of({"<rR>", "..?."}, {1}), HasSubstr("without the key of the red door"));
    EXPECT_THAT(proof_of({"<sS>", "..?."}, {1, Keys::small}), HasSubstr("without a small key"));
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
    EXPECT_THAT(io::report_text(report), HasSubstr(R"(take the \"\u001b[2J key)"));
    EXPECT_THAT(io::report_json(report), HasSubstr(R"("key":"\"\u001b[2J")"));
}

}  // namespace
}  // namespace undercroft::test
