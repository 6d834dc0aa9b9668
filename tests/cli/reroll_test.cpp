#include "shell.hpp"

namespace undercroft::test {
namespace {

using Rerolling = Shell;

TEST_F(Rerolling, TakesPrintedNumbersAndIsMadeAgainFromItsFile) {
    output_of("undercroft generate --preset keep --seed 1 -o a.json");
    output_of("undercroft reroll a.json --rooms '3, 5-8' --seed 2 -o b.json");
    EXPECT_THAT(get("b.json"), HasSubstr(R"("rooms":[2,4,5,6,7])"));
    EXPECT_EQ(output_of("rm a.json; undercroft generate b.json --format json"), get("b.json"));
    EXPECT_THAT(output_of("undercroft reroll b.json --area 0,0,30,30 --layout caves --density 0.6 "
                          "--seed 1 --format json | undercroft check -"),
                HasSubstr("playable"));
}

TEST_F(Rerolling, NamesTheFlagAtFault) {
    output_of("undercroft generate --preset keep --seed 1 -o a.json");
    expect_bad_input("undercroft reroll a.json", "--area or --rooms");
    expect_bad_input("undercroft reroll a.json --area 1,2,3", "--area: must be X,Y,W,H");
    expect_bad_input("undercroft reroll a.json --area 50,2,30,9", "--area: 30x9 at (50, 2) leaves");
    expect_bad_input("undercroft reroll a.json --rooms 0", "there is no room 0");
    expect_bad_input("undercroft reroll a.json --rooms 8-5", "must be like 3,5-8");
    expect_bad_input("undercroft reroll a.json --rooms 2-9 --seed 1 -o a.json", "--force");
}

TEST_F(Rerolling, ARecipeFindsItsMapBesideItAndDoesNotWriteOverIt) {
    put("game/maps/cell.txt", "#########\n#<.....>#\n#########\n");
    put("game/r.json", R"({"seed": 1, "layout": {"kind": "map", "file": "maps/cell.txt"},
        "passes": [{"kind": "populate", "density": 0, "table": [{"kind": "monster", "count": 5}]}]})");
    EXPECT_THAT(output_of("undercroft generate game/r.json"), HasSubstr("#<mmmmm>#"));
    expect_bad_input("undercroft generate game/r.json -o game/maps/cell.txt", "--force");
}

}  // namespace
}  // namespace undercroft::test
