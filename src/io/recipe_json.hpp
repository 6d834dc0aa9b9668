#pragma once

#include <array>
#include <string_view>

#include "io/json.hpp"
#include "undercroft/io/recipes.hpp"

namespace undercroft::io {

/// The lists of a saved map that grow with its area.
inline constexpr std::array<std::string_view, 8> long_lists_of_map{
    "grid", "room_grid", "terrain_grid", "rooms", "doors", "markers", "props", "door_rooms"};

/// Reads and validates a recipe.
Result<RecipeFile> recipe_from_json(const Json& object, const FileReader& read_file = {},
                                    const FileLister& list_files = {});

/// The recipe, seed and checksum of a saved map. One without the first two is an error.
Result<RecipeFile> saved_recipe(const Json& map);

/// Refuses a map that says it has another format, or a newer version of ours.
Result<void> check_map_format(const Json& map);

}  // namespace undercroft::io
