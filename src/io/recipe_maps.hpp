#pragma once

// The map that a recipe holds, in JSON.

#include "io/json.hpp"
#include "undercroft/io/read_options.hpp"
#include "undercroft/shared_map.hpp"

namespace undercroft::io {

inline constexpr Option map_file_option{
    "file", "A map file to start from, in any format that can be read, relative to the recipe."};

/// From the text of a map file, or from its JSON.
Result<SharedMap> map_from_json(const Json& value, const ReadOptions& options);

/// The files that the map names are found beside it.
Result<SharedMap> map_from_file(const std::string& name, const FileReader& read_file,
                                ReadOptions options);

/// The map's JSON as one text, since a tree of it would take sixteen bytes for each number.
Json map_to_json(const Dungeon& map);

}  // namespace undercroft::io
