#include "cli/shell.hpp"

namespace undercroft::test {
namespace {

using AdventureCommands = Shell;

TEST_F(AdventureCommands, CheckProvesAListOfFloors) {
    put("tomb.json", R"({"width": 40, "height": 30, "layout": {"kind": "halls"}, "floors": [{}, {}],
        "passes": [{"kind": "locks", "count": 0, "carried": [{"tag": "skull"}]}]})");
    output_of(
        "undercroft generate tomb.json --seed 1 --depth 0 -o 0.json\n"
        "undercroft generate tomb.json --seed 1 --depth 1 -o 1.json");
    EXPECT_THAT(output_of("undercroft check 0.json 1.json"),
                testing::EndsWith("the skull key, from depth 0 to depth 1\nplayable    yes\n"));
    EXPECT_THAT(output_of("undercroft check --json 0.json 1.json"),
                StartsWith(R"({"passed":true,"playable":true,"verdict":"playable")"));
    EXPECT_EQ(run("undercroft check 1.json").status, 1);
    const Outcome upside_down = run("undercroft check 1.json 0.json");
    EXPECT_EQ(upside_down.status, 1);
    EXPECT_THAT(upside_down.out, HasSubstr("it must come last"));
    expect_bad_input("undercroft check 0.json 2.json", "2.json");
}

TEST_F(AdventureCommands, TablesComeFromBesideTheRecipe) {
    put("game/r.json", R"({"passes": [{"kind": "stock", "file": "tables.csv"}]})");
    put("game/tables.csv", "Table;Text\ntitle;The Pit of {1d1} Doom\n");
    EXPECT_THAT(output_of("undercroft generate game/r.json --seed 1 --format json"),
                HasSubstr(R"("title":"The Pit of 1 Doom")"));
    expect_bad_input("undercroft generate game/r.json --seed 1 -o game/tables.csv", "tables.csv");
}

}  // namespace
}  // namespace undercroft::test
