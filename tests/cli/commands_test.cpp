#include <fcntl.h>

#include "shell.hpp"
#include "undercroft/undercroft.hpp"

namespace undercroft::test {
namespace {

using Generate = Shell;
using Convert = Shell;
using Usage = Shell;

std::string checksum_line(const Recipe& recipe, Seed seed) {
    return std::to_string(seed) + " " + generate(recipe, seed)->checksum() + "\n";
}

const std::string generate_checksum = "undercroft generate --format checksum ";

TEST_F(Generate, PrintsTheLibrarysMap) {
    const Dungeon map = *generate({}, 7);
    std::string expected;
    for (int y = 0; y < 50; ++y) {
        for (Point at{0, y}; at.x < 80; ++at.x) {
            const char tile = *map.tile(at) == Tile::wall ? '#' : '.';
            expected += at == map.entrance() ? '<' : at == map.exit() ? '>' : tile;
        }
        expected += '\n';
    }
    EXPECT_EQ(output_of("undercroft generate --seed 7"), expected);
    EXPECT_EQ(output_of("undercroft generate --seed 7 --work 1 -o -"), expected);
}

TEST_F(Generate, FlagsOverrideTheFile) {
    put("r.json",
        R"({"width": 30, "seed": 3, "layout": {"kind": "rooms", "loops": true, "density": 0.9}})");
    EXPECT_EQ(output_of(generate_checksum + "r.json"),
              checksum_line({30, 50, Rooms{.density = 0.9, .loops = true}}, 3));
    EXPECT_EQ(output_of(generate_checksum + "--no-loops r.json --size 41x31 --min-room-size 4 "
                                            "--seed -5 --depth 2 --set layout.density=0.1"),
              checksum_line({41, 31, Rooms{.density = 0.1, .min_room_size = 4}, {}, 2}, -5));
    EXPECT_EQ(output_of(generate_checksum + "- --layout=caves --tunnels chain < r.json"),
              checksum_line({30, 50, Caves{.tunnels = Tunnels::chain}}, 3));
}

TEST_F(Generate, TextIsASeed) {
    // The published FNV-1a hash of "a".
    const auto hash = static_cast<Seed>(0xaf63dc4c8601ec8c);
    EXPECT_EQ(output_of(generate_checksum + "--seed a"), checksum_line({}, hash));
}

TEST_F(Generate, APickedSeedIsReportedAndRepeats) {
    const Outcome first = run("undercroft generate");
    ASSERT_THAT(first.err, testing::MatchesRegex("seed: [0-9]+\n"));
    EXPECT_EQ(output_of("undercroft generate --seed " + first.err.substr(6)), first.out);
}

TEST_F(Generate, APrintedPresetIsARecipe) {
    EXPECT_THAT(output_of("undercroft presets"), HasSubstr("\ncrypt "));
    EXPECT_EQ(output_of("undercroft presets crypt | undercroft generate - --seed 1"),
              output_of("undercroft generate --preset crypt --seed 1"));
}

TEST_F(Generate, DrawingsAreFoundBesideTheRecipeAndSavedInTheMap) {
    put("levels/rooms/cell.txt", "\xef\xbb\xbf#####\r\n+...#\r\n#####\r\n");
    put("levels/r.json",
        "\xef\xbb\xbf{\"layout\": {\"kind\": \"halls\",\r\n"
        R"("prefabs": [{"name": "cell", "file": "rooms/cell.txt"}]}})");
    output_of("undercroft generate levels/r.json --seed 2 -o map.json; rm -r levels/rooms");
    const Halls halls{.prefabs = {{.name = "cell", .rows = {"#####", "+...#", "#####"}}}};
    EXPECT_EQ(output_of(generate_checksum + "map.json"), checksum_line({.layout = halls}, 2));
    expect_bad_input("undercroft generate levels/r.json", "levels/rooms/cell.txt: No such file");
}

TEST_F(Generate, ASavedMapIsMadeAgainAndCompared) {
    const std::string saved = output_of("undercroft generate --seed 9 --format json | tee m.json");
    EXPECT_EQ(output_of("undercroft generate m.json --format json"), saved);

    std::string edited = saved;
    put("m.json", edited.replace(saved.find(generate({}, 9)->checksum()), 16, 16, '0'));
    expect_failure(1, "undercroft generate m.json -o again.json",
                   "checksum: the saved map has 0000000000000000");
    EXPECT_THAT(files(), ElementsAre("m.json"));
    EXPECT_EQ(output_of(generate_checksum + "m.json --seed 10"), checksum_line({}, 10));
    EXPECT_EQ(output_of(generate_checksum + "m.json --size 20x20"), checksum_line({20, 20}, 9));
}

TEST_F(Generate, AnImpossibleRequestExitsWithOne) {
    expect_failure(1, "undercroft generate --seed 1 --size 9x9 --require 'rooms>=50'", "rooms");
}

class Terminal : public Shell {
protected:
    /// What a terminal shows of a command's standard output.
    std::string shown_by(const std::string& command) {
        const int screen = posix_openpt(O_RDWR | O_NOCTTY);
        EXPECT_TRUE(screen >= 0 && grantpt(screen) == 0 && unlockpt(screen) == 0);
        output_of("{ " + command + "; echo END; } > " + ptsname(screen));
        std::string shown;
        for (char c = 0; !shown.ends_with("END") && read(screen, &c, 1) == 1;) shown += c;
        close(screen);
        return shown;
    }
};

TEST_F(Terminal, GetsColourUnlessRefused) {
    const std::string command = "undercroft generate --size 7x7 --seed 1";
    EXPECT_THAT(shown_by(command), StartsWith("\x1b["));
    EXPECT_THAT(shown_by("NO_COLOR= " + command), StartsWith("\x1b["));
    EXPECT_THAT(shown_by("NO_COLOR=1 " + command), StartsWith("#######"));
    EXPECT_THAT(shown_by(command + " --no-color"), StartsWith("#######"));
    EXPECT_THAT(shown_by(command + " -o m.txt; cat m.txt"), StartsWith("#######"));
}

TEST_F(Terminal, GetsNoBinaryData) {
    EXPECT_THAT(shown_by("undercroft generate --seed 1 --format png 2>&1 || echo $?"),
                testing::MatchesRegex(".*png is not for a terminal.*\n2\r\nEND"));
}

TEST_F(Terminal, GetsNoControlCharactersOfTheUsers) {
    // U+009B is the one-character form of ESC [, and JSON need not escape it.
    std::string recipe = contents_of(UNDERCROFT_SOURCE_DIR "/tests/cli/control-characters.json");
    while (recipe.find("RED") != std::string::npos) recipe = replaced(recipe, "RED", "\\u009b");
    put("r.json", recipe);
    put("m.json", R"({"grid": [[0, 2, 0]], "entrance": [0, 0], "exit": [2, 0], "\u001b\u009b": 1,
                      "doors": [{"x": 1, "y": 0, "key": "\u001b\u009b"}]})");
    const std::string word = "'\x1b\xc2\x9b'";
    for (const std::string& arguments : std::vector<std::string>{
             "generate r.json --seed 1 --size 15x15 --set layout.prefabs.0.count=9",
             "survey r.json --seeds 1 --size 15x15 --set layout.prefabs.0.count=9", "check m.json",
             "check m.json --json", "convert m.json --format json", "check " + word, word,
             "generate --" + word, "generate --size " + word, "generate --work " + word,
             "generate --format " + word, "generate --set " + word, "generate --require " + word,
             "generate -o absent/m." + word, "schema " + word, "presets " + word,
             "batch --seeds 1.." + word, "search --seeds 1 --where " + word}) {
        std::string shown = shown_by("undercroft " + arguments + " 2>&1 || true");
        // A slow run draws a line of progress, with these sequences of our own.
        for (const std::string own : {"\r\x1b[?7l", "\x1b[K\x1b[?7h", "\r\x1b[K"}) {
            while (shown.find(own) != std::string::npos) shown = replaced(shown, own, "");
        }
        EXPECT_THAT(shown, HasSubstr("\\u009b")) << arguments;
        EXPECT_EQ(shown.find_first_of("\x1b\x07\x9b"), std::string::npos) << arguments;
    }
}

TEST_F(Convert, GivesWhatGenerateWould) {
    output_of("undercroft generate --preset crypt --size 60x40 --seed 4 -o saved.json");
    for (const std::string format : {"ascii", "json", "jsonl", "checksum", "csv", "png"}) {
        EXPECT_EQ(output_of("undercroft convert - < saved.json --format " + format),
                  output_of("undercroft generate saved.json --format " + format));
    }
}

TEST_F(Convert, KeepsATextMapThroughJson) {
    put("sketch.txt", "#####\r\n<k+m>\r\n#####\r\n");
    EXPECT_EQ(output_of("undercroft convert sketch.txt -o m.json; undercroft convert m.json"),
              "#####\n<k+m>\n#####\n");
    expect_bad_input("undercroft generate m.json", "m.json: recipe: this map has none");
}

TEST_F(Convert, WarnsOfAnEditedMap) {
    put("m.json", R"({"grid": [[0, 1]], "checksum": "0000000000000000"})");
    const Outcome outcome = run("undercroft convert m.json");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out, ".#\n");
    EXPECT_THAT(outcome.err, HasSubstr("differs from its saved checksum"));
}

