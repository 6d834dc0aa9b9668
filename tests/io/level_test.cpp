// Obstacles, terrain, props, notes, and wide and one-way doors in a map's JSON.

#include <nlohmann/json.hpp>

#include "refusals.hpp"
#include "undercroft/check.hpp"
#include "undercroft/io/formats.hpp"
#include "undercroft/io/maps.hpp"
#include "undercroft/io/recipes.hpp"
#include "undercroft/job.hpp"

namespace undercroft::test {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;

std::string json_text_of(const Dungeon& map) { return io::export_map(map, "json")->front().bytes; }

const json forge = json::parse(R"({
    "grid": [[0, 0, 2, 0, 3], [0, 3, 2, 0, 2]],
    "room_grid": [[0, 0, -1, -1, -1], [0, 0, -1, -1, -1]],
    "terrains": [{"name": "lava", "blocks": true, "cost": 3, "needs": "boots"},
                 {"name": "water", "blocks": false, "cost": 2, "needs": null}],
    "terrain_grid": [[-1, 1, -1, -1, 0], [-1, -1, -1, -1, -1]],
    "rooms": [{"x": 0, "y": 0, "w": 2, "h": 2, "center": [0, 0], "role": "start", "name": "forge",
               "node": "gate", "drawing": {"x": -1, "y": -2, "turns": 3, "mirrored": true},
               "purpose": "smithy",
               "notes": [{"kind": "trap", "text": "A \"pit\".\n"}, {"kind": "", "text": "Soot"}]}],
    "doors": [{"x": 2, "y": 0, "secret": false, "key": "red", "group": 0},
              {"x": 2, "y": 1, "secret": false, "key": "red", "group": 0},
              {"x": 4, "y": 1, "secret": false, "key": null, "one_way": "east", "latch": true}],
    "markers": [{"x": 3, "y": 0, "kind": "monster", "tag": "jackal", "group": 4}],
    "props": [{"x": 1, "y": 1, "w": 1, "h": 1, "kind": "statue", "facing": "west", "blocks": true,
               "light": {"radius": 5, "color": "#ffcc66"}},
              {"x": 3, "y": 0, "w": 1, "h": 2, "kind": "rug", "facing": "south", "blocks": false}],
    "title": "The Forge", "notes": [{"kind": "hook", "text": "Smoke rises."}]})");

TEST(LevelJson, IsReadByItsDocumentedNames) {
    const Result<io::MapFile> file = io::read_map_file(forge.dump());
    ASSERT_EQ(refusal_of(file), "accepted");
    EXPECT_THAT(file->warnings, IsEmpty());
    const DungeonParts parts = file->dungeon.parts();
    EXPECT_EQ(parts.tiles[4], Tile::obstacle);
    EXPECT_THAT(parts.terrains,
                ElementsAre(Terrain{"lava", true, 3, "boots"}, Terrain{"water", false, 2}));
    EXPECT_THAT(parts.terrain_grid, ElementsAre(-1, 1, -1, -1, 0, -1, -1, -1, -1, -1));
    EXPECT_EQ(parts.rooms[0].node, "gate");
    EXPECT_EQ(parts.rooms[0].drawing, (DrawingTransform{{-1, -2}, 3, true}));
    EXPECT_EQ(parts.rooms[0].purpose, "smithy");
    EXPECT_THAT(parts.rooms[0].notes, ElementsAre(Note{"trap", "A \"pit\".\n"}, Note{"", "Soot"}));
    EXPECT_EQ(parts.doors[1], (Door{{2, 1}, false, "red", 0}));
    EXPECT_EQ(parts.doors[2],
              (Door{.position = {4, 1}, .one_way = Direction::east, .latch = true}));
    EXPECT_EQ(parts.markers[0].group, 4);
    EXPECT_EQ(parts.props[0],
              (Prop{{1, 1, 1, 1}, "statue", Direction::west, true, Light{5, "#ffcc66"}}));
    EXPECT_EQ(parts.title, "The Forge");
    EXPECT_THAT(parts.notes, ElementsAre(Note{"hook", "Smoke rises."}));
}

TEST(LevelJson, IsWrittenAsItWasRead) {
    const Dungeon map = *io::read_map(forge.dump());
    const json written = json::parse(json_text_of(map));
    for (const auto& [key, value] : forge.items()) EXPECT_EQ(written.at(key), value) << key;
    EXPECT_EQ(*io::read_map(json_text_of(map)), map);
}

