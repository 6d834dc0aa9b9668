#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "undercroft/recipe.hpp"
#include "undercroft/result.hpp"
#include "undercroft/seed.hpp"

namespace undercroft::io {

/// What a recipe file says.
struct RecipeFile {
    Recipe recipe{};
    std::optional<Seed> seed{};
    /// If the file was a saved map: the checksum that the recipe and the seed should give.
    std::optional<std::string> checksum{};
};

/// Gives the contents of a drawing's `file`, by its name in the recipe.
using FileReader = std::function<Result<std::string>(std::string_view name)>;

/// Reads and validates a recipe, or the recipe inside a saved map. Without a reader, a drawing
/// that names a `file` is an error.
Result<RecipeFile> read_recipe(std::string_view json, const FileReader& read_file = {});

/// The complete recipe as JSON, with every default and version filled in.
std::string write_recipe(const Recipe& recipe, std::optional<Seed> seed = {});

/// The JSON Schema of recipes, with each option's range, default and help.
std::string recipe_schema();

/// A built-in recipe. A released one never changes.
struct Preset {
    std::string_view name;
    std::string_view summary;
    std::string_view json;
};

std::span<const Preset> presets();

/// An unknown name is an error that lists the known ones.
Result<Recipe> preset_recipe(std::string_view name);

}  // namespace undercroft::io