TEST_F(Usage, MistakesExitWithTwoAndSayWhy) {
    put("broken.json", "{\n  \"width\": 9\n  \"height\": 9\n}");
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"", "choose a command"},
        {"genrate", R"(did you mean "generate"?)"},
        {"generate --sede 1", R"(--sede: unknown flag; did you mean "--seed"?)"},
        {"generate --min_room_size=4", R"(did you mean "--min-room-size"?)"},
        {"generate a.json b.json", "b.json: unexpected argument"},
        {"generate a.json presets", "presets: unexpected argument"},
        {"generate --seed", "--seed"},
        {"generate --seed ''", "seed: is empty"},
        {"generate --seed 9223372036854775808", "seed: 9223372036854775808 is outside"},
        {"generate --size 80", "--size: must be like 80x50"},
        {"generate --size 99999999999999999999x9", "width: must be an integer in 7..8192"},
        {"generate --work 0", "--work: must be an integer in 1.."},
        {"generate --density 1.5", "layout.density: 1.5 is outside 0..1"},
        {"generate --layout maze --density 0.5", "is not an option of maze"},
        {"generate --layout cave", "must be one of rooms, caves"},
        {"generate --preset cript", "crypt"},
        {"generate --preset crypt broken.json", "not both"},
        {"generate --set width", "--set: must be like"},
        {"generate --require 'romos>1'", "rooms"},
        {"generate --format gif", "png"},
        {"generate --tile-size 0", "tile_size: 0 is outside"},
        {"generate -o ''", "needs a file name"},
        {"generate broken.json", "broken.json: line 3"},
        {"generate - < broken.json", "standard input: line 3"},
        {"generate -", "standard input: empty"},
        {"generate absent.json", "absent.json: No such file"},
        {"generate crypt", "--preset crypt"},
        {"generate .", ".: Is a directory"},
        {"convert", "MAP"},
        {"convert broken.json", "broken.json: line 3"},
        {"presets cript", "crypt"},
        {"schema mpa", "recipe, map, export"},
    };
    for (const auto& [arguments, message] : mistakes) {
        expect_bad_input("undercroft " + arguments, message);
    }
}

