#pragma once

#include <string_view>
#include <vector>

#include "io/json.hpp"
#include "undercroft/io/option_json.hpp"

namespace undercroft::io {

/// The key of a prefab that names the layer of its Tiled file's walls.
inline constexpr std::string_view drawing_wall_layer_key = "wall_layer";

bool is_tiled_drawing(std::string_view file);

/// Gives each of a recipe's prefabs whose `file` is a Tiled map its `rows`, `legend` and `art`.
Result<void> expand_tiled_drawings(Json& recipe, const FileReader& read_file,
                                   std::vector<Warning>& warnings);

}  // namespace undercroft::io
