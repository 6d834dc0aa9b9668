// Files that we cannot read, named for what they are.

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "io/json_events.hpp"
#include "io/messages.hpp"
#include "io/readers/readers.hpp"

namespace undercroft::io::reading {
namespace foreign {

enum class Where : std::uint8_t { json_key, xml_root, start, within };

struct Sign {
    Where where;
    std::string_view sign;
    std::string_view what;
    std::string_view advice{};
};

constexpr std::string_view cut_out_rows = "save its rows alone, and give a legend (--legend)";
constexpr std::string_view only_a_view = "read the map that it was made from";

constexpr std::array<Sign, 24> signs{{
    {Where::json_key, "line_of_sight", "a Universal VTT scene, which has walls but no tiles",
     only_a_view},
    {Where::json_key, "walls", "a scene for a virtual tabletop, which has walls but no tiles",
     only_a_view},
    {Where::json_key, "asset", "a glTF model", only_a_view},
    {Where::json_key, "ogmoVersion", "a level from Ogmo Editor"},
    {Where::json_key, "cell_bit", "a dungeon from donjon"},
    {Where::json_key, "features", "GeoJSON, such as one of Watabou's towns"},
    {Where::json_key, "world", "a map from Dungeondraft, or the like"},
    {Where::json_key, "maps", "a Tiled world, which lists maps", "read one of those"},
    {Where::json_key, "tilesetId", "a map from RPG Maker"},
    {Where::xml_root, "svg", "an SVG picture", only_a_view},
    {Where::xml_root, "html", "a web page", only_a_view},
    {Where::start, "%PDF", "a PDF document", only_a_view},
    {Where::start, "{\\rtf", "a document in rich text", "save it as plain text"},
    {Where::start, "[gd_", "a Godot scene or resource"},
    {Where::start, "%YAML", "YAML, such as a Unity scene"},
    {Where::start, "return {", "Lua, such as Tiled exports", "save the map as tmx or tmj"},
    {Where::start, "digraph ", "a graph in the DOT language", only_a_view},
    {Where::start, "graph ", "a graph in the DOT language, or Mermaid's", only_a_view},
    {Where::start, "flowchart ", "a Mermaid graph", only_a_view},
    {Where::start, "type octile", "a Moving AI map", cut_out_rows},
    {Where::start, "version https://git-lfs", "a Git LFS pointer",
     "get the file with git lfs pull"},
    {Where::within, "des.map(", "a NetHack level", cut_out_rows},
    {Where::within, "\nENDMAP", "a level file from NetHack or Crawl", cut_out_rows},
    {Where::within, "\n```", "a Markdown document", "save the map's rows alone"},
}};

/// A JSON object that has none of these is not ours, even with mistakes.
bool is_foreign_json(const MapSource& source) {
    const auto has = [&](std::string_view key) { return source.has_key(key); };
    return !source.keys().empty() && !has("format") && !has("layout");
}

bool shows(const MapSource& source, const Sign& each) {
    constexpr std::size_t searched_bytes = std::size_t{1} << 16;
    if (each.where == Where::json_key)
        return source.has_key(each.sign) && !source.has_key("layout");
    if (each.where == Where::xml_root) return same_name(source.xml_root(), each.sign);
    if (each.where == Where::start) return source.text.starts_with(each.sign);
    return !source.is_json() &&
           source.text.substr(0, searched_bytes).find(each.sign) != std::string_view::npos;
}

/// Empty if it may be a map.
std::string name_of(const MapSource& source) {
    const std::string known_formats =
        "maps are read from undercroft's JSON, text, CSV, Tiled, LDtk and Watabou's JSON";
    for (const Sign& each : signs) {
        if (!shows(source, each)) continue;
        return std::string(each.what) + "; " +
               (each.advice.empty() ? known_formats : std::string(each.advice));
    }
    if (!source.xml_root().empty()) {
        return "XML that starts with <" + abridged(source.xml_root()) + ">; " + known_formats;
    }
    if (!is_foreign_json(source) || source.has_key("grid")) return {};
    constexpr std::size_t most_named = 6;
    const auto keys = source.keys().first(std::min(source.keys().size(), most_named));
    std::string names;
    for (const std::string_view key : keys) names += (names.empty() ? "" : ", ") + abridged(key);
    return "JSON without a \"grid\", which has " + names + "; " + known_formats;
}

}  // namespace foreign

const MapReader foreign_reader{
    [](const MapSource& source) { return !foreign::name_of(source).empty(); },
    [](const MapSource& source) -> Result<ParsedMap> {
        const std::string problem = "this is " + foreign::name_of(source);
        if (source.keys().empty()) return bad_input("", problem);
        // A slip in the syntax may be what hides the grid.
        constexpr std::size_t nesting = 128;
        JsonEvents ignored;
        if (auto ok = parse_json_events(source.text, nesting, ignored); !ok) return ok.error();
        return bad_input("grid", "is missing; " + problem);
    }};

}  // namespace undercroft::io::reading