TEST(LevelJson, HasVersionTwoOnlyIfVersionOneWouldPlayDifferently) {
    const auto version_with = [](const char* patch) {
        json map = json::parse(R"({"grid": [[0, 2, 0]]})");
        map.merge_patch(json::parse(patch));
        return json::parse(json_text_of(*io::read_map(map.dump())))["format_version"];
    };
    EXPECT_EQ(version_with(R"({"title": "A", "props": [{"x": 0, "y": 0}]})"), 1);
    EXPECT_EQ(version_with(R"({"terrains": [{"name": "mud"}], "terrain_grid": [[0, -1, 0]]})"), 1);
    EXPECT_EQ(version_with(R"({"doors": [{"x": 1, "y": 0, "group": 0}]})"), 1);
    EXPECT_EQ(version_with(R"({"doors": [{"x": 1, "y": 0, "key": "red", "secret": true}]})"), 1);
    EXPECT_EQ(version_with(R"({"doors": [{"x": 1, "y": 0, "group": 0, "key": "red"}]})"), 2);
    EXPECT_EQ(version_with(R"({"doors": [{"x": 1, "y": 0, "group": 0, "secret": true}]})"), 2);
    EXPECT_EQ(version_with(R"({"doors": [{"x": 1, "y": 0, "one_way": "West"}]})"), 2);
    EXPECT_EQ(version_with(R"({"grid": [[0, 3]]})"), 2);
}

TEST(LevelJson, MayLeaveOutWhatIsObvious) {
    const Dungeon map = *io::read_map(R"({"grid": [[0, 3]], "terrain_grid": [[0, 1]],
        "terrains": [{"name": "mud"}, {"name": "lava"}, {"name": "sea", "needs": "boat"}],
        "props": [{"x": 0, "y": 0, "kind": "lamp", "light": {"radius": 2}}]})");
    EXPECT_THAT(map.terrains(), ElementsAre(Terrain{"mud", false, 1}, Terrain{"lava", true, 1},
                                            Terrain{"sea", true, 1, "boat"}));
    EXPECT_THAT(
        map.props(),
        ElementsAre(Prop{{0, 0, 1, 1}, "lamp", Direction::south, false, Light{2, "#ffffff"}}));
}

TEST(LevelJson, TakesAnObjectForAPoint) {
    EXPECT_EQ(io::read_map(R"({"grid": [[0, 0]], "exit": {"y": 0, "x": 1}})")->exit(),
              (Point{1, 0}));
}

TEST(LevelJson, MistakesAreNamed) {
    const std::vector<Refusal> mistakes{
        {R"("terrains": {})", "terrains: must be a list"},
        {R"("terrains": ["lava"])", "terrains.0: must be an object"},
        {R"("terrains": [{"name": "mud", "cost": 0}])", "terrains.0.cost: must be an integer in 1"},
        {R"("terrain_grid": [[-1]])", "grid: is 3x1, but terrain_grid is 1x1"},
        {R"("terrain_grid": [[-1, -1, 127]])", "terrain_grid.0.2: must be a terrain's index"},
        {R"("terrain_grid": [[0, -1, -1]])", "terrain_grid: (0, 0) is 0, which terrains lacks"},
        {R"("terrains": [{"name": "mud", "blocks": false}], "terrain_grid": [[-1, -1, 0]])",
         "terrain_grid: (2, 0) is an obstacle, but mud does not block"},
        {R"("doors": [{"x": 1, "y": 0, "one_way": true}])",
         "doors.0.one_way: must be one of north, east, south, west, not true"},
        {R"("doors": [{"x": 1, "y": 0, "latch": true}])", "doors.0.latch: needs one_way"},
        {R"("props": [{"x": 0, "y": 0, "light": {}}])", "props.0.light.radius: is missing"},
        {R"("props": [{"x": 0, "y": 0, "blocks": true}])", "props.0: (0, 0) is"},
    };
    for (const auto& [keys, message] : mistakes) {
        EXPECT_THAT(refusal_of(io::read_map(R"({"grid": [[0, 2, 3]], )" + keys + "}")),
                    StartsWith(message));
    }
}

io::MapFile corridor_with(const std::string& keys) {
    return *io::read_map_file(R"({"grid": [[0, 0, 2, 0]], "entrance": [0, 0], )" + keys + "}");
}

