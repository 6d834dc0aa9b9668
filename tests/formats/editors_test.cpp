// Tiled and LDtk files hold all of a map: these read them back as another program would.

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "formats/exports.hpp"
#include "support/property.hpp"
#include "undercroft/io/recipes.hpp"
#include "undercroft/undercroft.hpp"

namespace undercroft::test {
namespace {

using nlohmann::json;

json by_name(const json& list, const char* name, const char* value) {
    json fields = json::object();
    for (const json& field : list) fields[field[name].get<std::string>()] = field[value];
    return fields;
}

/// Null for a property that is absent or empty.
json parsed(const json& fields, const char* name) {
    const std::string text = fields.value(name, "");
    return text.empty() ? json() : json::parse(text);
}

std::vector<Note> notes_in(const json& fields) {
    std::vector<Note> notes;
    for (const json& note : parsed(fields, "notes")) notes.push_back({note["kind"], note["text"]});
    return notes;
}

std::optional<int> number_in(const json& fields, const char* name) {
    return fields.value(name, -1) < 0 ? std::nullopt : std::optional<int>(fields[name].get<int>());
}

std::optional<Direction> direction_in(const json& fields, const char* name) {
    for (const Direction way :
         {Direction::north, Direction::east, Direction::south, Direction::west}) {
        if (fields.value(name, "") == direction_name(way)) return way;
    }
    return {};
}

Terrain terrain_in(const json& fields) {
    return {fields["name"], fields["blocks"], fields["cost"], fields["needs"]};
}

void add_room(Rect at, const json& fields, DungeonParts& parts) {
    Room room{at,
              {fields["center_x"], fields["center_y"]},
              fields["role"],
              fields["name"],
              fields.value("node", ""),
              {},
              fields.value("purpose", ""),
              notes_in(fields)};
    if (const json drawing = parsed(fields, "drawing"); !drawing.is_null()) {
        room.drawing = {{drawing["x"], drawing["y"]}, drawing["turns"], drawing["mirrored"]};
    }
    parts.rooms.push_back(room);
    json shape = parsed(fields, "shape");
    if (shape.is_null()) shape.push_back({0, 0, at.w, at.h});
    parts.room_grid.resize(static_cast<std::size_t>(parts.width) * parts.height, no_room);
    for (const json& piece : shape) {
        const Rect part{piece[0], piece[1], piece[2], piece[3]};
        for (int y = at.y + part.y; y < at.y + part.bottom(); ++y) {
            std::fill_n(&parts.room_grid[y * parts.width + at.x + part.x], part.w,
                        fields["index"].get<int>());
        }
    }
}

void add_object(const std::string& type, Rect pixels, const json& fields, DungeonParts& parts) {
    const Rect at{pixels.x / 16, pixels.y / 16, pixels.w / 16, pixels.h / 16};
    const Point first{at.x, at.y};
    if (type == "room") add_room(at, fields, parts);
    if (type == "entrance") parts.entrance = first;
    if (type == "exit") parts.exit = first;
    if (type == "marker") {
        parts.markers.push_back({first, fields["kind"], fields["tag"], number_in(fields, "group")});
    }
    for (int i = 0; type == "door" && i < at.w * at.h; ++i) {
        const Point tile = first + Point{i % at.w, i / at.w};
        parts.tiles[tile.y * parts.width + tile.x] = Tile::door;
        parts.doors.push_back({tile, fields["secret"], fields["key"], number_in(fields, "group"),
                               direction_in(fields, "one_way"), fields.value("latch", false)});
    }
    if (type != "prop") return;
    parts.props.push_back({at, fields["kind"], *direction_in(fields, "facing"), fields["blocks"]});
    if (const std::optional<int> radius = number_in(fields, "light_radius")) {
        parts.props.back().light = Light{*radius, fields["light_color"]};
    }
}

Dungeon with_level_fields(const json& fields, DungeonParts parts) {
    parts.title = fields.value("title", "");
    parts.notes = notes_in(fields);
    if (const json origin = parsed(fields, "origin"); !origin.is_null()) {
        const auto seed = [&](const char* name) {
            return origin[name].is_string() ? *parse_seed(origin[name].get<std::string>())
                                            : origin[name].get<Seed>();
        };
        parts.origin = Origin{io::read_recipe(origin["recipe"].dump())->recipe, seed("seed"),
                              seed("effective_seed"), origin["attempt"]};
    }
    return *Dungeon::from_parts(std::move(parts));
}

Dungeon from_tiled(const json& file) {
    DungeonParts parts{file["width"], file["height"]};
    std::map<int, json> tiles;
    for (const json& set : file["tilesets"]) {
        for (const json& tile : set["tiles"]) {
            json& facts = tiles[set["firstgid"].get<int>() + tile["id"].get<int>()];
            facts = by_name(tile["properties"], "name", "value");
            facts["type"] = tile["type"];
            if (tile["type"] == "terrain") parts.terrains.push_back(terrain_in(facts));
        }
    }
    for (const json& layer : file["layers"]) {
        for (const json& gid : layer.value("data", json::array())) {
            const json facts = tiles.contains(gid) ? tiles[gid] : json::object();
            if (layer["name"] == "ground") parts.terrain_grid.push_back(facts.value("index", -1));
            if (layer["name"] != "terrain") continue;
            parts.tiles.push_back(!facts.value("collides", false) ? Tile::floor
                                  : facts["type"] == "wall"       ? Tile::wall
                                                                  : Tile::obstacle);
        }
        for (const json& object : layer.value("objects", json::array())) {
            add_object(object["type"],
                       {object["x"], object["y"], object["width"], object["height"]},
                       by_name(object["properties"], "name", "value"), parts);
        }
    }
    return with_level_fields(by_name(file["properties"], "name", "value"), parts);
}

Dungeon from_ldtk(const json& file) {
    const json& level = file["levels"][0];
    const json fields = by_name(level["fieldInstances"], "__identifier", "__value");
    const json grids = by_name(level["layerInstances"], "__identifier", "intGridCsv");
    DungeonParts parts{level["pxWid"].get<int>() / 16, level["pxHei"].get<int>() / 16};
    for (const int value : grids["Terrain"]) parts.tiles.push_back(static_cast<Tile>(value - 1));
    for (const int value : grids.value("Ground", json())) parts.terrain_grid.push_back(value - 1);
    for (const json& terrain : parsed(fields, "terrains"))
        parts.terrains.push_back(terrain_in(terrain));
    for (const json& entity : level["layerInstances"][0]["entityInstances"]) {
        std::string type = entity["__identifier"];
        type[0] = static_cast<char>(type[0] - 'A' + 'a');
        add_object(type, {entity["px"][0], entity["px"][1], entity["width"], entity["height"]},
                   by_name(entity["fieldInstances"], "__identifier", "__value"), parts);
    }
    return with_level_fields(fields, parts);
}

io::ExportOptions own_art() {
    return {
        .tileset = "art.png", .tileset_columns = 3, .tileset_rows = 2, .floor_id = 4, .wall_id = 2};
}

bool comes_back_whole(const Dungeon& map) {
    return from_tiled(json::parse(exported(map, "tmj"))) == map &&
           from_tiled(json::parse(exported(map, "tmj", own_art()))) == map &&
           from_ldtk(json::parse(exported(map, "ldtk"))) == map;
}

TEST(EditorFiles, HoldAllOfAMap) {
    EXPECT_TRUE(comes_back_whole(forge()));
    EXPECT_TRUE(comes_back_whole(*generate(*io::preset_recipe("temple"), 7)));
    for_all(15, [] { RC_ASSERT(comes_back_whole(pick_rich_scatter())); });
}

TEST(Tiled, BringsOurTilesOnlyForWhatTheUsersTilesetLacks) {
    io::ExportOptions options = own_art();
    const Dungeon rock = *Dungeon::from_parts(drawn_parts({"#.*"}));
    const auto gids = [&] {
        return json::parse(exported(rock, "tmj", options))["layers"][0]["data"].dump();
    };
    EXPECT_EQ(gids(), "[3,5,63]");
    EXPECT_EQ(io::export_map(rock, "tmj", options)->size(), 2U);
    options.obstacle_id = 0;
    EXPECT_EQ(gids(), "[3,5,1]");
    EXPECT_EQ(io::export_map(rock, "tmj", options)->size(), 1U);
}

/// Its importer makes a solid body of any other object, and reads no property for collision.
TEST(Tiled, TellsGodotThatWallsAreSolidAndObjectsAreNot) {
    for (const io::ExportOptions& options : {io::ExportOptions{}, own_art()}) {
        const json file = json::parse(exported(forge(), "tmj", options));
        for (const json& tile : file["tilesets"][0]["tiles"]) {
            const bool collides = by_name(tile["properties"], "name", "value")["collides"];
            EXPECT_EQ(tile.value(json::json_pointer("/objectgroup/objects/0/width"), 0),
                      collides ? 16 : 0);
        }
        for (const json& layer : file["layers"]) {
            for (const json& object : layer.value("objects", json::array())) {
                EXPECT_EQ(by_name(object["properties"], "name", "value")["godot_node_type"],
                          "area");
            }
        }
    }
}

TEST(Ldtk, KeepsTheNamesOfItsLayers) {
    const json file = json::parse(exported(vault(), "ldtk"));
    EXPECT_EQ(by_name(file["defs"]["layers"], "identifier", "type").dump(),
              R"({"Entities":"Entities","Terrain":"IntGrid"})");
}

}  // namespace
}  // namespace undercroft::test
