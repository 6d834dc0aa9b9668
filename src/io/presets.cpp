#include <array>
#include <vector>

#include "io/messages.hpp"
#include "undercroft/io/recipes.hpp"

namespace undercroft::io {
namespace {

// Defines `built_in_presets`; see EmbedPresets.cmake.
#include "presets.inc"

}  // namespace

std::span<const Preset> presets() { return built_in_presets; }

Result<Preset> find_preset(std::string_view name) {
    std::vector<std::string_view> names;
    for (const Preset& preset : presets()) names.push_back(preset.name);
    if (const auto index = find_name(name, names)) return presets()[*index];
    return bad_input("preset",
                     "must be one of " + comma_list(names) + ", not \"" + abridged(name) + "\"");
}

Result<Recipe> preset_recipe(std::string_view name) {
    const Result<Preset> preset = find_preset(name);
    if (!preset) return preset.error();
    Result<RecipeFile> file = read_recipe(preset->json);
    if (!file) return file.error();
    return std::move(file->recipe);
}

}  // namespace undercroft::io
