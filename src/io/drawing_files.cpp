#include "io/drawing_files.hpp"

#include "io/messages.hpp"
#include "io/option_visitors.hpp"
#include "undercroft/drawn_rooms.hpp"

namespace undercroft::io {
namespace {

Result<std::vector<std::string>> files_of(const Json& entry, const FileLister& list_files) {
    const Json& given = *member(entry, drawing_files_key);
    const std::optional<std::string> pattern = as_text(given);
    if (!pattern) return wrong_value("", "a folder or a pattern in quotes", given);
    for (const std::string_view key : {"rows", "file", "name"}) {
        if (member(entry, key) == nullptr) continue;
        return bad_input("", "gives each room its drawing and its name, so leave out \"" +
                                 std::string(key) + "\"");
    }
    if (!list_files)
        return bad_input("", "files cannot be read here; give each drawing as \"rows\"");
    Result<std::vector<std::string>> files = list_files(*pattern);
    if (!files) return bad_input("", files.error().message);
    if (files->empty()) return bad_input("", "\"" + abridged(*pattern) + "\" matches no file");
    // By unsigned bytes, so the same on every system.
    std::sort(files->begin(), files->end());
    return files;
}

}  // namespace

std::string stem_of(std::string_view file) {
    file.remove_prefix(file.rfind('/') + 1);
    const std::size_t dot = file.rfind('.');
    return std::string(dot == 0 ? file : file.substr(0, dot));
}

Result<void> expand_drawing_files(Json& recipe, const FileLister& list_files) {
    const Json* layout = member(recipe, "layout");
    const Json* prefabs = layout != nullptr ? member(*layout, "prefabs") : nullptr;
    if (prefabs == nullptr || !prefabs->is_array()) return {};
    Json expanded = Json::array();
    for (std::size_t i = 0; i < prefabs->size(); ++i) {
        Json& entry = recipe["layout"]["prefabs"][i];
        if (member(entry, drawing_files_key) == nullptr) {
            expanded.push_back(std::move(entry));
            continue;
        }
        const std::string path = "layout.prefabs." + std::to_string(i) + ".files";
        const Result<std::vector<std::string>> files = files_of(entry, list_files);
        if (!files) return error_within(path, files.error());
        if (expanded.size() + files->size() > max_prefabs) {
            return bad_input(path, "brings the drawings to more than " +
                                       std::to_string(max_prefabs) + ", which is the limit");
        }
        entry.erase(std::string(drawing_files_key));
        for (const std::string& file : *files) {
            entry["name"] = stem_of(file);
            entry[std::string(drawing_file_key)] = file;
            expanded.push_back(entry);
        }
    }
    recipe["layout"]["prefabs"] = std::move(expanded);
    return {};
}

}  // namespace undercroft::io
