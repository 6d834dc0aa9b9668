#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <nlohmann/json.hpp>
#include <set>

#include "exports.hpp"
#include "tiled_files.hpp"
#include "undercroft/io/maps.hpp"
#include "undercroft/io/recipes.hpp"
#include "undercroft/job.hpp"

namespace undercroft::test::tiled_rooms {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;

const std::vector<std::string> den_tiles{"221222", "211112", "215111", "211112", "222222"};

/// It has two gaps in its walls, a third opening by an object, a chest and a rug.
FakeFolder den_files() {
    const std::string layers =
        tmx_layer("ground", den_tiles) +
        tmx_layer("decor", {"000000", "060000", "000000", "000000", "000000"}) + R"(
        <objectgroup name="things">
          <object id="4" class="opening" x="32" y="64" width="16" height="16"/>
          <object id="5" class="chest" gid="7" x="48" y="64" width="16" height="16">
            <properties><property name="on" type="object" value="6"/></properties></object>
          <object id="6" x="16" y="16" width="32" height="16"/></objectgroup>)";
    return {{{"rooms/den.tmx",
              tmx_map(6, 5, R"(<tileset firstgid="1" source="../art/stone.tsx"/>)" + layers)},
             {"art/stone.tsx", "<tileset " + stone_tiles}}};
}

Result<io::RecipeFile> recipe_with(const std::string& prefabs, FakeFolder folder = den_files()) {
    return io::read_recipe(
        R"({"width": 70, "height": 60, "layout": {"kind": "halls", "prefabs": [)" + prefabs + "]}}",
        folder.reader());
}

Dungeon den_level(Seed seed) {
    return *generate(recipe_with(R"({"file": "rooms/den.tmx", "count": 8})")->recipe, seed);
}

const json& layer_of(const json& map, std::string_view name) {
    return *std::find_if(map["layers"].begin(), map["layers"].end(),
                         [&](const json& each) { return each["name"] == name; });
}

/// As the manual has it, for a box of any size.
Point posed(Point p, Point size, const DrawingTransform& how) {
    if (how.mirrored) p.x = size.x - 1 - p.x;
    for (int turn = 0; turn < how.turns; ++turn) {
        p = {size.y - 1 - p.y, p.x};
        size = {size.y, size.x};
    }
    return p;
}

/// Where Tiled draws a corner of a tile's picture.
Point flipped(Point corner, std::uint32_t gid) {
    if ((gid >> 29 & 1) != 0) corner = {corner.y, corner.x};
    return {(gid >> 31) != 0 ? 1 - corner.x : corner.x,
            (gid >> 30 & 1) != 0 ? 1 - corner.y : corner.y};
}

TEST(TiledRooms, MakeTheSameLevelAsText) {
    const Result<io::RecipeFile> drawn = recipe_with(R"({"file": "rooms/den.tmx", "count": 8})");
    ASSERT_TRUE(drawn) << drawn.error().message;
    EXPECT_THAT(drawn->warnings, testing::IsEmpty());
    const Result<io::RecipeFile> typed =
        recipe_with(R"({"name": "den", "count": 8, "legend": {"c": {"kind": "chest"}},
        "rows": ["##+###", "#....#", "#....+", "#..c.#", "##+###"]})");
    EXPECT_EQ(generate(drawn->recipe, 1)->checksum(), generate(typed->recipe, 1)->checksum());
}

void expect_tiles_of_den(const Dungeon& level, const json& map, const DrawingTransform& how) {
    const auto first = map["tilesets"][1]["firstgid"].get<std::uint32_t>();
    const auto at = [&](std::string_view layer, Point tile) {
        const Point place = how.position + posed(tile, {6, 5}, how);
        return layer_of(map, layer)["data"][place.y * level.width() + place.x].get<std::uint32_t>();
    };
    for (int y = 0; y < 5; ++y) {
        for (int x = 0; x < 6; ++x) {
            // An opening has the art of what it has become.
            const bool is_wall =
                *level.tile(how.position + posed({x, y}, {6, 5}, how)) == Tile::wall;
            const std::uint32_t wanted = is_wall ? 2 : den_tiles[y][x] == '5' ? 5 : 1;
            EXPECT_EQ((at("art/ground", {x, y}) & 0xfffffff) - first + 1, wanted);
        }
    }
    const std::uint32_t rug = at("decor", {1, 1});
    EXPECT_EQ((rug & 0xfffffff) - first + 1, 6U);
    for (const Point corner : {Point{0, 0}, Point{1, 0}})
        EXPECT_EQ(flipped(corner, rug), posed(corner, {2, 2}, how));
}

