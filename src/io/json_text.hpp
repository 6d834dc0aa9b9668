#pragma once

// Pieces of JSON for writers that stream, without the cost of including the JSON library.

#include <string>
#include <string_view>

#include "undercroft/io/option_json.hpp"  // json_string
#include "undercroft/recipe.hpp"
#include "undercroft/seed.hpp"

namespace undercroft::io {

inline constexpr std::string_view map_format_name = "undercroft-map";
/// The newest that is read. A map is written in the oldest version that plays as it does.
inline constexpr int map_format_version = 2;

/// Whether a file names our map format early on, and so may be longer than a recipe.
bool starts_like_saved_map(std::string_view contents);

/// An integer if JavaScript holds it exactly, and otherwise a decimal string.
std::string seed_text(Seed seed);

/// The complete recipe, on one line.
std::string recipe_line(const Recipe& recipe);

/// A flow as a layout, on one line. Its rooms and links leave out what is at its default.
std::string flow_line(const Flow& flow);

}  // namespace undercroft::io
