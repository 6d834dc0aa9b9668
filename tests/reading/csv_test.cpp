#include <algorithm>

#include "reading.hpp"
#include "undercroft/io/recipes.hpp"
#include "undercroft/job.hpp"

namespace undercroft::test {
namespace {

TEST(ReadingCsv, OurOwnComesBack) {
    for (const char* preset : {"crypt", "caverns", "forge"}) {
        const Dungeon map = *generate(*io::preset_recipe(preset), 3);
        const Result<io::MapFile> file = io::read_map_file(written_as(map, "csv"));
        EXPECT_TRUE(std::ranges::equal(file->dungeon.tiles(), map.tiles())) << preset;
        EXPECT_THAT(file->warnings, IsEmpty());
    }
    EXPECT_EQ(drawing_of("1\n0\n2\n"), "#/./+/");
}

TEST(ReadingCsv, ReadsAlikeHoweverItWasSaved) {
    for (const char* text :
         {"1,1,1\n0,2,3", "\357\273\2771;1;1\r\n0;2;3\r\n", "1\t1\t1\r0\t2\t3\r",
          "\"1\",\"1\",\"1\"\n\"0\",\"2\",\"3\"\n", "1, 1, 1 \n0, 2, 3 \n\n", "1,1,1,\n0,2,3\n",
          ",,,,\n,1,1,1,\n,0,2,3,\n,,,,\n", "sep=;\n1;1;1\n0;2;3", "1.0,1.0,1.0\n0.0,2.0,3.0e+00",
          "#,#,#\n.,+,*", "\"#\";\"#\";\"#\"\n\".\";\"+\";\"*\""}) {
        EXPECT_EQ(drawing_of(text), "###/.+*/") << text;
        EXPECT_THAT(warnings_of(text), IsEmpty()) << text;
    }
}

TEST(ReadingCsv, TiledsNumbersNeedALegend) {
    // Tile 7, flipped one way with a sign and another without.
    const char* layer = "7,-2147483641,1073741831\n-1,12,-1\n";
    EXPECT_EQ(
        drawing_of(
            layer,
            with_legend(
                R"({"7": {"tile": "wall"}, "-1": {"tile": "floor"}, "12": {"kind": "exit"}})")),
        "###/.>./");
    EXPECT_EQ(
        drawing_of(layer, with_legend(R"({"-1": {"tile": "floor"}, "others": {"tile": "wall"}})")),
        "###/.#./");
    expect_refusals({{layer, "row 1, column 1: 7 is none of"},
                     {"0,0\n0,-1", "row 2, column 2: an empty cell could be"}});
    expect_refusals({{layer, "row 2, column 2: 12 is not in the legend"}},
                    with_legend(R"({"7": {"tile": "wall"}})"));
}

TEST(ReadingCsv, GuessesAreWarnedOf) {
    EXPECT_THAT(warnings_of("0,0,0\n0,1,0\n0,0,0"), ElementsAre(StartsWith("0 is read as floor")));
    EXPECT_THAT(warnings_of("1,,1\n1,0,1"),
                ElementsAre(StartsWith("row 1, column 2: empty cells")));
    EXPECT_THAT(warnings_of("1,1\n,\n1,0"), ElementsAre(StartsWith("row 2: empty rows")));
    EXPECT_THAT(warnings_of("5,2", with_legend(R"({"5": {"tile": "wall"}})")),
                ElementsAre("row 1, column 2: 2 is not in the legend, and is guessed to be door"));
}

TEST(ReadingCsv, MistakesAreNamed) {
    expect_refusals({{"1,1,1\n1,0\n", "row 2: has 2 cells, but another row has 3"},
                     {"1,1\n1,x", R"(row 2, column 2: "x" is not a tile)"},
                     {"1,1\n1,0.5", R"("0.5" is not a tile)"},
                     {"1,1\n\"1,0", "row 2: a quote is never closed"},
                     {"1,1\n\"1\"0,0", "row 2: text follows a closing quote"},
                     {"Level one,\n1,1", R"(row 1, column 1: "Level one" is not a tile)"},
                     {"1,\"a,\r\n\"\"b\"", R"(row 1, column 2: "a,\)"},
                     {",,\n", "empty"}},
                    {.file_name = "LEVEL.CSV"});
}

TEST(ReadingCsv, TheSideLimitHolds) {
    for (const auto& [cell, lines] : {std::pair{"0,", "columns"}, {"0,0\n", "rows"}}) {
        std::string text;
        for (int i = 0; i < max_side; ++i) text += cell;
        EXPECT_EQ(refusal_of(io::read_map(text)), "accepted");
        EXPECT_THAT(refusal_of(io::read_map(text + "0")),
                    HasSubstr(std::string("more than 8192 ") + lines));
    }
}

}  // namespace
}  // namespace undercroft::test
