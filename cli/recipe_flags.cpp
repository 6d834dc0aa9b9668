#include "recipe_flags.hpp"

#include "console.hpp"
#include "inputs.hpp"
#include "option_list.hpp"
#include "typed.hpp"
#include "undercroft/io/files.hpp"
#include "undercroft/job.hpp"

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

void look_for_saved_map(std::string_view json, LoadedRecipe& loaded) {
    if (json.find("\"grid\"") == std::string_view::npos) return;
    if (const Result<io::MapFile> map = io::read_map_file(json)) {
        loaded.saved_map = map->dungeon;
        loaded.from_saved_map = true;
    } else {
        // Edits may have broken it, or else this is a recipe with a tag of that name.
        const Result<io::RecipeFile> unchanged = io::read_recipe(json);
        loaded.from_saved_map = unchanged && unchanged->checksum;
    }
}

bool is_as_generated(const Dungeon& saved, const Dungeon* made) {
    const std::optional<Origin>& origin = saved.origin();
    if (!origin) return false;
    if (made != nullptr && made->origin() == origin) return *made == saved;
    const Result<Dungeon> again = generate(origin->recipe, origin->seed);
    return again && *again == saved;
}

}  // namespace

void LoadedRecipe::warn_of_edits(const Dungeon* made) const {
    if (!from_saved_map || (saved_map && is_as_generated(*saved_map, made))) return;
    const Warning edited = detail::warning(
        "",
        "this map was edited after it was made, and only its recipe is used, so the edits are "
        "left out; `undercroft convert` keeps them");
    warn_of_input(argument, {&edited, 1});
}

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

Result<void> add_assignments(const std::vector<std::string>& assignments,
                             std::vector<io::Setting>& settings) {
    for (const std::string& assignment : assignments) {
        const std::size_t equals = assignment.find('=');
        if (equals == std::string::npos) {
            return usage_error("--set",
                               "must be like passes.0.count=3, not \"" + assignment + "\"");
        }
        settings.push_back({assignment.substr(0, equals), assignment.substr(equals + 1)});
    }
    return {};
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
    arguments.text({"--chunk", "X,Y", "Make that piece of an endless world."}, chunk_);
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
    if (chunk_) {
        const std::optional<Point> chunk = read_point(*chunk_);
        if (!chunk) return usage_error("--chunk", "must be like 3,-2, not \"" + *chunk_ + "\"");
        all.push_back(
            {"chunk", "[" + std::to_string(chunk->x) + "," + std::to_string(chunk->y) + "]"});
    }
    if (layout_) all.push_back({"layout.kind", lower_case(*layout_), true});
    for (io::Setting& option : layout_options_.settings("layout."))
        all.push_back(std::move(option));
    for (const std::string& condition : requirements_)
        all.push_back({"require.+", lower_case(condition), true});
    if (auto ok = add_assignments(assignments_, all); !ok) return ok.error();
    return all;
}

Result<std::string> RecipeFlags::json() const {
    if (file_ && preset_)
        return usage_error("--preset", "give a preset or a recipe file, not both");
    if (preset_) {
        const Result<io::Preset> preset = io::find_preset(*preset_);
        if (!preset) return preset.error();
        return std::string(preset->json);
    }
    if (!file_) return std::string("{}");
    if (io::find_preset(*file_) && !std::filesystem::is_regular_file(path_of(*file_))) {
        return usage_error(*file_, "no such file; for the preset, use --preset " + *file_);
    }
    return read_input(*file_, io::FileKind::recipe);
}

Result<LoadedRecipe> RecipeFlags::load() const {
    const Result<std::vector<io::Setting>> overrides = settings();
    if (!overrides) return overrides.error();
    const Result<std::string> text = json();
    if (!text) return text.error();

    LoadedRecipe loaded{.argument = file_.value_or("")};
    const std::filesystem::path folder = path_of(loaded.argument).parent_path();
    const auto read_drawing = [&](std::string_view name) {
        loaded.sources.add(folder / path_of(name), "drawing");
        return io::drawings_in(folder)(name);
    };
    Result<io::RecipeFile> file =
        io::read_recipe(*text, read_drawing, *overrides, io::files_in(folder));
    if (!file) return error_in_input(loaded.argument, file.error());
    loaded.file = std::move(*file);
    warn_of_input(loaded.argument, loaded.file.warnings);
    if (file_) {
        look_for_saved_map(*text, loaded);
        loaded.sources.add_argument(*file_, loaded.from_saved_map ? Sources::map : "recipe");
    }
    return loaded;
}

}  // namespace undercroft::cli
