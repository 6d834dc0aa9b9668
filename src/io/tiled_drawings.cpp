#include "io/tiled_drawings.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "io/drawing_files.hpp"
#include "io/formats/texts.hpp"
#include "io/messages.hpp"
#include "io/option_visitors.hpp"
#include "io/tiled/drawing.hpp"
#include "io/tiled/tree.hpp"

namespace undercroft::io {
namespace {

bool is_tile_number(std::string_view key) {
    return !key.empty() && key.find_first_not_of("0123456789") == std::string_view::npos;
}

/// The drawing's own legend, and then the tile numbers of the layout's.
Result<ReadOptions> options_of_drawing(const Json& entry, const Json* shared_legend) {
    Json given = Json::object();
    for (const std::string_view key : {std::string_view("legend"), drawing_wall_layer_key}) {
        if (const Json* value = member(entry, key)) given[std::string(key)] = *value;
    }
    const Json* own = member(given, "legend");
    if (shared_legend != nullptr && shared_legend->is_object() &&
        (own == nullptr || own->is_object())) {
        for (const auto& [key, value] : shared_legend->get_ref<const Json::object_t&>()) {
            if (is_tile_number(key) && member(given["legend"], key) == nullptr)
                given["legend"][key] = value;
        }
    }
    ReadOptions options;
    if (auto ok = options_from_json(given, OptionGroup::of(options)); !ok) return ok.error();
    return options;
}

Json legend_to_json(std::vector<LegendEntry> legend) {
    Json object = Json::object();
    for (LegendEntry& entry : legend)
        object[entry.symbol] = options_to_json(OptionGroup::of(entry));
    return object;
}

Result<std::vector<Warning>> expand_drawing(Json& entry, const std::string& file,
                                            const Json* shared_legend,
                                            const FileReader& read_file) {
    for (const std::string_view key : {"rows", "art"}) {
        if (member(entry, key) == nullptr) continue;
        return bad_input(key, "comes from the Tiled \"file\", so leave it out");
    }
    Result<ReadOptions> options = options_of_drawing(entry, shared_legend);
    if (!options) return options.error();
    const std::string_view folder = tiled::folder_of(file);
    options->read_file = [&](std::string_view name) {
        return read_file(tiled::path_within(folder, name));
    };
    const Result<std::string> contents = read_file(file);
    if (!contents) return bad_input(drawing_file_key, contents.error().message);
    Result<tiled::Drawing> drawing = tiled::read_drawing(*contents, *options, folder);
    if (!drawing) return bad_input(drawing_file_key, file + ": " + drawing.error().message);

    for (const std::string_view key : {drawing_file_key, drawing_wall_layer_key})
        entry.erase(std::string(key));
    if (member(entry, "name") == nullptr) entry["name"] = stem_of(file);
    entry["rows"] = texts_to_json(drawing->rows);
    entry["legend"] = legend_to_json(std::move(drawing->legend));
    entry["art"] = std::move(drawing->art);
    return std::move(drawing->warnings);
}

std::string text_at(const Json& entry, std::string_view key) {
    const Json* value = member(entry, key);
    return value != nullptr ? as_text(*value).value_or("") : "";
}

/// A room finds its art by its name, and all of a map's tiles have one size.
Result<void> check_art(const Json& prefabs) {
    std::map<std::string, std::string> arts;
    std::string first_size;
    for (std::size_t i = 0; i < prefabs.size(); ++i) {
        const std::string path = "layout.prefabs." + std::to_string(i);
        const std::string name = text_at(prefabs[i], "name");
        const std::string art = text_at(prefabs[i], "art");
        if (arts.try_emplace(name, art).first->second != art) {
            return bad_input(path + ".name",
                             "another drawing is named \"" + abridged(name) +
                                 "\" too, and a room from Tiled needs a name of its own");
        }
        constexpr std::string_view before = "tilewidth=\"";
        const std::size_t start = art.find(before);
        if (start == std::string::npos) continue;
        std::string size = art.substr(start + before.size(), 8);
        size = size.substr(0, size.find('"'));
        if (first_size.empty()) first_size = size;
        if (size == first_size) continue;
        std::string problem = "\"" + abridged(name) + "\" has tiles of ";
        problem.append(size).append(" pixels, but the rooms before it have ").append(first_size);
        return bad_input(path, problem);
    }
    return {};
}

}  // namespace

bool is_tiled_drawing(std::string_view file) {
    const std::string name = writing::lower_case(file);
    return name.ends_with(".tmx") || name.ends_with(".tmj");
}

Result<void> expand_tiled_drawings(Json& recipe, const FileReader& read_file,
                                   std::vector<Warning>& warnings) {
    const Json* given = member(recipe, "layout");
    given = given != nullptr ? member(*given, "prefabs") : nullptr;
    if (given == nullptr || !given->is_array() || given->size() > max_prefabs) return {};
    Json& layout = recipe["layout"];
    const Json* shared_legend = member(layout, "legend");
    bool has_any = false;
    for (std::size_t i = 0; i < given->size() && read_file; ++i) {
        Json& entry = layout["prefabs"][i];
        const std::string path = "layout.prefabs." + std::to_string(i);
        const std::string file = text_at(entry, drawing_file_key);
        if (!is_tiled_drawing(file)) {
            // A folder may hold drawings of both kinds.
            if (!file.empty()) entry.erase(std::string(drawing_wall_layer_key));
            continue;
        }
        has_any = true;
        const auto found = expand_drawing(entry, file, shared_legend, read_file);
        if (!found) return error_within(path, found.error());
        for (const Warning& each : *found) {
            // Each floor of an adventure may read it again.
            const Warning warning = detail::warning(path, file + ": " + each.message);
            if (std::find(warnings.begin(), warnings.end(), warning) == warnings.end())
                warnings.push_back(warning);
        }
    }
    if (has_any && shared_legend != nullptr && shared_legend->is_object()) {
        // Its numbers have done their work, and only one digit is a character too.
        Json characters = Json::object();
        for (const auto& [key, value] : shared_legend->get_ref<const Json::object_t&>()) {
            if (key.size() == 1 || !is_tile_number(key)) characters[key] = value;
        }
        layout["legend"] = std::move(characters);
    }
    return check_art(*given);
}

}  // namespace undercroft::io
