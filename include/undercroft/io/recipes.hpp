#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "undercroft/io/option_json.hpp"
#include "undercroft/recipe.hpp"
#include "undercroft/result.hpp"
#include "undercroft/seed.hpp"

namespace undercroft::io {

/// The most bytes in a recipe, or in the file of a drawing.
inline constexpr std::size_t max_recipe_bytes = std::size_t{4} << 20;

/// What a recipe file says.
struct RecipeFile {
    Recipe recipe{};
    std::optional<Seed> seed{};
    /// If the file was a saved map: the checksum that the recipe and the seed should give.
    std::optional<std::string> checksum{};
    std::vector<Warning> warnings{};  ///< Of the recipe, then of the seed.
};

/// What the author of a seed for `parse_seed` may not mean: `7 ` and `1,000` are text.
std::vector<Warning> seed_warnings(std::string_view text);

/// Reads and validates a recipe, or the recipe inside a saved map. Without a reader, a drawing
/// that names a `file` is an error, as is `files` without a lister. `settings` override what the
/// JSON says; one that changes `layout.kind` drops the old layout's options.
Result<RecipeFile> read_recipe(std::string_view json, const FileReader& read_file = {},
                               std::span<const Setting> settings = {},
                               const FileLister& list_files = {});

/// `reroll_recipe`, from a JSON object with the options of a `Selection`, and perhaps a `seed`, and
/// a `layout` and `passes` for the new part. `settings` are as in `read_recipe`.
Result<RecipeFile> read_reroll(const Dungeon& map, std::string_view json,
                               std::span<const Setting> settings = {});

/// The complete recipe as JSON, with every version and default filled in. Options newer than 1.0
/// are left out while they are at their defaults, so that older releases can read it.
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

/// The name may be in any case. An unknown one is an error that lists the known ones.
Result<Preset> find_preset(std::string_view name);

/// The recipe of `find_preset(name)`.
Result<Recipe> preset_recipe(std::string_view name);

}  // namespace undercroft::io
