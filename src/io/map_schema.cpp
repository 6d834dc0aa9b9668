#include "io/json_parser.hpp"
#include "undercroft/io/maps.hpp"
#include "undercroft/io/recipes.hpp"
#include "undercroft/stats.hpp"

namespace undercroft::io {
namespace {

/// All but the recipe, the statistics, the tiles and the limits, which come from their
/// declarations.
constexpr std::string_view map_schema_outline = R"json({
"$schema": "http://json-schema.org/draft-07/schema#",
"title": "undercroft map",
"type": "object",
"required": ["format", "format_version", "recipe", "seed", "effective_seed", "attempt", "algorithm",
  "checksum", "width", "height", "grid", "entrance", "exit", "rooms", "doors", "markers", "stats"],
"properties": {
  "format": {"const": "undercroft-map"},
  "format_version": {"description": "2 only if a reader of 1 would be wrong about where a player can go.",
    "enum": [1, 2]},
  "recipe": {"description": "The complete recipe. Null in an imported map, like the next four.",
    "anyOf": [{"$ref": "#/definitions/recipe"}, {"type": "null"}]},
  "seed": {"$ref": "#/definitions/seed"},
  "effective_seed": {"$ref": "#/definitions/seed"},
  "attempt": {"description": "Which attempt succeeded.", "type": ["integer", "null"], "minimum": 1},
  "algorithm": {"description": "The layout and its version.", "type": ["string", "null"]},
  "chunk": {"description": "Where it lies in an endless world, in chunks and in tiles, and the runs of walkable tiles on its edges.",
    "type": "object", "required": ["position", "origin", "openings"],
    "properties": {
      "position": {"type": "array", "items": {"type": "integer"}, "minItems": 2, "maxItems": 2},
      "origin": {"type": "array", "items": {"type": "integer"}, "minItems": 2, "maxItems": 2},
      "openings": {"type": "array", "items": {
        "type": "object", "required": ["x", "y", "w", "h", "side"],
        "properties": {
          "x": {"$ref": "#/definitions/coordinate"}, "y": {"$ref": "#/definitions/coordinate"},
          "w": {"type": "integer", "minimum": 1}, "h": {"type": "integer", "minimum": 1},
          "side": {"$ref": "#/definitions/direction"}}}}}},
  "flow": {"description": "The flow that cycles wrote, as a layout for a recipe.", "type": "object"},
  "checksum": {"type": "string", "pattern": "^[0-9a-f]{16}$"},
  "width": {"$ref": "#/definitions/length"},
  "height": {"$ref": "#/definitions/length"},
  "grid": {"description": "grid[y][x] is 0 for floor, 1 for wall, 2 for a door and 3 for an obstacle.",
    "type": "array", "items": {"type": "array", "items": {"enum": []}}},
  "room_grid": {"description": "The room that each tile is in, or -1. Absent without rooms.",
    "type": "array", "items": {"type": "array", "items": {"type": "integer", "minimum": -1}}},
  "terrains": {"type": "array", "items": {
    "type": "object", "required": ["name", "blocks", "cost", "needs"],
    "properties": {
      "name": {"type": "string", "minLength": 1},
      "blocks": {"description": "If so it lies on obstacles, and otherwise on floor.", "type": "boolean"},
      "cost": {"description": "The price of a step, where floor is 1.", "type": "integer", "minimum": 1},
      "needs": {"description": "The tag of the key whose holder may cross it though it blocks.",
        "type": ["string", "null"]}}}},
  "terrain_grid": {"description": "Each tile's index in terrains, or -1. Absent without terrains.",
    "type": "array", "items": {"type": "array", "items": {"type": "integer", "minimum": -1}}},
  "entrance": {"anyOf": [{"$ref": "#/definitions/point"}, {"type": "null"}]},
  "exit": {"anyOf": [{"$ref": "#/definitions/point"}, {"type": "null"}]},
  "rooms": {"type": "array", "items": {
    "type": "object", "required": ["x", "y", "w", "h", "center", "role"],
    "properties": {
      "x": {"$ref": "#/definitions/coordinate"}, "y": {"$ref": "#/definitions/coordinate"},
      "w": {"$ref": "#/definitions/length"}, "h": {"$ref": "#/definitions/length"},
      "center": {"$ref": "#/definitions/point"},
      "role": {"type": "string"},
      "name": {"description": "Only a drawn room has one.", "type": "string"},
      "node": {"description": "The id of the flow's room that it is.", "type": "string"},
      "drawing": {
        "description": "A drawn room's rows were mirrored, then turned clockwise, then put at x and y.",
        "type": "object", "required": ["x", "y", "turns", "mirrored"],
        "properties": {
          "x": {"type": "integer"}, "y": {"type": "integer"},
          "turns": {"type": "integer", "minimum": 0, "maximum": 3},
          "mirrored": {"type": "boolean"}}},
      "purpose": {"description": "What it was furnished as.", "type": "string"},
      "notes": {"$ref": "#/definitions/notes"}}}},
  "doors": {"type": "array", "items": {
    "type": "object", "required": ["x", "y", "secret", "key"],
    "properties": {
      "x": {"$ref": "#/definitions/coordinate"}, "y": {"$ref": "#/definitions/coordinate"},
      "secret": {"type": "boolean"},
      "key": {"description": "The tag of the key that opens it.", "type": ["string", "null"]},
      "group": {"description": "The same for the tiles of one wide door.", "type": "integer", "minimum": 0},
      "one_way": {"description": "The only direction of travel.", "allOf": [{"$ref": "#/definitions/direction"}]},
      "latch": {"description": "A one-way door opens both ways once it has been passed.", "type": "boolean"}}}},
  "door_rooms": {"description": "For each door, the nearest room to its north or west, and to its south or east; or -1.",
    "type": "array", "items": {"type": "array", "items": {"type": "integer", "minimum": -1}, "minItems": 2, "maxItems": 2}},
  "markers": {"type": "array", "items": {
    "type": "object", "required": ["x", "y", "kind", "tag"],
    "properties": {
      "x": {"$ref": "#/definitions/coordinate"}, "y": {"$ref": "#/definitions/coordinate"},
      "kind": {"type": "string"},
      "tag": {"type": "string"},
      "group": {"description": "The same for the members of one pack.", "type": "integer", "minimum": 0}}}},
  "props": {"type": "array", "items": {
    "type": "object", "required": ["x", "y", "w", "h", "kind", "facing", "blocks"],
    "properties": {
      "x": {"$ref": "#/definitions/coordinate"}, "y": {"$ref": "#/definitions/coordinate"},
      "w": {"$ref": "#/definitions/length"}, "h": {"$ref": "#/definitions/length"},
      "kind": {"type": "string"},
      "facing": {"$ref": "#/definitions/direction"},
      "blocks": {"description": "If so it stands on obstacles.", "type": "boolean"},
      "light": {"type": "object", "required": ["radius", "color"],
        "properties": {
          "radius": {"$ref": "#/definitions/length"},
          "color": {"type": "string", "pattern": "^#[0-9a-fA-F]{6}$"}}}}}},
  "title": {"type": "string"},
  "notes": {"$ref": "#/definitions/notes"},
  "stats": {"type": "object"}
},
"definitions": {
  "seed": {"description": "An integer, written as a decimal string from a magnitude of 2^53.",
    "anyOf": [{"type": "integer"}, {"type": "string", "pattern": "^-?[0-9]+$"}, {"type": "null"}]},
  "length": {"type": "integer", "minimum": 1},
  "coordinate": {"type": "integer", "minimum": 0},
  "direction": {"enum": ["north", "east", "south", "west"]},
  "notes": {"description": "Text for people.", "type": "array", "items": {
    "type": "object", "required": ["kind", "text"],
    "properties": {"kind": {"type": "string"}, "text": {"type": "string"}}}},
  "point": {"description": "[x, y]", "type": "array", "minItems": 2, "maxItems": 2,
    "items": {"$ref": "#/definitions/coordinate"}}
}})json";

}  // namespace

std::string map_schema() {
    Json schema = *parse_json(map_schema_outline);
    Json& definitions = schema["definitions"];
    definitions["length"]["maximum"] = max_side;
    definitions["coordinate"]["maximum"] = max_side - 1;
    Json& properties = schema["properties"];
    for (std::size_t tile = 0; tile < tile_kinds.size(); ++tile) {
        properties["grid"]["items"]["items"]["enum"].push_back(tile);
    }
    properties["terrains"]["maxItems"] = max_terrains;
    properties["terrains"]["items"]["properties"]["cost"]["maximum"] = max_terrain_cost;
    definitions["recipe"] = *parse_json(recipe_schema());
    definitions["recipe"].erase("$schema");
    // A patch refers to other properties by their paths from the top of the recipe's own schema.
    definitions["recipe"]["properties"]["floors"].erase("items");
    for (const Statistic& statistic : statistics()) {
        using Kind = Statistic::Kind;
        Json& entry = properties["stats"]["properties"][std::string(statistic.name)];
        entry["description"] = std::string(statistic.definition);
        entry["type"] = statistic.kind == Kind::count   ? "integer"
                        : statistic.kind == Kind::share ? "number"
                                                        : "string";
    }
    return json_document(schema);
}

}  // namespace undercroft::io
