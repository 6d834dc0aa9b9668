// Arguments and files as people type them.

#include <cctype>

#include "shell.hpp"
#include "undercroft/undercroft.hpp"

namespace undercroft::test {
namespace {

using Typing = Shell;

TEST_F(Typing, OurNamesAreTakenInAnyCase) {
    put("r.json", R"({"layout": {"kind": "caves", "density": 0.7}})");
    const std::string small = " --size 30x20";
    for (const std::string& typed : std::vector<std::string>{
             "Generate --Seed 1 --preset Crypt --format ASCII",
             "generate r.json --seed 1 --layout CAVES --tunnels Chain --format Checksum",
             "generate --seed 1 --layout Classic-Cave --require 'Floor>=1' --format JSON" + small,
             "generate --seed 1 --style INK --view Player --format SVG" + small,
             "generate --seed 1 --set layout.kind=Halls --set passes.0.kind=DOORS" + small,
             "search --seeds 1..3 --where 'ROOMS>1'" + small,
             "survey --seeds 1 --plot Rooms,LOOPS -o -" + small, "presets CRYPT", "schema Map",
             "SCHEMA EXPORT"}) {
        std::string lower = typed;
        for (char& letter : lower) letter = static_cast<char>(std::tolower(letter));
        EXPECT_EQ(output_of("undercroft " + typed), output_of("undercroft " + lower)) << typed;
    }
}

TEST_F(Typing, ASeedThatLooksLikeAnotherKeepsItsMapWithAWarning) {
    for (const std::string text : {"7 ", " 7", "7\r", "7\xc2\xa0", "'7'", "dragon ", "7.0", "1,000",
                                   "1e6", "0x1F", "\u22127", "1..5"}) {
        const Seed seed = *parse_seed(text);
        const std::string line = std::to_string(seed) + " " + generate({}, seed)->checksum() + "\n";
        const std::string flag = " --seed \"" + text + "\"";
        for (const std::string command : {"undercroft generate", "undercroft batch"}) {
            EXPECT_EQ(output_despite(command + flag + " --format checksum", "seed: "), line);
        }
    }
    output_despite("undercroft classic --seed '7 '", "another map than the number 7");
    for (const std::string text :
         {"+7", "-7", "007", "dragon", "red dragon", "2026-01-15", "e", "7up"}) {
        output_of("undercroft generate --seed '" + text + "'");
    }
}

TEST_F(Typing, EveryCommandPrintsItsFilesWarnings) {
    put("r.json", R"({"seed": 1, "layout": {"kind": "halls",
                      "prefabs": [{"role": "Boss", "rows": ["#+##", "#..#", "####"]}]}})");
    for (const std::string command : {"generate", "batch --seeds 1..2", "survey --seeds 1",
                                      "search --seeds 1 --where 'rooms>0'"}) {
        output_despite("undercroft " + command + " r.json", "r.json: layout.prefabs.0.role: ");
    }
    put("m.json", R"({"grid": [[0, 0]], "Exit": [1, 0]})");
    for (const std::string command : {"check", "convert"}) {
        output_despite("undercroft " + command + " - < m.json", "standard input: Exit: ");
    }
}

TEST_F(Typing, AFontThatCannotBeReadIsNamed) {
    put("empty.ttf", "");
    for (const std::string command : {"generate --seed 1", "batch --seeds 1 -o m.png"}) {
        const std::string script = "undercroft " + command + " --format png --font ";
        expect_bad_input(script + "absent.ttf", "font: absent.ttf: No such file");
        expect_bad_input(script + "empty.ttf", "font: empty.ttf is empty");
    }
}

}  // namespace
}  // namespace undercroft::test
