#include "undercroft/io/recipes.hpp"

#include <limits>

#include "refusals.hpp"
#include "support/recipes.hpp"

namespace undercroft::test {
namespace {

using testing::ElementsAre;
using testing::StartsWith;

io::RecipeFile recipe_in(std::string_view text, const std::vector<io::Setting>& settings = {},
                         const io::FileReader& read_file = {}) {
    const Result<io::RecipeFile> file = io::read_recipe(text, read_file, settings);
    EXPECT_EQ(refusal_of(file), "accepted");
    return file ? *file : io::RecipeFile{};
}

TEST(Recipes, EveryKeyIsOptional) {
    const io::RecipeFile file = recipe_in("{}");
    EXPECT_EQ(file.recipe, (Recipe{.width = 80, .height = 50, .layout = Rooms{}}));
    EXPECT_FALSE(file.seed);
}

TEST(Recipes, KeysReachTheirFields) {
    const io::RecipeFile file = recipe_in(R"({"$schema": "s", "description": "d", "seed": -4,
        "width": 61, "height": 41.0, "depth": 3, "require": ["floor>9"],
        "layout": {"smoothing": 2, "kind": "caves", "tunnels": "chain", "version": "latest"}})");
    const Recipe expected{.width = 61,
                          .height = 41,
                          .layout = Caves{.tunnels = Tunnels::chain, .smoothing = 2},
                          .depth = 3,
                          .require = {"floor>9"}};
    EXPECT_EQ(file.recipe, expected);
    EXPECT_EQ(file.seed, -4);
}

TEST(Recipes, WhatIsWrittenReadsBack) {
    for_all(100, [] {
        Recipe recipe = pick_bare_recipe();
        if (pick(0, 2) == 0) recipe = {.layout = pick_halls(), .depth = pick(0, 99)};
        if (pick(0, 5) == 0) recipe = {.layout = Caves{.density = 1.0 / pick(1, 999)}};
        const Seed seed = pick_seed();
        const io::RecipeFile file = recipe_in(io::write_recipe(recipe, seed));
        RC_ASSERT(file.recipe == recipe && file.seed == seed);
    });
}

TEST(Recipes, EveryPresetIsValidAndReadsBack) {
    EXPECT_GE(io::presets().size(), 6U);
    for (const io::Preset& preset : io::presets()) {
        const Recipe recipe = recipe_in(preset.json).recipe;
        EXPECT_EQ(recipe_in(io::write_recipe(recipe)).recipe, recipe) << preset.name;
        EXPECT_FALSE(preset.summary.empty()) << preset.name;
    }
}

TEST(Recipes, SeedsThatJavaScriptWouldRoundAreStrings) {
    using testing::HasSubstr;
    constexpr Seed edge = Seed{1} << 53;
    EXPECT_THAT(io::write_recipe({}, edge - 1), HasSubstr(R"("seed": 9007199254740991)"));
    EXPECT_THAT(io::write_recipe({}, edge), HasSubstr(R"("seed": "9007199254740992")"));
    EXPECT_THAT(io::write_recipe({}, -edge), HasSubstr(R"("seed": "-9007199254740992")"));
    EXPECT_EQ(recipe_in(R"({"seed": 9007199254740993})").seed, edge + 1);
    EXPECT_EQ(recipe_in(R"({"seed": "-9223372036854775808"})").seed,
              std::numeric_limits<Seed>::min());
    EXPECT_EQ(recipe_in(R"({"seed": "dragon"})").seed, *parse_seed("dragon"));
}

TEST(Recipes, ByteOrderMarksLineEndsAndCommentsMakeNoDifference) {
    for (const char* text : {"\xef\xbb\xbf{\r\n\t\"width\": 33\r\n}\r\n", "{\r\"width\": 33\r}",
                             "// note\n{/* why */ \"width\": 33}"}) {
        EXPECT_EQ(recipe_in(text).recipe.width, 33) << text;
    }
}

TEST(Recipes, MistakesAreNamed) {
    const std::vector<Refusal> mistakes{
        {"", "empty"},
        {"[]", "must be a JSON object, not a list"},
        {"{\n\"width\": 9\n\"height\": 9}", "line 3, column 8: not valid JSON"},
        {"{\r\"width\": 9,\r}", "line 3, column 1: not valid JSON: remove the comma"},
        {"\xef\xbb\xbf{\r\n\"\xc3\xa9\": x}", "line 2, column 6: not valid JSON"},
        {R"({"loops": True})", "line 1, column 11: not valid JSON: True is not a number"},
        {R"({"a": tru, "b": 1})", "line 1, column 10: not valid JSON: tru is not a number"},
        {R"({"width": 9)", "line 1, column 12: the JSON ends too soon"},
        {R"({"width": 1e999})", "line 1, column 15: the number is too large"},
        {std::string("\xff\xfe{\0}\0", 6), "line 1, column 4: a zero byte, so this is UTF-16"},
        {R"({"width": 9, "width": 10})", "width: is given twice"},
        {R"({"widht": 9})", R"(widht: unknown key; did you mean "width"?)"},
        {R"({"layout": {"minRoomSize": 4}})",
         R"(layout.minRoomSize: unknown key; did you mean "min_room_size"?)"},
        {R"({"layout": {"kind": "maze", "density": 1}})",
         "layout.density: is not an option of maze; it belongs to rooms, caves"},
        {R"({"layout": "caves"})", R"(layout: must be an object with a "kind")"},
        {R"({"layout": {"kind": "cave"}})", "layout.kind: must be one of rooms, caves"},
        {R"({"layout": {"density": 1.5}})", "layout.density: 1.5 is outside 0..1"},
        {R"({"layout": {"loops": 1}})", "layout.loops: must be true or false, not 1"},
        {R"({"layout": {"version": 99}})", R"(layout.version: must be "latest" or a version)"},
        {R"({"width": 9.5})", "width: must be an integer in 7..8192, not 9.5"},
        {R"({"width": "9"})", R"(width: must be an integer in 7..8192, not "9")"},
        {R"({"width": 4294967376})", "width: must be an integer in 7..8192"},
        {R"({"passes": [{}]})", "passes.0.kind: is missing"},
        {R"({"seed": 9223372036854775808})", "seed: must be text or an integer"},
        {R"({"seed": -9223372036854775809})", "seed: must be text or an integer"},
        {R"({"seed": "9223372036854775808"})", "seed: 9223372036854775808 is outside"},
        {R"({"\u001b[2J": 1})", R"(\u001b[2J: unknown key)"},
    };
    for (const auto& [text, message] : mistakes) {
        EXPECT_THAT(refusal_of(io::read_recipe(text)), StartsWith(message)) << text;
    }
}

TEST(Recipes, NamesMayBeInAnyCase) {
    EXPECT_EQ(*io::preset_recipe("Crypt"), *io::preset_recipe("crypt"));
    EXPECT_EQ(recipe_in(R"({"layout": {"kind": "CAVES", "tunnels": "Chain", "version": "Latest"}})")
                  .recipe.layout,
              Layout(Caves{.tunnels = Tunnels::chain}));
    EXPECT_EQ(
        recipe_in(R"({"layout": {"kind": "caves", "density": 0.7}})", {{"layout.kind", "Caves"}})
            .recipe.layout,
        Layout(Caves{.density = 0.7}));
}

TEST(Recipes, WarnOfWhatTheirAuthorMayNotMean) {
    const io::RecipeFile file = recipe_in(R"({"seed": "7 ", "layout": {"kind": "halls",
        "prefabs": [{"rows": ["#+#", "#.#", "###"], "role": "Boss"}]}})");
    ASSERT_EQ(file.warnings.size(), 2U);
    EXPECT_EQ(file.warnings[0].path, "layout.prefabs.0.role");
    EXPECT_EQ(file.warnings[1].path, "seed");
    EXPECT_EQ(file.seed, *parse_seed("7 "));
    EXPECT_EQ(recipe_in("{}", {{"seed", " 7"}}).warnings.size(), 1U);
    for (const char* seed : {" 7", "-7\r\n", "\t+7 ", "7\xc2\xa0", "room 7 ", "1,000", "'7'"}) {
        EXPECT_EQ(io::seed_warnings(seed).size(), 1U) << seed;
    }
    for (const char* seed : {"7", "-7", "", "room 7", "7 dwarves"}) {
        EXPECT_TRUE(io::seed_warnings(seed).empty()) << seed;
    }
}

