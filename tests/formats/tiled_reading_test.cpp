#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "exports.hpp"
#include "support/property.hpp"
#include "tiled_files.hpp"
#include "undercroft/io/maps.hpp"
#include "undercroft/io/recipes.hpp"
#include "undercroft/job.hpp"

namespace undercroft::test::tiled_reading {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

io::ReadOptions as_it_is(io::ReadOptions options = {}) {
    options.infer = io::Inference::never;
    return options;
}

/// The tiles, with a slash between rows, and then any warnings. Or else the error.
std::string seen_in(const std::string& text, const io::ReadOptions& options = {}) {
    const Result<io::MapFile> file = io::read_map_file(text, as_it_is(options));
    if (!file) return file.error().message;
    std::string seen;
    int count = 0;
    for (const Tile tile : file->dungeon.tiles()) {
        if (count > 0 && count % file->dungeon.width() == 0) seen += '/';
        seen += ".#+*"[static_cast<int>(tile)];
        ++count;
    }
    for (const Warning& warning : file->warnings) seen += " | " + warning.message;
    return seen;
}

Dungeon read_back(const std::string& text, const io::ReadOptions& options = {}) {
    const Result<Dungeon> none = io::read_map("#");
    const Result<io::MapFile> file = io::read_map_file(text, as_it_is(options));
    EXPECT_TRUE(file) << file.error().message;
    return file ? file->dungeon : *none;
}

std::vector<io::ExportOptions> ways_to_export() {
    const io::ExportOptions own{.tileset = "art/own.tsx", .floor_id = 4, .wall_id = 9};
    io::ExportOptions full = own;
    full.door_id = 2;
    full.entrance_id = full.exit_id = 7;
    full.secret_door_id = full.obstacle_id = 9;
    io::ExportOptions image = own;
    image.tileset = "own.png";
    image.tileset_columns = image.tileset_rows = 4;
    image.obstacle_id = 1;
    return {{.tile_size = 1}, own, full, image};
}

void expect_to_come_back(const Dungeon& map, const io::ExportOptions& options) {
    for (const char* format : {"tmx", "tmj"}) {
        const Result<io::MapFile> file = io::read_map_file(exported(map, format, options));
        ASSERT_TRUE(file) << file.error().message;
        EXPECT_EQ(exported(file->dungeon, "json"), exported(map, "json")) << options.tileset;
        EXPECT_THAT(file->warnings, testing::IsEmpty());
    }
}

TEST(OurTiledMaps, ComeBackWhole) {
    for (const io::ExportOptions& options : ways_to_export()) {
        expect_to_come_back(vault(), options);
        expect_to_come_back(forge(), options);
    }
    for (const char* preset : {"catacombs", "armory", "sanctum"}) {
        expect_to_come_back(*generate(*io::preset_recipe(preset), 3), {.tile_size = 2});
    }
}

TEST(OurTiledMaps, ComeBackWhateverTheyHold) {
    const std::vector<io::ExportOptions> ways = ways_to_export();
    for_all(40, [&] {
        expect_to_come_back(pick_rich_scatter(), ways[pick(0, 3)]);
        RC_ASSERT(!testing::Test::HasFailure());
    });
}

/// A map of ours, to change as a user would in Tiled.
struct Edited {
    static Dungeon original() {
        DungeonParts parts = drawn_parts({"#######", "#<.+..#", "#..#.*#", "#######"});
        parts.exit = {4, 2};
        parts.doors = {{.position = {3, 1}, .key = "red"}};
        parts.markers = {{{2, 2}, "key", "red"}};
        parts.props = {{.bounds = {5, 2, 1, 1}, .kind = "statue", .blocks = true}};
        return *Dungeon::from_parts(parts);
    }

    json& layer(std::string_view name) {
        for (json& each : map["layers"]) {
            if (each["name"] == name) return each;
        }
        return map;
    }
    Edited& paint(std::string_view name, Point tile, int id) {
        layer(name)["data"][tile.y * 7 + tile.x] = id + 1;
        return *this;
    }
    Edited& move(std::string_view name, Point tile) {
        // As by hand, not quite on the grid.
        layer(name)["objects"][0].update({{"x", tile.x * 16 + 3.5}, {"y", tile.y * 16 - 2}});
        return *this;
    }
    [[nodiscard]] std::string seen() const { return seen_in(map.dump()); }
    [[nodiscard]] Dungeon read() const { return read_back(map.dump()); }

