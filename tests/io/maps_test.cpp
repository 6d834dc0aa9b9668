#include "undercroft/io/maps.hpp"

#include <nlohmann/json.hpp>

#include "refusals.hpp"
#include "support/recipes.hpp"
#include "undercroft/io/formats.hpp"
#include "undercroft/io/recipes.hpp"

namespace undercroft::test {
namespace {

using Json = nlohmann::json;
using testing::StartsWith;

std::string saved_as(const Dungeon& map, std::string_view format) {
    return io::export_map(map, format)->front().bytes;
}

const std::string awkward_text = "<a & \"b\">\\\t\n\x01 \xe9\xbe\x8d \xf0\x9f\x90\x89";

Dungeon small_vault() {
    DungeonParts parts{.width = 4, .height = 2, .entrance = Point{0, 0}, .exit = Point{3, 1}};
    for (const int tile : {0, 0, 2, 0, 1, 2, 1, 0}) parts.tiles.push_back(static_cast<Tile>(tile));
    parts.rooms = {{{0, 0, 2, 1}, {1, 0}, "start"}, {{3, 0, 1, 2}, {3, 1}, "boss", awkward_text}};
    parts.doors = {{{2, 0}, false, awkward_text}, {{1, 1}, true}};
    parts.markers = {{{1, 0}, "key", awkward_text}};
    return *Dungeon::from_parts(parts);
}

TEST(MapJson, HasTheDocumentedShape) {
    const Dungeon map = small_vault();
    Json expected = Json::parse(R"({"format": "undercroft-map", "format_version": 1,
        "recipe": null, "seed": null, "effective_seed": null, "attempt": null, "algorithm": null,
        "width": 4, "height": 2, "grid": [[0, 0, 2, 0], [1, 2, 1, 0]],
        "room_grid": [[0, 0, -1, 1], [-1, -1, -1, 1]], "entrance": [0, 0], "exit": [3, 1],
        "rooms": [{"x": 0, "y": 0, "w": 2, "h": 1, "center": [1, 0], "role": "start"},
                  {"x": 3, "y": 0, "w": 1, "h": 2, "center": [3, 1], "role": "boss"}],
        "doors": [{"x": 2, "y": 0, "secret": false}, {"x": 1, "y": 1, "secret": true, "key": null}],
        "door_rooms": [[0, 1], [0, -1]], "markers": [{"x": 1, "y": 0, "kind": "key"}]})");
    expected["checksum"] = map.checksum();
    expected["rooms"][1]["name"] = awkward_text;
    expected["doors"][0]["key"] = awkward_text;
    expected["markers"][0]["tag"] = awkward_text;

    Json written = Json::parse(saved_as(map, "json"));
    EXPECT_EQ(written["stats"]["floor"], 4);
    EXPECT_EQ(written["stats"]["connectivity"], "verified by BFS");
    written.erase("stats");
    EXPECT_EQ(written, expected);
    EXPECT_EQ(*io::read_map(saved_as(map, "json")), map);
}

TEST(MapJson, SaysHowAMapWasMade) {
    const Recipe recipe{.width = 21, .height = 11, .layout = Maze{}};
    const Json written = Json::parse(saved_as(*generate(recipe, Seed{1} << 60), "json"));
    EXPECT_EQ(written["recipe"]["layout"],
              Json::parse(R"({"kind": "maze", "version": 1, "loops": false})"));
    EXPECT_EQ(written["seed"], "1152921504606846976");
    EXPECT_EQ(written["effective_seed"], written["seed"]);
    EXPECT_EQ(written["attempt"], 1);
    EXPECT_EQ(written["algorithm"], "maze-v1");
    EXPECT_EQ(written["rooms"], Json::array());
    EXPECT_FALSE(written.contains("room_grid"));
}

TEST(MapJson, LinesHoldTheSameOnOneLine) {
    const std::string line = saved_as(small_vault(), "jsonl");
    EXPECT_EQ(line.find('\n'), line.size() - 1);
    EXPECT_EQ(Json::parse(line), Json::parse(saved_as(small_vault(), "json")));
}

void expect_round_trip(const Dungeon& map) {
    const std::string saved = saved_as(map, "json");
    const Result<io::MapFile> file = io::read_map_file(saved);
    ASSERT_EQ(refusal_of(file), "accepted");
    EXPECT_EQ(file->dungeon, map);
    EXPECT_EQ(file->checksum, map.checksum());
    const Result<io::RecipeFile> inside = io::read_recipe(saved);
    ASSERT_EQ(refusal_of(inside), "accepted");
    EXPECT_EQ(generate(inside->recipe, *inside->seed)->checksum(), inside->checksum);
}

TEST(MapJson, AnyMapReadsBackEqual) {
    for_all(60, [] {
        const int family = pick(0, 3);
        const Recipe recipe = family == 0   ? Recipe{.layout = pick_halls()}
                              : family == 1 ? Recipe{pick(8, 50), pick(8, 50), Classic{}}
                                            : pick_bare_recipe();
        const Result<Dungeon> map = generate(recipe, pick_seed());
        RC_PRE(static_cast<bool>(map));
        expect_round_trip(*map);
    });
    for (const io::Preset& preset : io::presets()) {
        expect_round_trip(*generate(*io::preset_recipe(preset.name), 1));
    }
    expect_round_trip(*generate({.width = max_side, .height = 9}, 1));
    expect_round_trip(*generate({.layout = ClassicCave{.fill = 1}}, 1));
}

TEST(MapJson, KeysMayComeInAnyOrderAmongUnknownOnes) {
    const Dungeon map = *generate({.width = 30, .height = 20}, 5);
    Json sorted = Json::parse(saved_as(map, "json"));
    sorted["music"] = {{"grid", {1, 2}}};
    sorted["rooms"][0]["smell"] = "damp";
    EXPECT_EQ(*io::read_map("\xef\xbb\xbf" + sorted.dump(1, '\t')), map);
}

TEST(MapJson, ReadsWhatThePythonGeneratorReturns) {
    const Dungeon map = *io::read_map(R"({"grid": [[1, 1, 1], [0, 0, 2]], "seed": 7, "tree": null,
        "rooms": [{"x": 0, "y": 1, "w": 2, "h": 1}], "stats": {"connectivity": "split"}})");
    EXPECT_EQ(saved_as(map, "ascii"), "###\n..+\n");
    EXPECT_EQ(map.rooms()[0], (Room{{0, 1, 2, 1}, {1, 1}, "normal"}));
    EXPECT_EQ(map.doors().size(), 1U);
    EXPECT_FALSE(map.entrance() || map.origin());
    EXPECT_EQ(saved_as(*io::read_map("[[1, 0], [2, 1]]"), "ascii"), "#.\n+#\n");
}