TEST(Settings, AreReadAsTheirOptionsType) {
    const Recipe recipe = recipe_in("{}", {{"layout.kind", "halls"},
                                           {"layout.density", ".25"},
                                           {"layout.shapes.round", "07"},
                                           {"layout.prefabs.+", R"({"rows": ["#+#", "#.#"]})"},
                                           {"layout.prefabs.0.name", "12"},
                                           {"layout.prefabs.0.rotate", "false"}})
                              .recipe;
    const Halls expected{.density = 0.25,
                         .shapes = {.round = 7},
                         .prefabs = {{.name = "12", .rows = {"#+#", "#.#"}, .rotate = false}}};
    EXPECT_EQ(recipe.layout, Layout(expected));
}

TEST(Settings, NullRemovesAKeyOrAnEntry) {
    EXPECT_EQ(recipe_in(R"({"width": 9, "require": ["rooms>1", "rooms>2"]})",
                        {{"width", "null"}, {"require.0", "null"}})
                  .recipe,
              Recipe{.require = {"rooms>2"}});
}

TEST(Settings, OnlyAnotherKindDropsTheLayoutsOptions) {
    const char* caves = R"({"layout": {"kind": "caves", "density": 0.7}})";
    EXPECT_EQ(recipe_in(caves, {{"layout.kind", "rooms"}}).recipe.layout, Layout(Rooms{}));
    EXPECT_EQ(recipe_in(caves, {{"layout.kind", "caves"}}).recipe.layout,
              Layout(Caves{.density = 0.7}));
    EXPECT_EQ(recipe_in(caves, {{"layout.loops", "true"}, {"layout.kind", "maze"}}).recipe.layout,
              Layout(Maze{.loops = true}));
}

TEST(Settings, MistakesAreNamed) {
    const auto refusal = [](const char* path, const char* value) {
        const std::vector<io::Setting> settings{{path, value}};
        return refusal_of(io::read_recipe(R"({"width": 9})", {}, settings));
    };
    EXPECT_THAT(refusal("passes.1.count", "3"), StartsWith("passes.1: no such position"));
    EXPECT_THAT(refusal("width.x", "3"), StartsWith("width: must be an object"));
    EXPECT_THAT(refusal("layout..x", "3"), StartsWith(R"("layout..x" is not a path)"));
    EXPECT_THAT(refusal("", "3"), StartsWith(R"("" is not a path)"));
    EXPECT_THAT(refusal("width", "wide"), StartsWith("width: must be an integer"));
    EXPECT_THAT(refusal("layout.density", "nan"), StartsWith("layout.density: must be a number"));
    EXPECT_THAT(refusal("layout.density", "0,5"), StartsWith("layout.density: must be a number"));
    EXPECT_THAT(refusal("layout", "{"), StartsWith("layout: line 1, column 2"));
}

constexpr std::string_view recipe_with_file =
    R"({"layout": {"kind": "halls", "prefabs": [{"name": "cell", "file": "cell.txt"}]}})";

io::FileReader file_holding(const std::string& contents) {
    return [contents](std::string_view) -> Result<std::string> { return contents; };
}

TEST(DrawingFiles, ReadAlikeHoweverTheyWereSaved) {
    for (const char* contents : {" ###\n +.#\n ###", "\xef\xbb\xbf ###\r\n +.#\r\n ###\r\n",
                                 " ###  \r +.#\t\r ###\r\r\r"}) {
        const Recipe recipe = recipe_in(recipe_with_file, {}, file_holding(contents)).recipe;
        EXPECT_THAT(std::get<Halls>(recipe.layout).prefabs.at(0).rows,
                    ElementsAre(" ###", " +.#", " ###"));
    }
}

TEST(DrawingFiles, MistakesAreNamed) {
    const auto refusal = [](const io::FileReader& reader) {
        return refusal_of(io::read_recipe(recipe_with_file, reader));
    };
    EXPECT_THAT(refusal({}), StartsWith("layout.prefabs.0.file: files cannot be read here"));
    EXPECT_THAT(refusal(file_holding("\n####\n+.?#\n####")),
                StartsWith(R"(layout.prefabs.0.rows: drawn room "cell", line 3, column 3)"));
    EXPECT_THAT(refusal(file_holding("####\n+.\xe9#\n####")),
                StartsWith("layout.prefabs.0.file: cell.txt: line 2 is not UTF-8"));
    EXPECT_THAT(refusal(file_holding(std::string(max_side, '\n') + "+.")),
                StartsWith("layout.prefabs.0.file: cell.txt: more than 8192 lines"));
}

}  // namespace
}  // namespace undercroft::test
