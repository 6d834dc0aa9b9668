#include "io/recipe_json.hpp"
#include "undercroft/io/maps.hpp"
#include "undercroft/stats.hpp"

namespace undercroft::io {
namespace {

/// All but the recipe and the statistics, which come from their declarations.
constexpr std::string_view map_schema_outline = R"json({
"$schema": "http://json-schema.org/draft-07/schema#",
"title": "undercroft map",
"type": "object",
"required": ["format", "format_version", "recipe", "seed", "effective_seed", "attempt", "algorithm",
  "checksum", "width", "height", "grid", "entrance", "exit", "rooms", "doors", "markers", "stats"],
"properties": {
  "format": {"const": "undercroft-map"},
  "format_version": {"const": 1},
  "recipe": {"description": "The complete recipe. Null in an imported map, like the next four.",
    "anyOf": [{"$ref": "#/definitions/recipe"}, {"type": "null"}]},
  "seed": {"$ref": "#/definitions/seed"},
  "effective_seed": {"$ref": "#/definitions/seed"},
  "attempt": {"description": "Which attempt succeeded.", "type": ["integer", "null"], "minimum": 1},
  "algorithm": {"description": "The layout and its version.", "type": ["string", "null"]},
  "checksum": {"type": "string", "pattern": "^[0-9a-f]{16}$"},
  "width": {"$ref": "#/definitions/length"},
  "height": {"$ref": "#/definitions/length"},
  "grid": {"description": "grid[y][x] is 0 for floor, 1 for wall and 2 for a door.",
    "type": "array", "items": {"type": "array", "items": {"enum": [0, 1, 2]}}},
  "room_grid": {"description": "The room whose floor each tile is, or -1. Absent without rooms.",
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
      "name": {"description": "Only a drawn room has one.", "type": "string"}}}},
  "doors": {"type": "array", "items": {
    "type": "object", "required": ["x", "y", "secret", "key"],
    "properties": {
      "x": {"$ref": "#/definitions/coordinate"}, "y": {"$ref": "#/definitions/coordinate"},
      "secret": {"type": "boolean"},
      "key": {"description": "The tag of the key that opens it.", "type": ["string", "null"]}}}},
  "markers": {"type": "array", "items": {
    "type": "object", "required": ["x", "y", "kind", "tag"],
    "properties": {
      "x": {"$ref": "#/definitions/coordinate"}, "y": {"$ref": "#/definitions/coordinate"},
      "kind": {"type": "string"},
      "tag": {"type": "string"}}}},
  "stats": {"type": "object"}
},
"definitions": {
  "seed": {"description": "An integer, written as a decimal string from a magnitude of 2^53.",
    "type": ["integer", "string", "null"], "pattern": "^-?[0-9]+$"},
  "length": {"type": "integer", "minimum": 1},
  "coordinate": {"type": "integer", "minimum": 0},
  "point": {"description": "[x, y]", "type": "array", "minItems": 2, "maxItems": 2,
    "items": {"$ref": "#/definitions/coordinate"}}
}})json";

}  // namespace

std::string map_schema() {
    Json schema = *parse_json(map_schema_outline);
    Json& definitions = schema["definitions"];
    definitions["length"]["maximum"] = max_side;
    definitions["coordinate"]["maximum"] = max_side - 1;
    definitions["recipe"] = *parse_json(recipe_schema());
    definitions["recipe"].erase("$schema");
    for (const Statistic& statistic : statistics()) {
        using Kind = Statistic::Kind;
        Json& entry = schema["properties"]["stats"]["properties"][std::string(statistic.name)];
        entry["description"] = std::string(statistic.definition);
        entry["type"] = statistic.kind == Kind::count   ? "integer"
                        : statistic.kind == Kind::share ? "number"
                                                        : "string";
    }
    return json_document(schema);
}

}  // namespace undercroft::io
