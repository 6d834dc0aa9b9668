#pragma once

// The art of a drawn room travels in its recipe, as a Tiled map that needs no other file to be
// stamped: groups are flattened, templates filled in, and each tileset says how large it is.

#include <string>
#include <string_view>

#include "io/tiled/model.hpp"

namespace undercroft::io::tiled {

inline constexpr std::size_t max_art_layers = 256;

/// `shown` has a character for each tile, as `shown_property` does.
Result<std::string> art_of(Model& model, std::string_view shown, std::string_view folder);

}  // namespace undercroft::io::tiled
