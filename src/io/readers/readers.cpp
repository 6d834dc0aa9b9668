// Chooses a file's reader, and makes a dungeon of what it found.

#include "io/readers/readers.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "io/messages.hpp"
#include "io/text_file.hpp"
#include "undercroft/infer.hpp"
#include "undercroft/io/maps.hpp"

namespace undercroft::io {
namespace {

#define UNDERCROFT_LIST_READER(name) &reading::name##_reader,
constexpr std::array all_readers{UNDERCROFT_READERS(UNDERCROFT_LIST_READER)};
#undef UNDERCROFT_LIST_READER

void warn_of_unused_options(reading::ParsedMap& map, const ReadOptions& options) {
    if (!options.legend.empty() && !map.used_legend) {
        map.warnings.push_back(
            detail::warning("legend", "is not used, since this map says what its tiles are"));
    }
    if (!options.wall_layer.empty() && !map.used_wall_layer) {
        map.warnings.push_back(detail::warning("wall_layer", "is not used for this kind of map"));
    }
    if (!options.level.empty() && !map.used_level) {
        map.warnings.push_back(detail::warning("level", "is not used, since this is one map"));
    }
}

}  // namespace

Result<MapFile> read_map_file(std::string_view contents, const ReadOptions& options) {
    if (contents.size() > max_map_bytes) return too_large("a map", max_map_bytes);
    const Result<std::string_view> text = text_of_file(contents);
    if (!text) return text.error();
    const reading::MapSource source(*text, options);
    const reading::MapReader* reader =
        *std::find_if(all_readers.begin(), all_readers.end(),
                      [&](const reading::MapReader* each) { return each->recognises(source); });
    Result<reading::ParsedMap> map = reader->read(source);
    if (!map) return map.error();
    warn_of_unused_options(*map, options);

    DungeonParts& parts = map->parts;
    if (!parts.terrain_grid.empty()) parts.terrain_grid.resize(parts.tiles.size(), no_terrain);
    Result<Dungeon> dungeon = Dungeon::from_parts(std::move(parts));
    if (!dungeon) return dungeon.error();
    if (options.infer == Inference::automatic ? !map->whole : options.infer == Inference::always) {
        *dungeon = infer_parts(*dungeon);
    }
    return MapFile{std::move(*dungeon), std::move(map->checksum), std::move(map->warnings)};
}

Result<MapFile> read_map_file(std::string_view contents) { return read_map_file(contents, {}); }

Result<Dungeon> read_map(std::string_view contents) {
    Result<MapFile> file = read_map_file(contents);
    if (!file) return file.error();
    return std::move(file->dungeon);
}

}  // namespace undercroft::io
