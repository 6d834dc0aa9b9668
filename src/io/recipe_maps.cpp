#include "io/recipe_maps.hpp"

#include "io/formats/writers.hpp"
#include "io/messages.hpp"
#include "io/tiled/stamping.hpp"
#include "undercroft/infer.hpp"
#include "undercroft/io/maps.hpp"

namespace undercroft::io {
namespace {

Result<SharedMap> shared_map_of(std::string_view contents, const ReadOptions& options) {
    Result<MapFile> file = read_map_file(contents, options);
    if (!file) return file.error();
    // Passes need rooms, also in a sketch. A map with a checksum was saved with all that it has.
    if (options.infer == Inference::automatic && !file->checksum)
        file->dungeon = infer_parts(file->dungeon);
    return SharedMap(file->dungeon, std::move(file->warnings));
}

class MapText final : public Sink {
public:
    std::string text;

    void write(std::string_view bytes) override { text += bytes; }
    void side_file(std::string_view /*name*/, std::string_view /*bytes*/) override {}
};

}  // namespace

Result<SharedMap> map_from_json(const Json& value, const ReadOptions& options) {
    if (value.is_structured()) return shared_map_of(json_line(value), options);
    const std::optional<std::string> text = as_text(value);
    if (!text) return wrong_value("", "a map, as text or as JSON", value);
    return shared_map_of(*text, options);
}

Result<SharedMap> map_from_file(const std::string& name, const FileReader& read_file,
                                ReadOptions options) {
    const Result<std::string> contents = read_file(name);
    if (!contents) return contents.error();
    const std::string folder = name.substr(0, name.find_last_of("/\\") + 1);
    options.file_name = name.substr(folder.size());
    options.read_file = [&](std::string_view part) {
        return read_file((part.starts_with('/') ? "" : folder) + std::string(part));
    };
    Result<SharedMap> map = shared_map_of(*contents, options);
    if (!map) return bad_input("", name + ": " + map.error().message);
    const Result<Dungeon> moved = tiled::with_art_in(*map->get(), folder);
    if (!moved) return bad_input("", name + ": " + moved.error().message);
    return SharedMap(*moved, map->warnings());
}

Json map_to_json(const Dungeon& map) {
    MapText line;
    if (writing::write_jsonl(map, {}, line)) line.text.pop_back();
    return std::move(line.text);
}

}  // namespace undercroft::io