    json map = json::parse(exported(original(), "tmj"));
};

constexpr int no_tile = -1;
constexpr int floor_tile = 0;
constexpr int door_tile = 1;
constexpr int secret_tile = 5;
constexpr int entrance_tile = 7;
constexpr int wall_tile = 9;

TEST(OurTiledMaps, ShowWhatWasPainted) {
    EXPECT_EQ(Edited().paint("terrain", {3, 2}, floor_tile).seen(),
              "#######/#..+..#/#....*#/#######");
    EXPECT_EQ(Edited().paint("terrain", {3, 1}, wall_tile).seen(),
              "#######/#..#..#/#..#.*#/#######");
    EXPECT_EQ(Edited().paint("fixtures", {3, 1}, no_tile).seen(),
              "#######/#.....#/#..#.*#/#######");
    EXPECT_EQ(Edited().paint("fixtures", {3, 2}, door_tile).seen(),
              "#######/#..+..#/#..+.*#/#######");
    EXPECT_EQ(
        Edited().paint("terrain", {2, 2}, wall_tile).seen(),
        "#######/#..+..#/#.##.*#/####### | (2, 2): a marker that is not on floor is left out");
    EXPECT_THAT(Edited().paint("fixtures", {3, 1}, secret_tile).read().doors(),
                ElementsAre(Door{{3, 1}, true, "red"}));
    Edited stairs;
    stairs.paint("fixtures", {1, 1}, no_tile).paint("fixtures", {1, 2}, entrance_tile);
    EXPECT_EQ(stairs.read().entrance(), (Point{1, 2}));
}

TEST(OurTiledMaps, ShowWhatWasMoved) {
    EXPECT_THAT(Edited().move("doors", {3, 2}).read().doors(),
                ElementsAre(Door{{3, 2}, false, "red"}));
    EXPECT_EQ(Edited().move("stairs", {2, 1}).read().entrance(), (Point{2, 1}));
    EXPECT_THAT(Edited().move("markers", {1, 2}).read().markers(),
                ElementsAre(Marker{{1, 2}, "key", "red"}));
    EXPECT_EQ(Edited().move("props", {5, 1}).seen(), "#######/#..+.*#/#..#..#/#######");
    Edited removed;
    removed.layer("doors")["objects"].clear();
    removed.layer("terrain")["visible"] = false;
    EXPECT_EQ(removed.seen(), "#######/#.....#/#..#.*#/#######");
}

TEST(OurTiledMaps, ReadAsReleaseOneWroteThem) {
    const Dungeon map = vault();
    for (const io::ExportOptions& options : {io::ExportOptions{}, ways_to_export()[1]}) {
        json old = json::parse(exported(map, "tmj", options));
        old.erase("properties");
        EXPECT_EQ(read_back(old.dump()).checksum(), map.checksum());
    }
}

const std::string small_room = "####/#..#/####";

TEST(TiledMaps, ReadInEveryEncoding) {
    // The same twelve tiles, four of them flipped.
    const std::string csv = "2,2,2,2,\r\n2,1,2147483649,2,\r\n2,1610612738,268435458,2";
    const std::map<std::string, std::string> packed{
        {"", "AgAAAAIAAAACAAAAAgAAAAIAAAABAAAAAQAAgAIAAAACAAAAAgAAYAIAABACAAAA"},
        {"zlib", "eJxjYmBgYELDjBDcgCSWAMQCIDYAEJwBBw=="},
        {"gzip", "H4sIAAAAAAACA2NiYGBgQsOMENyAJJYAxAIgNgBhi89WMAAAAA=="},
        {"zstd", "KLUv/QRYzQAAeAIAAAABgGACAAAQAgAAAAMAO42A4Y44Ihz4vEE="}};
    const auto tmx = [](int height, const std::string& data) {
        return tmx_map(4, height,
                       stone_tileset + "<layer name=\"a\"><data " + data + "</data></layer>");
    };
    json tmj = json::parse(R"({"width": 4, "height": 3, "tilewidth": 8, "tileheight": 8,
        "layers": [{"type": "tilelayer", "data": [)" +
                           csv + R"(]}],
        "tilesets": [{"firstgid": 1, "tileproperties": {"1": {"collides": true}}}]})");
    EXPECT_EQ(seen_in(tmj.dump(1)), small_room);
    EXPECT_EQ(seen_in(tmx(3, "encoding=\"csv\">" + csv)), small_room);
    EXPECT_EQ(seen_in(tmx(1, R"(><tile gid="2"/><tile gid="1"/><tile gid="3"/><tile gid="4"/>)")),
              "#.#+");
    for (const auto& [method, text] : packed) {
        const std::string start = R"(encoding="base64" compression=")" + method + "\">\n  ";
        EXPECT_EQ(seen_in(tmx(3, start + text)), small_room) << method;
        EXPECT_THAT(seen_in(tmx(2, start + text)), HasSubstr("needs 8 tiles, but it has more"));
        EXPECT_THAT(seen_in(tmx(4, start + text)), HasSubstr("needs 16 tiles, but it has 12"));
        EXPECT_THAT(seen_in(tmx(3, start + text.substr(0, 20))), HasSubstr("layer \"a\": its "));
        tmj["layers"][0].update({{"encoding", "base64"}, {"compression", method}, {"data", text}});
        EXPECT_EQ(seen_in(tmj.dump()), small_room) << method;
    }
    EXPECT_THAT(seen_in(tmx(1, "encoding=\"csv\">1,x,1,1")),
                HasSubstr("\"x\" is not a tile's number"));
}

TEST(TiledMaps, MayBeInfiniteAndHaveGroups) {
    const std::string text = tmx_map(30, 20, stone_tileset + R"(
        <layer name="rock"><data encoding="csv">
          <chunk x="-3" y="-2" width="3" height="4">0,0,0, 0,2,2, 0,2,1, 0,2,2</chunk>
          <chunk x="0" y="-2" width="3" height="4">0,0,0, 2,2,0, 1,2,0, 2,2,0</chunk></data></layer>
        <group name="outer" offsetx="-16"><group name="inner" offsety="16">
          <layer name="doors"><data encoding="csv"><chunk x="2" y="-1" width="1" height="1">4</chunk></data></layer>
          <objectgroup><object id="1" class="chest" name="gold" x="8" y="-8"><point/></object></objectgroup>
        </group></group>)",
                                     R"(infinite="1")");
    EXPECT_EQ(seen_in(text), "####/#..+/####");
    EXPECT_THAT(read_back(text).markers(), ElementsAre(Marker{{1, 1}, "chest", "gold"}));
}