TEST(TiledRooms, AreStampedAsTheyWereTurned) {
    std::set<int> poses;
    for (const Seed seed : {1, 2, 3, 4}) {
        const Dungeon level = den_level(seed);
        const json map = json::parse(exported(level, "tmj", {.art_folder = ".."}));
        ASSERT_EQ(map["tilesets"].size(), 2U);
        EXPECT_EQ(map["tilesets"][1]["source"], "../art/stone.tsx");
        const json& objects = layer_of(map, "things")["objects"];
        std::size_t next = 0;
        for (const Room& room : level.rooms()) {
            if (!room.drawing) continue;
            const DrawingTransform& how = *room.drawing;
            poses.insert(how.turns + (how.mirrored ? 4 : 0));
            expect_tiles_of_den(level, map, how);

            const json& chest = objects[next++];
            const json& rug = objects[next++];
            const double angle = chest["rotation"].get<double>() * std::acos(-1) / 180;
            const Point tile = how.position + posed({3, 3}, {6, 5}, how);
            EXPECT_NEAR(chest["x"].get<double>() + 8 * (std::cos(angle) + std::sin(angle)),
                        tile.x * 16 + 8, 0.01);
            EXPECT_NEAR(chest["y"].get<double>() + 8 * (std::sin(angle) - std::cos(angle)),
                        tile.y * 16 + 8, 0.01);
            EXPECT_EQ(chest["gid"].get<std::uint32_t>() >> 31 == 1, how.mirrored);
            EXPECT_EQ(chest["properties"][0]["value"], rug["id"]);
            const Point a = how.position + posed({1, 1}, {6, 5}, how);
            const Point b = how.position + posed({2, 1}, {6, 5}, how);
            EXPECT_EQ((Rect{rug["x"], rug["y"], rug["width"], rug["height"]}),
                      (Rect{16 * std::min(a.x, b.x), 16 * std::min(a.y, b.y), a.x == b.x ? 16 : 32,
                            a.y == b.y ? 16 : 32}));
        }
        EXPECT_EQ(objects.size(), 16U);
    }
    EXPECT_EQ(poses.size(), 8U);
}

TEST(TiledRooms, TravelInASavedMap) {
    const Dungeon level = den_level(5);
    const std::string tmx = exported(level, "tmx");
    for (const char* format : {"json", "tmx", "tmj"}) {
        const Result<io::MapFile> saved = io::read_map_file(exported(level, format));
        ASSERT_TRUE(saved) << saved.error().message;
        EXPECT_THAT(saved->warnings, testing::IsEmpty());
        EXPECT_EQ(exported(saved->dungeon, "tmx"), tmx) << format;
    }
    const Result<io::RecipeFile> again = io::read_recipe(exported(level, "json"));
    EXPECT_EQ(exported(*generate(again->recipe, *again->seed), "tmx"), tmx);
}

TEST(TiledRooms, TakeALegendOrAWallLayer) {
    FakeFolder folder{
        {{"a.tmx", tmx_map(4, 3,
                           stone_tileset + tmx_layer("floor", {"1111", "1511", "1111"}) +
                               tmx_layer("walls", {"6666", "6006", "6866"}))}}};
    const auto file = recipe_with(R"({"file": "a.tmx", "wall_layer": "walls",
        "legend": {"8": {"tile": "opening"}, "5": {"terrain": {"name": "water"}}}})",
                                  folder);
    ASSERT_TRUE(file) << file.error().message;
    const Prefab& prefab = std::get<Halls>(file->recipe.layout).prefabs[0];
    EXPECT_THAT(prefab.rows, ElementsAre("####", "#b.#", "#+##"));
    EXPECT_EQ(prefab.legend[1].terrain.name, "water");
    EXPECT_THAT(
        recipe_with(R"({"file": "a.tmx"})", folder).error().message,
        testing::AllOf(HasSubstr("layout.prefabs.0.file: a.tmx: "), HasSubstr("wall_layer")));
}

TEST(TiledRooms, AreRefusedWhereTheirArtCouldNotBeLaid) {
    EXPECT_THAT(recipe_with(R"({"file": "rooms/den.tmx"}, {"name": "den", "rows": [".."]})")
                    .error()
                    .message,
                HasSubstr("needs a name of its own"));
    FakeFolder folder = den_files();
    std::string& large = folder.files["rooms/large.tmx"] = folder.files["rooms/den.tmx"];
    large.replace(large.find("tilewidth"), 30, R"(tilewidth="32" tileheight="32")");
    EXPECT_THAT(recipe_with(R"({"file": "rooms/den.tmx"}, {"file": "rooms/large.tmx"})", folder)
                    .error()
                    .message,
                HasSubstr("has tiles of 32 pixels"));
    EXPECT_THAT(refusal_of(den_level(1), "tmx", {.tile_size = 20}),
                HasSubstr("tiles of 16 pixels"));
}

}  // namespace
}  // namespace undercroft::test::tiled_rooms