// Plain rows have a reader of their own. A comment at the start sends one to the JSON parser.
TEST(MapJson, PlainRowsReadAsTheParserReadsThem) {
    const std::vector<std::string> pieces{"0", "1",    "2",  "0,", "1,", "-",         ",",
                                          " ", "\r\n", ".0", "e0", "]",  "4294967296"};
    int accepted = 0;
    for_all(2000, [&] {
        std::string row;
        for (int count = pick(0, 4); count > 0; --count) {
            row += pieces[pick(0, static_cast<int>(pieces.size()) - 1)];
        }
        const Result<Dungeon> plain = io::read_map("[[0,1],[     " + row + "]]");
        const Result<Dungeon> parsed = io::read_map("[[0,1],[/**/ " + row + "]]");
        RC_ASSERT(refusal_of(plain) == refusal_of(parsed));
        if (plain) RC_ASSERT(*plain == *parsed);
        accepted += plain ? 1 : 0;
    });
    EXPECT_GT(accepted, 10);
    EXPECT_THAT(refusal_of(io::read_map("[[0,1],\n[1,0] [1,1]]")), StartsWith("line 2, column 7"));
}

TEST(MapJson, EveryTruncationNamesItsPlace) {
    const std::string whole = saved_as(small_vault(), "json");
    for (std::size_t size = 1; size < whole.size() - 1; ++size) {
        EXPECT_THAT(refusal_of(io::read_map(whole.substr(0, size))), StartsWith("line ")) << size;
    }
}