TEST(TiledMaps, GetTheirWallsFromALayerOrALegend) {
    const std::string ground = tmx_layer("ground", {"1111", "1151", "1111"});
    const std::string walls = tmx_layer("Walls", {"6666", "6006", "6766"}, R"(visible="0")");
    const std::string text =
        tmx_map(4, 3, stone_tileset + ground + "<group name=\"g\">" + walls + "</group>");
    EXPECT_THAT(seen_in(text),
                AllOf(HasSubstr("--wall-layer"), HasSubstr("\"ground\" (mostly tiles 1, 5)"),
                      HasSubstr("\"g/Walls\" (mostly tiles 6, 7; hidden)")));
    for (const char* name : {"walls", "g/Walls", "g"})
        EXPECT_EQ(seen_in(text, {.wall_layer = name}), small_room);
    EXPECT_THAT(seen_in(text, {.wall_layer = "wals"}),
                HasSubstr("no layer \"wals\"; its layers are"));
    const std::vector<LegendEntry> legend{{.symbol = "5", .terrain = {"lava", true}},
                                          {.symbol = "7", .key = "red"}};
    EXPECT_EQ(seen_in(text, {legend, "walls"}), "####/#.*#/#+##");
    EXPECT_THAT(read_back(text, {legend, "walls"}).doors(),
                ElementsAre(Door{{1, 2}, false, "red"}));
    EXPECT_EQ(seen_in(tmx_map(4, 3, ground), {{{.symbol = "5", .tile = LegendTile::floor},
                                               {.symbol = "others", .tile = LegendTile::wall}}}),
              "####/##.#/####");
}

TEST(TiledMaps, GetTheirWallsFromShapes) {
    const std::string text =
        tmx_map(5, 3, stone_tileset + tmx_layer("ground", {"11111", "11111", "11111"}) + R"(
        <objectgroup name="solid"><object x="0" y="0" width="32" height="3"/>
          <object x="80" y="0" width="48" height="16" rotation="90"/>
          <object x="0" y="48"><polygon points="0,0 0,-36 36,0"/></object></objectgroup>)");
    EXPECT_EQ(seen_in(text, {.wall_layer = "solid"}), "##..#/#...#/##..#");
}

TEST(TiledMaps, TakeTheirThingsFromObjects) {
    const std::string text =
        tmx_map(5, 1, stone_tileset + tmx_layer("a", {"21111"}) + R"(<objectgroup>
        <object type="Start" x="20" y="4"/><object type="key" gid="3" x="32" y="16"/>
        <object gid="3" x="48" y="16"/><object name="exit" x="70" y="4"/></objectgroup>)");
    EXPECT_EQ(seen_in(text), "#..#. | (1, 0): the object \"Start\" is taken for the entrance");
    EXPECT_THAT(read_back(text).markers(), ElementsAre(Marker{{2, 0}, "key"}));
    EXPECT_EQ(read_back(text).exit(), (Point{4, 0}));
}

