#include <gmock/gmock.h>

#include <random>

#include "adventures/climber.hpp"
#include "analysis/drawn.hpp"
#include "undercroft/adventure.hpp"
#include "undercroft/io/reports.hpp"

namespace undercroft::test::checking_floors {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

AdventureReport check_rows(const std::vector<Rows>& floors, const CheckOptions& options = {}) {
    std::vector<Dungeon> maps;
    maps.reserve(floors.size());
    for (const Rows& rows : floors) maps.push_back(drawn(rows));
    return check_floors(maps, options);
}

TEST(CheckFloors, CarriesAKeyDown) {
    const AdventureReport report = check_rows({{"r<..>"}, {">...<"}, {"<.R.>"}});
    EXPECT_TRUE(report.passed()) << report.reason;
    EXPECT_THAT(report.carried, ElementsAre(CarriedKey{"red", 0, 2}));
    ASSERT_EQ(report.floors.size(), 3U);
    EXPECT_EQ(report.floors[2].walkthrough.value().length, 4);
    EXPECT_THAT(io::report_text(report), HasSubstr("the red key, from depth 0 to depth 2"));
    EXPECT_THAT(io::report_json(report),
                HasSubstr(R"("carried":[{"tag":"red","key_depth":0,"lock_depth":2}])"));
}

TEST(CheckFloors, AKeyBelowItsLockOpensNothing) {
    const AdventureReport report = check_rows({{"<.R.>"}, {">.r.<"}});
    EXPECT_EQ(report.verdict, Verdict::exit_out_of_reach);
    EXPECT_THAT(report.reason, testing::StartsWith("at depth 0, "));
    EXPECT_TRUE(check_rows({{"<.R.>"}, {">.R.<"}}, {.keys = {"red"}}).passed());
}

TEST(CheckFloors, AFloorWithItsOwnKeyTakesNoOther) {
    EXPECT_EQ(check_rows({{"<.r.>"}, {">rR.<"}}).verdict, Verdict::key_out_of_reach);
}

TEST(CheckFloors, StairsMustMeet) {
    const AdventureReport report = check_rows({{"<...>"}, {">..<."}});
    EXPECT_EQ(report.verdict, Verdict::stairs_do_not_meet);
    EXPECT_EQ(
        report.reason,
        "at depth 1, the entrance is at (3, 0), but the stairs from above come down at (4, 0)");
    EXPECT_FALSE(check_rows({{"<...>"}, {"....<"}}).passed());
    EXPECT_FALSE(check_floors({}).passed());

    DungeonParts last = drawn_parts({"<...>"});
    last.markers.push_back({{4, 0}, "goal"});
    const std::vector<Dungeon> floors{*Dungeon::from_parts(last), corridor(">...<")};
    EXPECT_THAT(check_floors(floors).reason, HasSubstr("no way down"));
}

TEST(CheckFloors, TheKeyMustBeInReachOnItsOwnFloor) {
    EXPECT_EQ(check_rows({{"r#<.>"}, {">.R.<"}}).verdict, Verdict::key_out_of_reach);
    EXPECT_EQ(check_rows({{"rG<.>"}, {">.R.<"}}).verdict, Verdict::key_out_of_reach);
    EXPECT_EQ(check_rows({{"r?<.>"}, {">.R.<"}}).verdict, Verdict::secret_door_needed);
}

TEST(CheckFloors, APlayerMustBeAbleToGoBackForIt) {
    EXPECT_EQ(check_rows({{"r<.).>"}, {">.R..<"}}).verdict, Verdict::can_be_stranded);
    const AdventureReport between = check_rows({{"r<...>"}, {">.(..<"}, {"<.R..>"}});
    EXPECT_EQ(between.verdict, Verdict::can_be_stranded);
    EXPECT_THAT(between.reason,
                HasSubstr("at depth 1, a player who goes through the one-way door"));
    // Nobody can miss these keys, and the last opens only a side room.
    EXPECT_TRUE(check_rows({{"<r.).>"}, {">R.(.<"}}).passed());
    EXPECT_TRUE(check_rows({{"r<.R.>"}, {">R.(.<"}}).passed());
    EXPECT_TRUE(check_rows({{"r<.).>.."}, {">....<R."}}).passed());
    // A latch opens both ways once it has been passed.
    EXPECT_TRUE(check_rows({{"r<.].>"}, {">R.[.<"}}).passed());
}

TEST(CheckFloors, OnlySpareSmallKeysAreCarried) {
    EXPECT_TRUE(check_rows({{"<ssS.>"}, {">.S..<"}}).passed());
    EXPECT_FALSE(check_rows({{"<s.S.>"}, {">.S..<"}}).passed());
    EXPECT_FALSE(check_rows({{"<s...>"}, {">.S..<"}, {"<.S..>"}}).passed());
    EXPECT_FALSE(check_rows({{"<.S..>"}, {">.S..<"}}, {.keys = {"small"}}).passed());
}

/// Two corridors that join at both ends, with the stairs at opposite corners.
Dungeon random_floor(std::mt19937& random, bool eastward, std::string_view things) {
    Rows rows{".........", ".#######.", "........."};
    for (const int y : {0, 2}) {
        for (const int x : {1, 3, 5, 7}) {
            if (random() % 5 < 2) rows[y][x] = things[random() % things.size()];
        }
    }
    rows[0][0] = eastward ? '<' : '>';
    rows[2][8] = eastward ? '>' : '<';
    return drawn(rows);
}

std::vector<Dungeon> random_floors(std::mt19937& random, std::string_view things) {
    std::vector<Dungeon> floors;
    const auto count = 2 + random() % 2;
    while (floors.size() < count)
        floors.push_back(random_floor(random, floors.size() % 2 == 0, things));
    return floors;
}

std::string sketches(std::span<const Dungeon> floors) {
    std::string text;
    for (const Dungeon& floor : floors) text += sketch(floor);
    return text;
}

TEST(CheckFloors, AgreesWithAPlayerWhoTriesEverything) {
    std::mt19937 random(18);
    int with_carried_keys = 0;
    int lost = 0;
    for (int round = 0; round < 1200; ++round) {
        const bool has_one_way_doors = round % 2 == 0;
        const std::vector<Dungeon> floors =
            random_floors(random, has_one_way_doors ? "rgRRG#)(" : "rgRRG#");
        const AdventureReport report = check_floors(floors, {.route = false});
        const bool wins = Climber(floors).always_wins();
        lost += wins ? 0 : 1;
        if (report.verdict == Verdict::playable) {
            ASSERT_TRUE(wins) << round << sketches(floors);
            with_carried_keys += report.carried.empty() ? 0 : 1;
        } else if (report.verdict != Verdict::key_out_of_reach && !has_one_way_doors) {
            ASSERT_FALSE(wins) << round << report.reason << sketches(floors);
        }
    }
    EXPECT_GT(with_carried_keys, 50);
    EXPECT_GT(lost, 200);
}

}  // namespace
}  // namespace undercroft::test::checking_floors