TEST(MapJson, MistakesAreNamed) {
    const auto with = [](const std::string& keys) {
        return R"({"grid": [[0,1,2]], )" + keys + "}";
    };
    const std::vector<Refusal> mistakes{
        {"{}", "grid: is missing"},
        {"[]", "grid: is missing"},
        {"/**/ 7", "must be a JSON object"},
        {R"({"layout": {}})", "grid: is missing; this is a recipe"},
        {R"({"grid": "#.#"})", "grid: must be a list"},
        {R"({"grid": [[]]})", "grid.0: is empty"},
        {R"({"grid": [0, 1]})", "grid.0: must be a list of numbers, not 0"},
        {R"({"grid": [[0, 1], [0]]})", "grid.1: has 1 tile, but the first row has 2"},
        {R"({"grid": [[0, 1], [0, 4]]})",
         "grid.1.1: must be 0 (floor), 1 (wall), 2 (door) or 3 (obstacle)"},
        {"[[0, 256]]", "grid.0.1: must be 0"},
        {"[[0]]\n[[0]]", "line 2, column 1: more follows the end of the JSON"},
        {with(R"("width": 4)"), "grid: is 3x1, but width and height say 4x1"},
        {with(R"("room_grid": [[-1], [-1], [-1]])"), "grid: is 3x1, but room_grid is 1x3"},
        {with(R"("room_grid": [[0, -1, -1]])"), "room_grid: (0, 0) is not floor of room 0"},
        {with(R"("entrance": [1, 0])"), "entrance: (1, 0) is a wall"},
        {with(R"("exit": [0])"), "exit: must be [x, y]"},
        {with(R"("rooms": [{"x": 0, "y": 0, "w": 1}])"), "rooms.0.h: is missing"},
        {with(R"("rooms": [{"x": 0, "y": 0, "w": 4, "h": 1}])"), "rooms.0: its bounds"},
        {with(R"("doors": [{"x": 0, "y": 0}])"), "doors.0: (0, 0) is not a door tile"},
        {with(R"("doors": [{"x": 2, "y": 0, "key": 1}])"), "doors.0.key: must be text"},
        {with(R"("markers": [7])"), "markers.0: must be an object"},
        {with(R"("recipe": {"widht": 9})"), "recipe.widht: unknown key"},
        {with(R"("recipe": {})"), "seed: this map has none"},
        {R"({"format": "tiled"})", R"(format: must be "undercroft-map")"},
    };
    for (const auto& [text, message] : mistakes) {
        EXPECT_THAT(refusal_of(io::read_map(text)), StartsWith(message)) << text;
    }
}

TEST(MapJson, RoomsWithoutAGridMayOverlapOnlySoFar) {
    Json map = Json::parse(R"({"grid": [[0]]})");
    const Json room = Json::parse(R"({"x": 0, "y": 0, "w": 1, "h": 1})");
    map["rooms"] = std::vector(16, room);
    EXPECT_EQ(refusal_of(io::read_map(map.dump())), "accepted");
    map["rooms"].push_back(room);
    EXPECT_THAT(refusal_of(io::read_map(map.dump())), StartsWith("rooms: their bounds cover"));
    map["room_grid"] = Json::parse("[[16]]");
    EXPECT_EQ(refusal_of(io::read_map(map.dump())), "accepted");
}

TEST(MapJson, ANewerFormatIsRefusedBeforeItsNewTiles) {
    const char* newer = R"({"format": "undercroft-map", "format_version": 3, "grid": [[9]]})";
    EXPECT_THAT(refusal_of(io::read_map(newer)), StartsWith("format_version: 3 is newer"));
    EXPECT_THAT(refusal_of(io::read_recipe(newer)), StartsWith("format_version: 3 is newer"));
}

TEST(TextMaps, HoldTilesStairsAndMarkers) {
    const Dungeon map = *io::read_map("#####\n<k+Q>\n#####\n");
    EXPECT_EQ(saved_as(map, "csv"), "1,1,1,1,1\n0,0,2,0,0\n1,1,1,1,1\n");
    EXPECT_EQ(map.entrance(), (Point{0, 1}));
    EXPECT_EQ(map.exit(), (Point{4, 1}));
    EXPECT_THAT(map.markers(), testing::ElementsAre(Marker{{1, 1}, "key"}, Marker{{3, 1}, "Q"}));
}

TEST(TextMaps, HoldObstacles) {
    EXPECT_THAT(io::read_map("#*.")->parts().tiles,
                testing::ElementsAre(Tile::wall, Tile::obstacle, Tile::floor));
}

TEST(TextMaps, ReadAlikeHoweverTheyWereSaved) {
    for (const char* text : {"#.#\n<+>", "\xef\xbb\xbf#.#\r\n<+>\r\n", "#.#\r<+>\r",
                             "\n\n    #.#  \n    <+>\t\n \n"}) {
        EXPECT_EQ(saved_as(*io::read_map(text), "ascii"), "#.#\n<+>\n") << text;
    }
}

TEST(TextMaps, OfOneRowAreNotTakenForNames) {
    for (const std::string row : {".k+.", "k+k", ".k.", "...", "k#k", "<k", "k>k"}) {
        EXPECT_EQ(refusal_of(io::read_map(row)), "accepted") << row;
    }
}

TEST(TextMaps, OurOwnReadBack) {
    for (const io::Preset& preset : io::presets()) {
        const std::string text = saved_as(*generate(*io::preset_recipe(preset.name), 2), "ascii");
        EXPECT_EQ(saved_as(*io::read_map(text), "ascii"), text);
    }
}

TEST(TextMaps, MistakesAreNamed) {
    const std::vector<Refusal> mistakes{
        {" \n", "empty"},
        {"###\n#.\n", "line 2, column 3: this row has 2 tiles, but the first row has 3"},
        {"###\n#..#\n", "line 2, column 4: this row has 4 tiles"},
        {" ##\n#.\n", "line 2, column 1: this row starts in another column"},
        {"###\n\n###", "line 2, column 1: a blank line"},
        {"\n##\r\n#\xe2\x96\x88", "line 3, column 2: \"\xe2\x96\x88\" is not a tile"},
        {"# #", R"(line 1, column 2: " " is not a tile)"},
        {"<.<", "line 1, column 3: a second entrance"},
        {">\n>", "line 2, column 1: a second exit"},
        {"hello\nworld", "only letters"},
        {"map.json", "a name or a few words"},
        {"maps/1.txt\n", "a name or a few words"},
    };
    for (const auto& [text, message] : mistakes) {
        EXPECT_THAT(refusal_of(io::read_map(text)), StartsWith(message)) << text;
    }
}

}  // namespace
}  // namespace undercroft::test
