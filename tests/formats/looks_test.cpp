#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "formats/exports.hpp"
#include "undercroft/io/recipes.hpp"
#include "undercroft/undercroft.hpp"

namespace undercroft::test {
namespace {

using testing::HasSubstr;

std::set<std::string> built_in_props() {
    std::set<std::string> kinds;
    for (const Purpose& purpose : Furnish::built_in_table()) {
        for (const Furnishing& rule : purpose.props) kinds.insert(rule.kind);
    }
    return kinds;
}

/// Those of the pass's own table, and of every preset.
std::set<std::string> built_in_terrains() {
    std::vector<Recipe> recipes{{.passes = {TerrainPass{}}}};
    for (const auto& preset : io::presets()) recipes.push_back(*io::preset_recipe(preset.name));
    std::set<std::string> names;
    for (const Recipe& recipe : recipes) {
        if (recipe.passes.empty() || !std::holds_alternative<TerrainPass>(recipe.passes[0]))
            continue;
        const Dungeon map = *generate(recipe, 1);
        for (const Terrain& terrain : map.terrains()) names.insert(terrain.name);
    }
    return names;
}

/// The prop stands on the first tiles of a floor of three by two.
Dungeon with_prop(const std::string& kind, Point size, Direction facing = Direction::south) {
    DungeonParts parts = drawn_parts({"...", "..."});
    parts.props = {{{0, 0, size.x, size.y}, kind, facing, false}};
    return *Dungeon::from_parts(parts);
}

/// The paths of the one group of that class, in black only and without any letter.
std::string paths_of(const Dungeon& map, const std::string& type) {
    const std::string svg =
        exported(map, "svg", {.style = io::Style::ink, .legend = false, .monochrome = true});
    const std::size_t start = svg.find("</title>", svg.find("<g class=\"" + type + "\">"));
    return svg.substr(start, std::min(svg.find("</g>", start), svg.find("<text", start)) - start);
}

TEST(Looks, EachBuiltInPropHasItsOwnEvenInBlack) {
    std::map<std::string, std::string> kinds{{paths_of(with_prop("gizmo", {1, 1}), "prop"), "any"}};
    for (const std::string& kind : built_in_props()) {
        const auto [first, is_new] = kinds.emplace(paths_of(with_prop(kind, {1, 1}), "prop"), kind);
        EXPECT_TRUE(is_new) << kind << " looks like " << first->second;
    }
    EXPECT_EQ(kinds.at(paths_of(with_prop("widget", {1, 1}), "prop")), "any");
}

TEST(Looks, EachBuiltInTerrainHasItsOwnEvenInBlack) {
    const auto paths = [](const std::string& name) {
        DungeonParts parts = drawn_parts({"..", ".."});
        parts.terrains = {{name}};
        parts.terrain_grid = {0, 0, 0, 0};
        return paths_of(*Dungeon::from_parts(parts), "terrain");
    };
    std::map<std::string, std::string> names{{paths("goo"), "any"}};
    const std::set<std::string> built_in = built_in_terrains();
    EXPECT_THAT(built_in, testing::IsSupersetOf({"grass", "shallows", "bridge"}));
    for (const std::string& name : built_in) {
        const auto [first, is_new] = names.emplace(paths(name), name);
        EXPECT_TRUE(is_new) << name << " looks like " << first->second;
    }
    EXPECT_EQ(names.at(paths("slime")), "any");
}

TEST(Looks, TheKeysOfCyclesEachHaveAColour) {
    std::set<std::vector<std::uint32_t>> pictures;
    for (const char* tag : {"gold", "silver", "copper", "jade", "iron", "ruby", "bone", "amber",
                            "rope", "plank", "unheard of"}) {
        DungeonParts parts = drawn_parts({"."});
        parts.markers = {{{0, 0}, "key", tag}};
        const Pixels pixels(exported(*Dungeon::from_parts(parts), "png"));
        EXPECT_TRUE(pictures.insert(pixels.colors).second) << tag;
    }
}

TEST(Monochrome, UsesBlackAndWhiteAlone) {
    const io::ExportOptions options{.style = io::Style::ink, .tile_size = 8, .monochrome = true};
    const std::string svg = exported(forge(), "svg", options);
    std::set<std::string> colors;
    for (std::size_t at = 0; (at = svg.find("=\"#", at)) != std::string::npos; at += 3) {
        colors.insert(svg.substr(at + 3, 6));
    }
    EXPECT_THAT(colors, testing::ElementsAre("000000", "ffffff"));
    const Pixels pixels(exported(forge(), "png", options));
    EXPECT_TRUE(std::ranges::all_of(
        pixels.colors, [](std::uint32_t color) { return color == (color & 0xff) * 0x010101; }));
}

TEST(Bridges, LieOverOneRiverWithRailsAlongIt) {
    DungeonParts parts = drawn_parts({".*.", "...", ".*."});
    parts.terrains = {{"lava", true}, {"bridge"}};
    parts.terrain_grid = {-1, 0, -1, -1, 1, -1, -1, 0, -1};
    const Dungeon map = *Dungeon::from_parts(parts);
    const std::string svg = exported(map, "svg", {.style = io::Style::ink, .legend = false});
    const std::size_t lava = svg.find("fill=\"#ee7a30\"");
    const std::string shores = svg.substr(lava, svg.find('>', lava) - lava);
    EXPECT_EQ(std::ranges::count(shores, 'M'), 1);

    const Pixels pixels(
        exported(map, "png", {.style = io::Style::ink, .tile_size = 100, .legend = false}));
    const Point middle{pixels.width / 2, pixels.height / 2};
    for (const int side : {-1, 1}) {
        EXPECT_EQ(pixels.at(middle + Point{12, 47} * side), 0x221d1aU) << "a rail";
        EXPECT_EQ(pixels.at(middle + Point{45, 0} * side), 0xd9b583U) << "a plank, at an open end";
    }
}

TEST(Tileset, CutsAPropIntoItsTiles) {
    const auto file = nlohmann::json::parse(exported(with_prop("bed", {1, 2}), "tmj"));
    const auto& layer = file["layers"][1];
    ASSERT_EQ(layer["name"], "fixtures");
    EXPECT_EQ(layer["data"].dump(), "[58,0,0,59,0,0]");
    EXPECT_EQ(file["tilesets"][0]["tiles"][57]["type"], "decoration");
}

TEST(Glb, StandsABlockOfItsOwnSizeAndKindForEachProp) {
    const std::string bytes = exported(with_prop("bed", {2, 1}, Direction::east), "glb");
    const auto gltf = nlohmann::json::parse(
        bytes.substr(20, bytes.find("}]}", bytes.find("\"buffers\"")) + 3 - 20));
    const auto bed = *std::find_if(gltf["nodes"].begin(), gltf["nodes"].end(),
                                   [](const auto& node) { return node["name"] == "prop_0"; });
    EXPECT_EQ(gltf["meshes"][bed["mesh"].get<int>()]["name"], "bed");
    EXPECT_EQ(bed["scale"].dump(), "[1,1,2]");
}

/// A round room nine tiles across, with a secret door in its east side.
Dungeon rotunda() {
    DungeonParts parts = drawn_parts({
        "#############",  //
        "###.....#####",  //
        "##.......####",  //
        "#.........###",  //
        "#.........###",  //
        "#....<....S.#",  //
        "#.........###",  //
        "#.........###",  //
        "##.......####",  //
        "###.....#####",  //
        "#############",
    });
    parts.rooms = {{{1, 1, 9, 9}, {5, 5}}};
    return *Dungeon::from_parts(parts);
}

TEST(Uvtt, KeepsARoundRoomRoundAndItsSecretDoorTight) {
    const auto file = nlohmann::json::parse(exported(rotunda(), "uvtt", {.tile_size = 1}));
    const auto& wall = file["line_of_sight"][0];
    int on_circle = 0;
    for (const auto& point : wall) {
        const double x = point["x"];
        const double y = point["y"];
        if (x > 10) continue;
        EXPECT_NEAR(std::hypot(x - 5.5, y - 5.5), 4.5, 0.02);
        ++on_circle;
    }
    EXPECT_GT(on_circle, 32);
    for (const auto& end : file["portals"][0]["bounds"]) {
        EXPECT_NE(std::find(wall.begin(), wall.end(), end), wall.end()) << end;
    }
    const auto square =
        nlohmann::json::parse(exported(rotunda(), "uvtt", {.tile_size = 1, .smooth = false}));
    EXPECT_THAT(square["line_of_sight"].dump(), testing::Not(HasSubstr(".")));
}

}  // namespace
}  // namespace undercroft::test
