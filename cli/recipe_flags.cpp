#include "recipe_flags.hpp"

#include "inputs.hpp"
#include "option_list.hpp"
#include "undercroft/io/files.hpp"

namespace undercroft::cli {
namespace {

std::string layout_names() {
    Layout layout;
    std::string names;
    for (const ListedKind& listed : list_options(OptionGroup::of(layout))) {
        names.append(names.empty() ? "" : ", ").append(listed.kind.name);
    }
    return names;
}

}  // namespace

Result<std::vector<io::Setting>> size_settings(const std::string& size) {
    const std::size_t cross = size.find_first_not_of("0123456789");
    if (cross == 0 || cross == std::string::npos || cross + 1 == size.size() ||
        (size[cross] != 'x' && size[cross] != 'X') ||
        size.find_first_not_of("0123456789", cross + 1) != std::string::npos) {
        return usage_error("--size", "must be like 80x50, not \"" + size + "\"");
    }
    return std::vector<io::Setting>{{"width", size.substr(0, cross)},
                                    {"height", size.substr(cross + 1)}};
}

void RecipeFlags::declare(Arguments& arguments) {
    arguments.text({"RECIPE", "", "A recipe or a saved map, as JSON; - is standard input."}, file_);
    arguments.heading("Recipe (flags override the file)");
    arguments.text({"--preset", "NAME", "Start from a built-in recipe; see `undercroft presets`."},
                   preset_);
    arguments.text({"--layout", "KIND", "One of " + layout_names() + "."}, layout_);
    arguments.text({"--size", "WxH", "Tiles across and down, such as 80x50."}, size_);
    arguments.text({"--depth", "N", "The floor of a stack, whose exit is the next one's entrance."},
                   depth_);
    arguments.texts({"--require", "CONDITION", "Try again until the map has, say, 'rooms>=12'."},
                    requirements_);
    arguments.texts({"--set", "PATH=VALUE",
                     "Any value of the recipe, such as passes.0.count=3. The position + adds an "
                     "entry to a list, and the value null removes one."},
                    assignments_);
    arguments.heading("Layout options");
    Layout defaults;
    layout_options_.declare(arguments, OptionGroup::of(defaults));
}

Result<std::vector<io::Setting>> RecipeFlags::settings() const {
    std::vector<io::Setting> all;
    if (size_) {
        Result<std::vector<io::Setting>> sides = size_settings(*size_);
        if (!sides) return sides;
        all = std::move(*sides);
    }
    if (depth_) all.push_back({"depth", *depth_});
    if (layout_) all.push_back({"layout.kind", *layout_, true});
    for (io::Setting& option : layout_options_.settings("layout."))
        all.push_back(std::move(option));
    for (const std::string& condition : requirements_)
        all.push_back({"require.+", condition, true});
    for (const std::string& assignment : assignments_) {
        const std::size_t equals = assignment.find('=');
        if (equals == std::string::npos) {
            return usage_error("--set",
                               "must be like passes.0.count=3, not \"" + assignment + "\"");
        }
        all.push_back({assignment.substr(0, equals), assignment.substr(equals + 1)});
    }
    return all;
}

Result<io::RecipeFile> RecipeFlags::load() const {
    const Result<std::vector<io::Setting>> overrides = settings();
    if (!overrides) return overrides.error();
    if (file_ && preset_)
        return usage_error("--preset", "give a preset or a recipe file, not both");
    if (file_ && io::find_preset(*file_) && !std::filesystem::is_regular_file(*file_)) {
        return usage_error(*file_, "no such file; for the preset, use --preset " + *file_);
    }
    if (file_ && *file_ != "-") return io::load_recipe(path_of(*file_), *overrides);

    Result<std::string> json = std::string("{}");
    if (file_) json = read_input(*file_, io::FileKind::recipe);
    if (!json) return json.error();
    if (preset_) {
        const Result<io::Preset> preset = io::find_preset(*preset_);
        if (!preset) return preset.error();
        *json = preset->json;
    }
    Result<io::RecipeFile> recipe = io::read_recipe(*json, io::drawings_in({}), *overrides);
    if (!recipe && file_) return error_in_input(*file_, recipe.error());
    return recipe;
}

}  // namespace undercroft::cli
