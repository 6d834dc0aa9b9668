#include <string>

#include "shell.hpp"

namespace undercroft::test {
namespace {

using ReadingFlags = Shell;

TEST_F(ReadingFlags, ALegendStopsAWalkThroughATree) {
    put("wood.txt", "#####\n#<T>#\n#####\n");
    put("legend.json", "\xef\xbb\xbf{\"T\": {\"tile\": \"obstacle\"}}\r\n");
    EXPECT_THAT(output_despite("undercroft check wood.txt --json", "\"T\" is guessed"),
                HasSubstr("is guessed"));
    EXPECT_EQ(run("undercroft check wood.txt --legend legend.json").status, 1);
    EXPECT_EQ(output_of("undercroft convert wood.txt --legend legend.json"),
              "#####\n#<*>#\n#####\n");
    expect_bad_input("undercroft convert wood.txt --legend legend.json -o legend.json",
                     "is the legend");
    expect_bad_input("undercroft check wood.txt --legend wood.txt", "wood.txt: line 1");
    expect_bad_input("undercroft check - --legend -", "--legend");
}

TEST_F(ReadingFlags, ALegendWithoutAFileIsStillThePicturesLegend) {
    put("m.txt", "#####\n#<k>#\n#####\n");
    put("legend.json", R"({"k": {"tile": "floor"}})");
    const std::string inked = "undercroft convert --style ink --format svg ";
    const std::string with = output_of(inked + "m.txt");
    EXPECT_NE(output_of(inked + "m.txt --no-legend"), with);
    EXPECT_EQ(output_of(inked + "--legend=false m.txt"), output_of(inked + "m.txt --no-legend"));
    for (const char* words :
         {"--legend m.txt", "m.txt --legend", "--no-legend --legend m.txt --grid"}) {
        EXPECT_EQ(output_of(inked + words), with) << words;
    }
    for (const char* words :
         {"--legend legend.json m.txt", "m.txt --legend=legend.json --no-legend"}) {
        EXPECT_EQ(output_of(std::string("undercroft convert ") + words), "#####\n#<.>#\n#####\n");
    }
}

TEST_F(ReadingFlags, InferenceCanBeAskedForOrRefused) {
    EXPECT_EQ(output_of("echo '#...#' | undercroft convert - --infer"), "#<.>#\n");
    EXPECT_EQ(output_of("echo '1,0,0,1' | undercroft convert -"), "#<>#\n");
    EXPECT_EQ(output_of("echo '1,0,0,1' | undercroft convert - --no-infer"), "#..#\n");
}

TEST_F(ReadingFlags, APipeCountsCellsAndNotBytes) {
    EXPECT_EQ(output_of("undercroft generate --seed 1 --size 8192x9 -o m.csv\n"
                        "cat m.csv | undercroft convert - --format csv | cmp - m.csv"),
              "");
    expect_bad_input("yes 10, | tr -d '\\n' | undercroft check -", "more than 8192 columns");
}

TEST_F(ReadingFlags, AnEditorsFileIsNotReplacedByItsMap) {
    EXPECT_EQ(output_of("undercroft generate --seed 1 --size 20x20 -o m.ldtk\n"
                        "sed -i 's/#40465b/#123456/' m.ldtk"),
              "");
    expect_bad_input("undercroft convert m.ldtk -o m.ldtk", "would be lost");
}

}  // namespace
}  // namespace undercroft::test