TEST(TiledMaps, SayWhatTheyMakeOfEmptyAndHiddenLayers) {
    const std::string walls = tmx_layer("walls", {"2222", "2002", "2222"});
    EXPECT_EQ(seen_in(tmx_map(4, 3, stone_tileset + walls)), small_room);
    EXPECT_EQ(seen_in(tmx_map(5, 1, stone_tileset + tmx_layer("a", {"02120"}))), "##.##");
    EXPECT_THAT(seen_in(tmx_map(5, 1, stone_tileset + tmx_layer("a", {"20102"}))),
                HasSubstr("#...# | places without a tile are read as floor"));
    const std::string draft = tmx_layer("draft", {"0000", "0400", "0000"}, R"(visible="0")");
    EXPECT_EQ(seen_in(tmx_map(4, 3, stone_tileset + walls + draft)),
              small_room + " | layer \"draft\": is hidden, so it is not read");
}

TEST(TiledMaps, ReadTheirTilesetsAndTemplatesAndNothingElse) {
    FakeFolder folder{
        {{"../sets/stone.tsx", "<tileset " + stone_tiles},
         {"things/key.tj",
          R"({"type": "template", "tileset": {"firstgid": 3, "source": "../../sets/stone.tsx"},
                           "object": {"gid": 7, "type": "key", "name": "red", "width": 16, "height": 16}})"},
         {"secret.json", "{\"password\": hunter2}"}}};
    const auto map_with = [](const std::string& source) {
        return tmx_map(4, 3,
                       R"(<tileset firstgid="1" source=")" + source + "\"/>" +
                           tmx_layer("a", {"2222", "2112", "2222"}) +
                           R"(<imagelayer><image source="sky.png"/></imagelayer><objectgroup>
               <object template="things/key.tj" x="16" y="32"/>
               <object template="./things/key.tj" name="blue" x="32" y="32"/></objectgroup>)");
    };
    const io::ReadOptions options{.read_file = folder.reader()};
    EXPECT_THAT(read_back(map_with("../sets/stone.tsx"), options).markers(),
                ElementsAre(Marker{{1, 1}, "key", "red"}, Marker{{2, 1}, "key", "blue"}));
    EXPECT_THAT(folder.asked, ElementsAre("../sets/stone.tsx", "things/key.tj"));
    for (const char* source :
         {"notes.txt", "/sets/stone.tsx", "C:\\stone.tsx", "file:///stone.tsx"}) {
        folder.asked.clear();
        EXPECT_THAT(seen_in(map_with(source), options), HasSubstr("cannot be read: its "));
        EXPECT_THAT(folder.asked, Not(testing::Contains(source)));
    }
    EXPECT_THAT(seen_in(map_with("secret.json"), options),
                AllOf(HasSubstr("is not a Tiled tileset"), Not(HasSubstr("hunter"))));
    EXPECT_THAT(seen_in(map_with("gone.tsx"), options),
                HasSubstr("\"gone.tsx\" cannot be read: no such file"));
}

TEST(TiledMaps, AreRefusedByName) {
    for (const std::string kind : {"isometric", "staggered", "hexagonal"}) {
        EXPECT_THAT(seen_in(tmx_map(4, 3, "", "orientation=\"" + kind + "\"")),
                    HasSubstr("is " + kind));
    }
    EXPECT_THAT(seen_in("<tileset " + stone_tiles), HasSubstr("a Tiled tileset, where a map"));
    EXPECT_THAT(seen_in(R"({"type": "tileset", "tilewidth": 8})"),
                HasSubstr("a Tiled tileset, where a map"));
    EXPECT_THAT(seen_in(tmx_map(4, 3, "\n<layer>")), HasSubstr("line 2, column"));
    EXPECT_THAT(seen_in(tmx_map(4, 3, "<layer name=\"&#xD800;\"/>")), HasSubstr("no character"));
}

TEST(TiledMaps, KeepToTheLimits) {
    const auto times = [](int count, const std::string& text) {
        std::string all;
        for (int i = 0; i < count; ++i) all += text;
        return all;
    };
    EXPECT_THAT(seen_in(tmx_map(8193, 3, "")), HasSubstr("width: must be an integer in 1..8192"));
    EXPECT_THAT(seen_in(tmx_map(4, 3, times(5000, "<group>") + times(5000, "</group>"))),
                HasSubstr("nested"));
    EXPECT_THAT(seen_in(R"({"tilewidth": 8, )" + times(5000, R"("layers": [{)")),
                HasSubstr("nested"));
    const std::string packed =
        R"(<layer><data encoding="base64" compression="zstd">AA</data></layer>)";
    EXPECT_THAT(seen_in(tmx_map(8192, 8192, times(5, packed))), HasSubstr("1 GiB"));
    const std::string far_apart =
        R"(<layer><data encoding="csv"><chunk x="0" y="0" width="1" height="1">1</chunk>
        <chunk x="90000000" y="0" width="1" height="1">1</chunk></data></layer>)";
    EXPECT_THAT(seen_in(tmx_map(1, 1, far_apart, R"(infinite="1")")),
                HasSubstr("more than 8192 columns"));
}

}  // namespace
}  // namespace undercroft::test::tiled_reading
