#include "shell.hpp"
#include "support/square_font.hpp"

namespace undercroft::test {
namespace {

const std::string dropped_edits = "the edits are left out";

class LostWork : public Shell {
protected:
    void expect_kept(const std::string& file, const std::string& script) {
        const std::string before = get(file);
        expect_bad_input(script, "--force");
        EXPECT_EQ(get(file), before) << script;
    }

    void expect_kept_unless_forced(const std::string& file, const std::string& script) {
        const std::string before = get(file);
        expect_kept(file, script);
        EXPECT_EQ(run(script + " --force").status, 0) << script;
        EXPECT_NE(get(file), before) << script;
        put(file, before);
    }

    std::string saved_crypt() {
        return output_of("undercroft generate --preset crypt --size 60x40 --seed 1 --format json");
    }
};

TEST_F(LostWork, NoCommandWritesOverItsRecipe) {
    put("7.json", R"({"width": 20, "height": 20, "seed": 1})");
    for (const std::string command : {"generate", "survey --seeds 1", "batch --seeds 1"}) {
        expect_kept_unless_forced("7.json", "undercroft " + command + " 7.json -o 7.json");
    }
    expect_kept("7.json", "undercroft batch 7.json --seeds 1..9 -o {seed}.json");
    EXPECT_THAT(files(), ElementsAre("7.json"));
    expect_kept("7.json", "undercroft batch 7.json --seeds 7 -o new/../{seed}.json");
}

TEST_F(LostWork, AnInputIsKnownByAnyName) {
    put("a.json", R"({"seed": 1})");
    output_of("ln -s a.json soft.json; ln a.json hard.json; ln -s . here");
    for (const std::string name :
         {"./a.json", "$PWD/a.json", "here/a.json", "soft.json", "hard.json"}) {
        expect_kept("a.json", "undercroft generate a.json -o " + name);
        expect_kept("a.json", "undercroft generate -o a.json " + name);
    }
    expect_kept("a.json", "undercroft generate - -o a.json < a.json");
}

TEST_F(LostWork, DrawingsTilesetsAndFontsAreInputs) {
    put("levels/shrine.txt", "#####\n+...#\n#####\n");
    put("levels/r.json", R"({"layout": {"kind": "halls", "prefabs": [{"file": "shrine.txt"}]}})");
    const std::string generate = "undercroft generate --seed 1 ";
    expect_kept_unless_forced("levels/shrine.txt", generate + "levels/r.json -o levels/shrine.txt");
    expect_kept("levels/shrine.txt", generate + "--layout halls -o levels/shrine.txt " +
                                         "--set layout.prefabs.+.file=levels/shrine.txt");

    put("levels/art.json", "{}");
    const std::string tiled = generate + "--format tmj --floor-id 0 --wall-id 1 -o levels/art.json";
    expect_kept_unless_forced("levels/art.json", tiled + " --tileset art.json");

    put("font", square_font());
    expect_kept("font", generate + "--font font -o font");
}

TEST_F(LostWork, AMapMayTakeItsOwnPlace) {
    const std::string saved = saved_crypt();
    put("m.json", saved);
    output_of("undercroft convert m.json -o m.json; undercroft generate m.json -o m.json");
    output_of("undercroft convert m.json --format jsonl -o m.json");
    EXPECT_NE(get("m.json"), saved);
    output_of("undercroft batch m.json --seeds 1 -o m.json");
    EXPECT_EQ(get("m.json"), saved);

    put("sketch.txt", "#####\r\n<k+m>\r\n#####\r\n");
    put("grid.json", R"({"grid": [[0, 1]]})");
    output_of(
        "undercroft convert sketch.txt -o sketch.txt; undercroft convert grid.json -o grid.json");
    EXPECT_EQ(get("sketch.txt"), "#####\n<k+m>\n#####\n");
}

TEST_F(LostWork, NoPartOfAMapIsLostInItsPlace) {
    const std::string saved = saved_crypt();
    put("m.json", saved);
    for (const std::string command :
         {"convert --view player", "convert --format ascii", "convert --format png",
          "generate --seed 2", "generate --size 61x40", "batch --seeds 2", "survey --seeds 1"}) {
        expect_kept_unless_forced("m.json", "undercroft " + command + " m.json -o m.json");
    }
    for (const auto& [from, to] : {std::pair{"{", "{ // Tuesday's game\n"},
                                   {"{", R"({"music": "drip.ogg",)"},
                                   {R"("key":null)", R"("name": "oak", "key":null)"},
                                   {R"("recipe":{)", R"("recipe":{"description": "Mine",)"}}) {
        put("m.json", replaced(saved, from, to));
        expect_kept("m.json", "undercroft convert m.json -o m.json");
        expect_kept("m.json", "undercroft generate m.json -o m.json");
    }
}

TEST_F(LostWork, EditsThatARecipeLeavesOutAreMentioned) {
    const std::string saved = saved_crypt();
    const std::vector<std::string> commands{
        "generate",        "generate --set width=61", "generate --seed 2",
        "batch --seeds 1", "survey --seeds 1",        "search --seeds 1 --where 'rooms>0'"};
    put("m.json", saved);
    for (const std::string& command : commands) output_of("undercroft " + command + " m.json");

    // A tile, a role, which no checksum covers, and an edit that breaks the map.
    for (const auto& [from, to] : {std::pair{"[1,1,1,", "[1,0,1,"},
                                   {R"("role":"normal")", R"("role":"shop")"},
                                   {"[1,1,1,", "[1,"}}) {
        put("m.json", replaced(saved, from, to));
        for (const std::string& command : commands) {
            output_despite("undercroft " + command + " m.json", dropped_edits);
        }
        expect_kept("m.json", "undercroft generate m.json -o m.json");
    }

    put("m.json", replaced(saved, "[1,1,1,", "[1,0,1,"));
    output_despite("undercroft convert m.json -o m.json", "differs from its saved checksum");
    output_despite("undercroft generate - --set width=61 < m.json", dropped_edits);
}

TEST_F(LostWork, MapsOfTheFirstReleaseCountAsUnedited) {
    for (const auto& file :
         std::filesystem::directory_iterator(UNDERCROFT_SOURCE_DIR "/tests/fixtures/1.0")) {
        if (!file.path().string().ends_with(".map.json")) continue;
        put("m.json", contents_of(file));
        const Outcome outcome = run("undercroft generate m.json -o m.json");
        EXPECT_EQ(outcome.status, 0) << file << outcome.err;
        EXPECT_THAT(outcome.err, testing::Not(HasSubstr(dropped_edits))) << file;
    }
}

TEST_F(LostWork, APaintedTilesetIsKept) {
    const std::string of_1_0 = contents_of(UNDERCROFT_SOURCE_DIR "/tests/cli/tileset-of-1.0.png");
    output_of("undercroft generate --seed 1 -o m.tmx; undercroft generate --seed 1 -o other.png");
    const std::string ours = get("m.tileset.png");
    const std::string map = get("m.tmx");
    const auto painted = [](std::string png, const char* chunk) {
        png.at(png.find(chunk) + 8) ^= 1;
        return png;
    };
    for (const std::string& art :
         {painted(ours, "IDAT"), painted(ours, "PLTE"), painted(of_1_0, "IDAT"), get("other.png"),
          ours + "more", ours.substr(0, ours.size() / 2), std::string("notes")}) {
        put("m.tileset.png", art);
        put("m.tmx", map);
        for (const std::string command : {"generate --seed 2", "batch --seeds 2"}) {
            expect_kept("m.tileset.png", "undercroft " + command + " -o m.tmx");
            EXPECT_EQ(get("m.tmx"), map);
        }
        expect_kept_unless_forced("m.tileset.png", "undercroft generate --seed 2 -o m.tmx");
    }
    EXPECT_THAT(files(), ElementsAre("m.tileset.png", "m.tmx", "other.png"));
}

TEST_F(LostWork, AnUntouchedTilesetIsReplacedInSilence) {
    put("m.tileset.png", contents_of(UNDERCROFT_SOURCE_DIR "/tests/cli/tileset-of-1.0.png"));
    put("lava.json", R"({"grid": [[0, 3]], "terrains": [{"name": "lava", "blocks": true}],
                         "terrain_grid": [[-1, 0]]})");
    for (const std::string command :
         {"generate --seed 1 --tile-size 8", "batch --seeds 2 --tile-size 5", "convert lava.json",
          "generate --seed 1 --tile-size 4"}) {
        const std::string before = get("m.tileset.png");
        output_of("undercroft " + command + " -o m.tmx");
        EXPECT_NE(get("m.tileset.png"), before) << command;
    }
}

}  // namespace
}  // namespace undercroft::test
