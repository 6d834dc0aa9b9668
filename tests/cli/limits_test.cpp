// Each limit at its value, just past it, and at ten times it.

#include "shell.hpp"
#include "support/sanitizers.hpp"

namespace undercroft::test {
namespace {

#ifdef __linux__
constexpr bool can_cap_memory = !is_sanitized;
#else
constexpr bool can_cap_memory = false;
#endif

constexpr std::size_t mebibyte = std::size_t{1} << 20;
const std::string make_checksum = "undercroft generate --seed 1 --format checksum ";

std::string repeated(const std::string& piece, std::size_t count, const std::string& between = "") {
    std::string all = piece;
    for (std::size_t i = 1; i < count; ++i) all.append(between).append(piece);
    return all;
}

class Limits : public Shell {
protected:
    /// With too little memory to hold or make what was asked for.
    void expect_refusal(const std::string& script, const std::string& message) {
        expect_bad_input((can_cap_memory ? "ulimit -v 49152; " : "") + script, message);
    }

    template <class Script>
    void expect_limit(std::size_t limit, Script script_for, const std::string& message) {
        EXPECT_NE(output_of(script_for(limit)), "");
        expect_refusal(script_for(limit + 1), message);
        expect_refusal(script_for(limit * 10), message);
    }
};

TEST_F(Limits, Sides) {
    const auto sized = [](std::size_t width, std::size_t height) {
        return make_checksum + "--size " + std::to_string(width) + "x" + std::to_string(height);
    };
    expect_limit(
        8192, [&](auto side) { return sized(side, 7); }, "is outside 7..8192");
    expect_limit(
        8192, [&](auto side) { return sized(7, side); }, "is outside 7..8192");
    for (const auto& [layout, least] : {std::pair{"rooms", 7},
                                        {"caves", 7},
                                        {"maze", 7},
                                        {"halls", 15},
                                        {"classic", 8},
                                        {"classic-cave", 8}}) {
        const std::string flag = std::string(" --layout ") + layout;
        const std::string range = "is outside " + std::to_string(least) + "..8192";
        const char* open_cave = flag.ends_with("caves") ? " --density 1" : "";
        EXPECT_EQ(run(sized(least, least) + flag + open_cave).status, 0) << layout;
        expect_refusal(sized(least - 1, least) + flag, range);
        expect_refusal(sized(least, 0) + flag, range);
    }
}

TEST_F(Limits, TilesOfClassic) {
    // Large leaves keep the legal map quick.
    const std::string command = make_checksum + "--layout classic --min-leaf 400 --size ";
    EXPECT_NE(output_of(command + "1024x1024"), "");
    expect_refusal(command + "1025x1024", "1048576");
    expect_refusal(command + "8192x1280", "1048576");
}

TEST_F(Limits, BytesOfARecipe) {
    const auto script = [this](std::size_t bytes) {
        put("r.json", "{}" + std::string(bytes - 2, ' '));
        return make_checksum + "r.json";
    };
    expect_limit(4 * mebibyte, script, "r.json: larger than 4 MiB");
    expect_refusal("yes ' ' 2>&- | " + make_checksum + "-", "standard input: larger than 4 MiB");
}

TEST_F(Limits, BytesOfADrawing) {
    put("r.json", R"({"layout": {"kind": "halls", "prefabs": [{"file": "room.txt"}]}})");
    const auto script = [this](std::size_t bytes) {
        const std::string room = "####\n+..#\n####\n";
        put("room.txt", room + std::string(bytes - room.size(), ' '));
        return make_checksum + "r.json";
    };
    expect_limit(4 * mebibyte, script, "room.txt: larger than 4 MiB");
}

TEST_F(Limits, Nesting) {
    const auto script = [this](std::size_t depth) {
        put("m.json", R"({"grid": [[0]], "stats": )" + repeated("[", depth - 1) +
                          repeated("]", depth - 1) + "}");
        return "undercroft convert m.json";
    };
    expect_limit(32, script, "nested more than 32 deep");
    put("r.json", repeated(R"({"layout":)", 100'000));
    expect_refusal(make_checksum + "r.json", "nested more than 32 deep");
    expect_refusal(make_checksum + "--set " + repeated("a", 320, ".") + "=1", "more than 32 deep");
}

TEST_F(Limits, Passes) {
    const auto script = [this](std::size_t count) {
        const std::string pass = R"({"kind": "populate", "density": 0.001})";
        put("r.json", R"({"passes": [)" + repeated(pass, count, ",") + "]}");
        return make_checksum + "r.json";
    };
    expect_limit(64, script, "the limit is 64");
}

TEST_F(Limits, Locks) {
    const auto script = [](std::size_t count) {
        return make_checksum + "--layout maze --size 81x51 --set passes.0.kind=locks " +
               "--set passes.0.count=" + std::to_string(count);
    };
    expect_limit(12, script, "is outside 0..12");
}

TEST_F(Limits, SidesOfAMapFile) {
    const auto converting = [this](const std::string& map) {
        put("map", map);
        return "undercroft convert map";
    };
    const auto wide_text = [&](auto side) { return converting(repeated(".", side)); };
    const auto tall_text = [&](auto side) { return converting(repeated(".\n", side)); };
    const auto wide = [&](auto side) { return converting("[[" + repeated("0", side, ",") + "]]"); };
    const auto tall = [&](auto side) { return converting("[" + repeated("[0]", side, ",") + "]"); };
    expect_limit(8192, wide_text, "more than 8192 columns");
    expect_limit(8192, tall_text, "more than 8192 rows");
    expect_limit(8192, wide, "more than 8192 columns");
    expect_limit(8192, tall, "more than 8192 rows");
}

TEST_F(Limits, AnEndlessPipe) {
    const std::vector<std::pair<std::string, std::string>> pipes{
        {"yes '#..#'", "line 8193, column 1: more than 8192 rows"},
        {"yes . | tr -d '\\n'", "line 1, column 8193: more than 8192 columns"},
        {"echo '['; yes '[0, 1],'", "more than 8192 rows"},
        {"echo '[['; yes '0,'", "more than 8192 columns"},
        {R"(echo '/* [ */ {"a": "\"]}", "grid": [ // ]'; yes '[0],')", "more than 8192 rows"},
        {R"(echo '{"grid": [[0]], "room_grid": [['; yes '0,')", "more than 8192 columns"},
        {R"(yes '{"grid": [[0]]}')", "more follows the end of the JSON"},
        {"yes ''", "larger than 8 MiB"},
        {R"(echo '{"title": "'; yes)", "larger than 8 MiB"},
    };
    for (const auto& [writer, message] : pipes) {
        expect_refusal("(" + writer + ") 2>&- | undercroft check -", message);
    }
    expect_refusal(R"((echo '{"format": "undercroft-map", "grid": ['; yes '[0],') 2>&- | )" +
                       make_checksum + "-",
                   "more than 8192 rows");
}

TEST_F(Limits, APipeMayHoldWhatAFileMay) {
    const std::string row = "[" + repeated("0", 8192, ",") + "]";
    const std::string two_rows = "[" + repeated(row, 2, ",") + "]";
    const std::string padding(100'000, '\n');
    for (const std::string& map :
         {repeated("  " + repeated(".", 8192) + " \r\n", 9),
          "\xef\xbb\xbf\n" + repeated(".\r\n", 8192), two_rows,
          "[" + repeated("[0]", 8192, ",") + "] /* ] **/ // {",
          R"({"game": {"grid": [)" + repeated("0", 9000, ",") + R"(]}, "grid": [[0]], "more": [)" +
              repeated("0", 9000, ",") + "]}"}) {
        put("map", map + padding);
        const Outcome piped = run("cat map | undercroft convert -");
        EXPECT_EQ(piped.status, 0) << piped.err;
        EXPECT_EQ(piped.out, run("undercroft convert map").out);
    }
}

TEST_F(Limits, BytesOfAMapFile) {
    // The files are sparse, so the one at the limit gets as far as its first zero byte.
    put("m.json", R"({"format": "undercroft-map")" + std::string(5 * mebibyte, ' '));
    const auto grown = [](std::size_t bytes) {
        return "dd of=m.json bs=1 count=0 2>/dev/null seek=" + std::to_string(bytes) + "; ";
    };
    for (const std::string command : {"undercroft convert m.json", "undercroft generate m.json"}) {
        expect_bad_input(grown(1024 * mebibyte) + command, "a zero byte");
        expect_refusal(grown(1024 * mebibyte + 1) + command, "larger than 1 GiB");
        expect_refusal(grown(10240 * mebibyte) + command, "larger than 1 GiB");
    }
}

TEST_F(Limits, ASavedMapMayBeLongerThanARecipe) {
    output_of("undercroft generate --seed 1 -o m.json");
    put("m.json", get("m.json") + std::string(5 * mebibyte, ' '));
    EXPECT_EQ(output_of(make_checksum + "m.json"), output_of(make_checksum));
    EXPECT_EQ(output_of("cat m.json | " + make_checksum + "-"), output_of(make_checksum));
}

TEST_F(Limits, PixelsOfAPicture) {
    const std::string command = "undercroft generate --seed 1 -o m.png --size ";
    expect_refusal(command + "33x32 --tile-size 512", "268");
    expect_refusal(command + "320x32 --tile-size 512", "268");
    expect_refusal(command + "8192x8192 --tile-size 3", "268");
    EXPECT_THAT(files(), ElementsAre());
}

TEST_F(Limits, ALegalMapThatDoesNotFitInMemoryExitsWithOne) {
    if (!can_cap_memory) GTEST_SKIP() << "this build cannot run under a memory cap";
    put("m.json", "old");
    expect_failure(1, "ulimit -v 49152; undercroft generate --seed 1 --size 8192x8192 -o m.json",
                   "out of memory");
    EXPECT_THAT(files(), ElementsAre("m.json"));
    EXPECT_EQ(get("m.json"), "old");
}

}  // namespace
}  // namespace undercroft::test
