// `undercroft classic`, against reports that the Python generator printed.

#include "shell.hpp"
#include "undercroft/toolbox.hpp"
#include "undercroft/undercroft.hpp"

namespace undercroft::test {
namespace {

using ClassicReport = Shell;

std::string python_report(const std::string& name) {
    return contents_of(UNDERCROFT_SOURCE_DIR "/tests/classic/report-" + name + ".txt");
}

std::string classic_drawing(const Layout& layout, Seed seed) {
    const Dungeon map = *generate({.width = 60, .height = 30, .layout = layout}, seed);
    return ")\n" + *to_ascii(grid_of(map)) + "\n";
}

TEST_F(ClassicReport, IsThePythonsByDefault) {
    EXPECT_EQ(output_of("undercroft classic"), python_report("default"));
    EXPECT_EQ(output_of("echo {} | undercroft classic -"), python_report("default"));
}

TEST_F(ClassicReport, DiffersOnlyInThatDoorsAreWalkable) {
    std::string expected = python_report("16x24-seed-10");
    expected.replace(expected.find("split"), 5, "verified by BFS");
    EXPECT_EQ(output_of("undercroft classic --size 16x24 --seed 10"), expected);
}

TEST_F(ClassicReport, EveryKeyTakesEffectAndFlagsOverrideThem) {
    put("options.json", R"({"width": 60, "height": 30, "seed": -9223372036854775808, "min_leaf": 6,
        "min_room": 3, "margin": 0, "connect_all": false, "wall_cost": 2, "fill": 0.4, "iters": 2,
        "wall_threshold": 4})");
    constexpr Seed lowest = std::numeric_limits<Seed>::min();
    std::string report = output_of("undercroft classic options.json");
    EXPECT_THAT(report, StartsWith("BSP + A* dungeon (seed=-9223372036854775808, 60x30)\n"));
    EXPECT_THAT(report, HasSubstr(classic_drawing(Classic{6, 3, 0, false, 2}, lowest)));
    EXPECT_THAT(report, testing::EndsWith(classic_drawing(ClassicCave{0.4, 2, 4}, lowest)));

    report = output_of("undercroft classic options.json --seed -5 --connect-all --iters 1");
    EXPECT_THAT(report, HasSubstr(classic_drawing(Classic{6, 3, 0, true, 2}, -5)));
    EXPECT_THAT(report, testing::EndsWith(classic_drawing(ClassicCave{0.4, 1, 4}, -5)));
}

TEST_F(ClassicReport, SolidWallIsSplitWithAWarning) {
    const Outcome outcome = run("undercroft classic --min-room 30 --fill 1");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, HasSubstr(R"("connectivity": "split")"));
    EXPECT_THAT(outcome.err, HasSubstr("lower min_room"));
    EXPECT_THAT(outcome.err, HasSubstr("lower fill"));
}

TEST_F(ClassicReport, BadInputIsNamed) {
    put("typo.json", R"({"min_laef": 6})");
    expect_bad_input("undercroft classic typo.json", "typo.json: min_laef: unknown key");
    expect_bad_input("undercroft classic absent.json", "absent.json");
    expect_bad_input("undercroft classic --size 44", "--size");
    expect_bad_input("undercroft classic --size 44x7", "height: 7");
    expect_bad_input("undercroft classic --size 2000x2000", "1048576");
    expect_bad_input("undercroft classic --seed 9223372036854775808", "seed: ");
    expect_bad_input("undercroft classic --wall-cost 0", "wall_cost: 0");
}

}  // namespace
}  // namespace undercroft::test