TEST_F(Usage, EveryCommandHasHelpWithExamples) {
    const std::string overview = output_of("undercroft --help");
    for (const auto& file :
         std::filesystem::directory_iterator(UNDERCROFT_SOURCE_DIR "/cli/commands")) {
        if (file.path().extension() != ".cpp") continue;
        const std::string name = file.path().stem();
        EXPECT_THAT(overview, HasSubstr("\n  " + name + " "));
        const std::string help = output_of("undercroft " + name + " --help");
        EXPECT_THAT(help, HasSubstr("Examples:\n  undercroft " + name));
        EXPECT_THAT(help, testing::EndsWith("\n"));
        // Flags are wrapped. Examples are not, so that they can be pasted.
        std::istringstream lines(help.substr(0, help.find("Examples:")));
        for (std::string line; std::getline(lines, line);) EXPECT_LE(line.size(), 100U) << line;
    }
    EXPECT_EQ(output_of("undercroft --version"), "undercroft " + std::string(version) + "\n");
}

TEST_F(Usage, TheExamplesInTheHelpRun) {
    put("recipe.json",
        R"({"layout": {"kind": "halls"}, "passes": [{"kind": "locks"}], "seed": 1})");
    put("sketch.txt", "#####\n#<.>#\n#####\n");
    output_of("undercroft generate recipe.json -o saved-map.json; cp saved-map.json level.json");
    output_of("cp level.json floor-0.json; cp level.json floor-1.json");
    put("castle.txt", "-----\n|<.>|\n-----\n");
    put("legend.json", R"({"others": {"tile": "wall"}})");
    for (const std::string command : {"", "generate", "convert", "presets", "schema"}) {
        // No seed is left to chance.
        const Outcome outcome =
            run("undercroft " + command + " --help | grep '^  undercroft ' | " +
                "sed '/--seed\\|--help\\|json/!s/ generate/& --seed 1/' | sh -ex");
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        EXPECT_THAT(outcome.err, StartsWith("+ undercroft " + command));
    }
}

TEST_F(Usage, ARowsDefaultsAreNotThoseOfTheBuiltInTable) {
    const std::string page = output_of("undercroft schema --markdown");
    for (const char* row : {"kind` | text | |", "weight` | 0..10000 | `1` |",
                            "spacing` | 0..10000 | `0` |", "min_distance` | 0..1000000 | `0` |"}) {
        EXPECT_THAT(page, HasSubstr(std::string("`table.N.") + row));
    }
}

TEST_F(Usage, TheOptionsPageIsCurrent) {
    EXPECT_EQ(output_of("undercroft schema --markdown"),
              contents_of(UNDERCROFT_SOURCE_DIR "/docs/options.md"))
        << "Run: build/undercroft schema --markdown -o docs/options.md";
}

}  // namespace
}  // namespace undercroft::test
