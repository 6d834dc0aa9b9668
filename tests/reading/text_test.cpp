#include "reading.hpp"

namespace undercroft::test {
namespace {

TEST(ReadingText, SpacesAreTheOutside) {
    for (const char* text :
         {" ### \n##.##\n#<.>#\n#####\n", "   ###\r\n  ##.##\r\n  #<.>#\r\n  #####",
          R"([" ###", "##.##", "#<.>#", "#####"])"}) {
        EXPECT_EQ(drawing_of(text), "#####/##.##/#<.>#/#####/") << text;
        EXPECT_THAT(warnings_of(text), IsEmpty()) << text;
    }
}

TEST(ReadingText, AShapeIsToldFromASlip) {
    const char* shaped = "###\n#.#\n#.###\n#...#\n#####";
    EXPECT_EQ(drawing_of(shaped), "#####/#.###/#.###/#...#/#####/");
    EXPECT_THAT(warnings_of(shaped), ElementsAre(StartsWith("line 3, column 4: rows differ")));
    EXPECT_THAT(warnings_of("## ##\n#...#\n#####"),
                ElementsAre(StartsWith("line 1, column 3: a space beside floor")));
    expect_refusals({{"#####\n#..#\n#####", "line 2, column 5: this row has 4 tiles"},
                     {"####\n#..#\n#....\n#####", "line 3, column 5: this row has 5 tiles"},
                     {"#####\n #...#\n#####", "line 2, column 1: this row starts in another"},
                     {"#####\n#< >#\n#####", "the map has no . floor; if spaces are floor"},
                     {"##\t#\n#..#", "a tab has no one width"},
                     {"##\n#\xdb", "line 2, column 2: this is not UTF-8"}});
}

TEST(ReadingText, GuessedLettersAreWarnedOf) {
    EXPECT_THAT(warnings_of("######\n#<TT>#\n######"),
                ElementsAre(StartsWith(R"(line 2, column 3: "T" is guessed)")));
    EXPECT_THAT(warnings_of("<kmtx>"), IsEmpty());
    const io::ReadOptions trees = with_legend(R"({"T": {"tile": "obstacle"}})");
    EXPECT_EQ(drawing_of("<T>", trees), "<*>/");
    EXPECT_THAT(warnings_of("<Tt>", trees), ElementsAre(HasSubstr(R"("t" is guessed)")));
}

TEST(ReadingText, ALegendGivesEveryKindOfPart) {
    const io::ReadOptions options =
        with_legend(R"({"\u2588": {"tile": "wall"}, "#": {"tile": "floor"},
        "@": {"kind": "entrance"}, "S": {"secret": true}, "R": {"key": "red"}, "{": {"tile": "obstacle"},
        "~": {"terrain": {"name": "lava", "blocks": true}}, "others": {"kind": "thing"}})");
    const Dungeon map = io::read_map_file("{\xe2\x96\x88#@SR~$>", options)->dungeon;
    EXPECT_EQ(written_as(map, "csv"), "3,1,0,0,2,2,3,0,0\n");
    EXPECT_EQ(map.entrance(), (Point{3, 0}));
    EXPECT_EQ(map.exit(), (Point{8, 0}));
    EXPECT_THAT(map.doors(), ElementsAre(Door{{4, 0}, true}, Door{{5, 0}, false, "red"}));
    EXPECT_THAT(map.markers(), ElementsAre(Marker{{7, 0}, "thing", "$"}));
    EXPECT_THAT(map.terrains(), ElementsAre(Terrain{"lava", true}));
    EXPECT_THAT(map.terrain_grid(), ElementsAre(-1, -1, -1, -1, -1, -1, 0, -1, -1));
}

TEST(ReadingText, TheLegendsSpaceIsForEnclosedOnes) {
    const io::ReadOptions options = with_legend(R"({" ": {"tile": "floor"}})");
    EXPECT_EQ(drawing_of(" ####\n##  #\n#  ##\n####", options), "#####/##..#/#..##/#####/");
    EXPECT_EQ(drawing_of("# ###\n#   #\n### #", options), "#.###/#...#/###.#/");
    EXPECT_THAT(warnings_of("#  ##\n#   #\n#####", options),
                ElementsAre(HasSubstr("enclose no space")));
}

TEST(ReadingText, MistakesInALegendAreNamed) {
    EXPECT_THAT(refusal_of(io::read_legend(R"({"T": {"tile": "tree"}})")),
                StartsWith("legend.T.tile"));
    EXPECT_EQ(io::read_legend(R"({"legend": {"T": {"tile": "wall"}}})")->size(), 1U);
    expect_refusals({{"#.", "legend.12: for a text map"}},
                    with_legend(R"({"12": {"tile": "wall"}})"));
    expect_refusals({{"#.", "legend.T: needs a kind"}}, with_legend(R"({"T": {}})"));
    expect_refusals({{"#?", R"(line 1, column 2: "?" is not in the legend)"},
                     {"0,1", "legend.T: this map is made of numbers"}},
                    with_legend(R"({"T": {"tile": "wall"}})"));
}

TEST(ReadingText, RowsInJsonMayHaveOtherKeysBesideThem) {
    const Dungeon map =
        *io::read_map(R"({"grid": ["<.+>"], "doors": [{"x": 2, "y": 0, "key": "red"}]})");
    EXPECT_THAT(map.doors(), ElementsAre(Door{{2, 0}, false, "red"}));
    EXPECT_EQ(map.exit(), (Point{3, 0}));
    EXPECT_EQ(drawing_of("[[9, 1], [1, 9]]",
                         with_legend(R"({"1": {"tile": "floor"}, "9": {"tile": "wall"}})")),
              "#./.#/");
    expect_refusals({{R"(["##", "#?"])", R"(grid.1, column 2: "?" is not a tile)"},
                     {R"(["##", [1, 1]])", "has both rows of text and rows of numbers"},
                     {R"([""])", "empty"}});
}

TEST(ReadingAnything, AnOptionThatIsNotUsedIsWarnedOf) {
    io::ReadOptions options = with_legend(R"({"1": {"tile": "floor"}})");
    options.wall_layer = "Walls";
    options.level = "Cellar";
    EXPECT_THAT(warnings_of(written_as(*io::read_map("<.>"), "json"), options),
                ElementsAre(StartsWith("legend"), StartsWith("wall_layer"), StartsWith("level")));
}

TEST(ReadingAnything, OtherFilesAreNamedForWhatTheyAre) {
    const Dungeon map = *io::read_map("#####\n#<.>#\n#####");
    expect_refusals(
        {{written_as(map, "png"), "a PNG picture"},
         {written_as(map, "svg"), "an SVG picture"},
         {written_as(map, "glb"), "a glTF model"},
         {written_as(map, "uvtt"), "a Universal VTT scene"},
         {written_as(map, "foundry"), "a virtual tabletop"},
         {written_as(map, "html"), "a web page"},
         {written_as(map, "dot"), "the DOT language"},
         {written_as(map, "mermaid"), "Mermaid"},
         {std::string("PK\3\4\0", 5), "a spreadsheet"},
         {"<?xml version=\"1.0\"?>\n<!-- a -->\n<level/>", "XML that starts with <level>"},
         {R"({"doors": [{"x": -1}], "tiles": 3})", "which has doors, tiles"},
         {"[gd_scene format=3]\n", "a Godot scene"},
         {"MAP\n---\nENDMAP\n", "NetHack"},
         {"Dear reader.\nThis is no map.", "words or code"}});
}

}  // namespace
}  // namespace undercroft::test