TEST(MapWarnings, NameEachSkippedKeyAndTheNearestKnownOne) {
    const std::vector<std::pair<std::string, std::string>> slips{
        {R"("Exit": [3, 0])", R"(Exit: unknown key, skipped; did you mean "exit"?)"},
        {R"("door": [])", R"(door: unknown key, skipped; did you mean "doors"?)"},
        {R"("doors": [{"x": 2, "y": 0, "Key": "red"}])",
         R"(doors.0.Key: unknown key, skipped; did you mean "key"?)"},
        {R"("doors": [{"x": 2, "y": 0, "secert": true}])",
         R"(doors.0.secert: unknown key, skipped; did you mean "secret"?)"},
        {R"("props": [{"x": 0, "y": 0, "light": {"radius": 1, "colour": "#000000"}}])",
         R"(props.0.light.colour: unknown key, skipped; did you mean "color"?)"},
        {R"("rooms": [{"x": 0, "y": 0, "w": 1, "h": 1, "notes": [{}, {"txt": ""}]}])",
         R"(rooms.0.notes.1.txt: unknown key, skipped; did you mean "text"?)"},
        {R"("terrains": [{"name": "mud", "block": true}])",
         R"(terrains.0.block: unknown key, skipped; did you mean "blocks"?)"},
        {R"("markers": [{"x": 0, "y": 0, "hp": 1}, {"x": 1, "y": 0, "hp": 2}])",
         "markers.0.hp: unknown key, skipped (and 1 more like it)"},
        {R"("\u001b[2J": 1)", R"(\u001b[2J: unknown key, skipped)"},
    };
    for (const auto& [keys, message] : slips) {
        EXPECT_THAT(corridor_with(keys).warnings,
                    ElementsAre(Warning{message.substr(0, message.find(':')), message}));
    }
}

TEST(MapWarnings, AreFewForAnyFile) {
    std::string keys = R"("exit": null)";
    for (int i = 0; i < 300; ++i) keys += ", \"extra" + std::to_string(i) + "\": 0";
    const std::vector<Warning> found = corridor_with(keys).warnings;
    EXPECT_EQ(found.size(), 101U);
    EXPECT_EQ(found.back().message, "and 200 more");
}

TEST(MapWarnings, AreNoneForOurMapsOrThePythonGenerators) {
    for (const io::Preset& preset : io::presets()) {
        const Dungeon map = *generate(*io::preset_recipe(preset.name), 1);
        EXPECT_THAT(io::read_map_file(json_text_of(map))->warnings, IsEmpty()) << preset.name;
    }
    EXPECT_THAT(corridor_with(R"("seed": 7, "tree": {"left": null}, "stats": {"a": 1})").warnings,
                IsEmpty());
}

TEST(MapWarnings, AGamesOwnUseOfANewerNameIsStillSkipped) {
    const io::MapFile file = corridor_with(R"("notes": "to do", "title": 7, "props": {"a": 1},
        "markers": [{"x": 0, "y": 0, "group": "orcs"}])");
    EXPECT_EQ(file.warnings.size(), 4U);
    EXPECT_EQ(file.dungeon, corridor_with(R"("markers": [{"x": 0, "y": 0}])").dungeon);
}

TEST(MapWarnings, ADoorThatIsLockedWithoutAKeyStaysShut) {
    const auto with_door = [](const std::string& door) {
        return corridor_with(R"("exit": [3, 0], "doors": [{"x": 2, "y": 0, )" + door + R"(}],
            "markers": [{"x": 1, "y": 0, "kind": "key", "tag": "unnamed"}])");
    };
    for (const char* door : {R"("locked": true)", R"("locked": 1)", R"("locked": "red")"}) {
        EXPECT_NE(check(with_door(door).dungeon).verdict, Verdict::playable) << door;
        EXPECT_EQ(with_door(door).warnings.at(0).path, "doors.0.locked");
    }
    for (const char* door : {R"("locked": false)", R"("locked": true, "key": "unnamed")"}) {
        EXPECT_EQ(check(with_door(door).dungeon).verdict, Verdict::playable) << door;
        EXPECT_THAT(with_door(door).warnings, IsEmpty());
    }
    const io::MapFile at_odds = with_door(R"("locked": false, "key": "red")");
    EXPECT_EQ(at_odds.dungeon.doors()[0].key, "red");
    EXPECT_EQ(at_odds.warnings.size(), 1U);
}

}  // namespace
}  // namespace undercroft::test
