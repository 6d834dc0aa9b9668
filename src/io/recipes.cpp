#include "undercroft/io/recipes.hpp"

#include "io/drawing_files.hpp"
#include "io/floors.hpp"
#include "io/json_parser.hpp"
#include "io/json_seed.hpp"
#include "io/json_text.hpp"
#include "io/messages.hpp"
#include "io/option_visitors.hpp"
#include "io/recipe_json.hpp"
#include "io/text_file.hpp"
#include "io/tiled_drawings.hpp"
#include "undercroft/io/maps.hpp"
#include "undercroft/reroll.hpp"

namespace undercroft::io {
namespace {

Result<void> apply_settings(Json& object, std::span<const Setting> settings) {
    // First, so that no setting is dropped with the old layout, whatever their order.
    for (const Setting& setting : settings) {
        const Json* layout = member(object, "layout");
        const Json* kind = layout != nullptr ? member(*layout, "kind") : nullptr;
        if (setting.path == "layout.kind" && kind != nullptr &&
            !same_name(as_text(*kind).value_or(""), setting.value)) {
            object["layout"] = Json::object();
        }
    }
    for (const Setting& setting : settings) {
        if (auto ok = apply_setting(object, setting); !ok) return ok.error();
    }
    return {};
}

Result<RecipeFile> recipe_with_settings(Json object, const FileReader& read_file,
                                        std::span<const Setting> settings,
                                        const FileLister& list_files) {
    if (auto ok = apply_settings(object, settings); !ok) return ok.error();
    return recipe_from_json(object, read_file, list_files);
}

void warn_of_size(const Json& object, RecipeFile& file) {
    const Recipe& recipe = file.recipe;
    for (const auto& [key, side] : {std::pair{"width", recipe.width}, {"height", recipe.height}}) {
        const Json* given = member(object, key);
        if (given == nullptr || as_integer(*given) == side) continue;
        file.warnings.push_back(
            detail::warning(key, "is not used, since the map's own is " + std::to_string(side)));
    }
}

Result<RecipeFile> recipe_of_map(const Json& map, const FileReader& read_file,
                                 std::span<const Setting> settings, const FileLister& list_files) {
    if (auto ok = check_map_format(map); !ok) return ok.error();
    Result<RecipeFile> saved = saved_recipe(map);
    if (!saved || settings.empty()) return saved;

    Json seeded = *member(map, "recipe");
    seeded["seed"] = seed_to_json(*saved->seed);
    Result<RecipeFile> changed =
        recipe_with_settings(std::move(seeded), read_file, settings, list_files);
    if (changed && changed->recipe == saved->recipe && changed->seed == saved->seed) return saved;
    return changed;
}

void warn_of_seed(const Json& object, RecipeFile& file) {
    const Json* seed = member(object, "seed");
    if (seed == nullptr) return;
    for (Warning& warning : seed_warnings(as_text(*seed).value_or(""))) {
        file.warnings.push_back(std::move(warning));
    }
}

/// Without its floors, and not yet validated.
Result<Recipe> described_from_json(Json object, const FileReader& read_file,
                                   const FileLister& list_files,
                                   std::vector<Warning>& of_drawings) {
    constexpr std::array<std::string_view, 4> other_keys{floors_option.name, "seed", "description",
                                                         "$schema"};
    if (auto ok = expand_drawing_files(object, list_files); !ok) return ok.error();
    if (auto ok = expand_tiled_drawings(object, read_file, of_drawings); !ok) return ok.error();
    Recipe recipe;
    if (auto ok = options_from_json(object, OptionGroup::of(recipe), other_keys, read_file); !ok)
        return ok.error();
    if (const Json* text = member(object, "description"); text != nullptr && !as_text(*text)) {
        return wrong_value("description", "text in quotes", *text);
    }
    if (const Dungeon* map = recipe.given_map()) {
        recipe.width = map->width();
        recipe.height = map->height();
    }
    return recipe;
}

/// Without its floors.
Json described_to_json(Recipe recipe) {
    Recipe fresh;
    Json object = options_to_json(OptionGroup::of(recipe), OptionGroup::of(fresh));
    for (const char* side : {"width", "height"}) {
        if (recipe.given_map() != nullptr) object.erase(side);
    }
    return object;
}

Json recipe_to_json(const Recipe& recipe) {
    Json object = described_to_json(recipe);
    if (!recipe.floors.empty())
        object[std::string(floors_option.name)] = floors_to_json(recipe, described_to_json);
    return object;
}

template <class... Kinds>
std::array<int, sizeof...(Kinds)> least_sides(const std::variant<Kinds...>& /*layout*/) {
    return {Kinds::min_side...};
}

}  // namespace

Result<void> check_map_format(const Json& map) {
    if (const Json* format = member(map, "format");
        format != nullptr && as_text(*format) != map_format_name) {
        return wrong_value("format", json_string(map_format_name), *format);
    }
    const Json* given = member(map, "format_version");
    if (given == nullptr) return {};
    const std::int64_t version = as_integer(*given).value_or(0);
    if (version < 1) return wrong_value("format_version", "an integer from 1", *given);
    if (version <= map_format_version) return {};
    return bad_input("format_version", std::to_string(version) + " is newer than version " +
                                           std::to_string(map_format_version) +
                                           ", which this release reads; upgrade undercroft");
}

Result<RecipeFile> saved_recipe(const Json& map) {
    const Json* recipe = member(map, "recipe");
    if (recipe == nullptr || recipe->is_null()) {
        return bad_input("recipe", "this map has none, so it cannot be made again");
    }
    Result<RecipeFile> saved = recipe_from_json(*recipe);
    if (!saved) return error_within("recipe", saved.error());
    const Result<std::optional<Seed>> seed = seed_of(map);
    if (!seed) return seed.error();
    if (!*seed) return bad_input("seed", "this map has none, so it cannot be made again");
    saved->seed = *seed;
    warn_of_seed(map, *saved);
    if (const Json* checksum = member(map, "checksum");
        checksum != nullptr && !checksum->is_null()) {
        saved->checksum = as_text(*checksum);
        if (!saved->checksum) return wrong_value("checksum", "16 hex digits in quotes", *checksum);
    }
    return saved;
}

Result<RecipeFile> recipe_from_json(const Json& object, const FileReader& read_file,
                                    const FileLister& list_files) {
    std::vector<Warning> of_drawings;
    const auto read = [&](Json whole) {
        return described_from_json(std::move(whole), read_file, list_files, of_drawings);
    };
    Result<Recipe> recipe = read(object);
    if (!recipe) return recipe.error();
    Result<std::vector<Floor>> floors = floors_from_json(object, read);
    if (!floors) return floors.error();
    RecipeFile file{std::move(*recipe)};
    file.recipe.floors = std::move(*floors);
    const Result<std::optional<Seed>> seed = seed_of(object);
    if (!seed) return seed.error();
    file.seed = *seed;
    if (auto ok = validate(file.recipe); !ok) return ok.error();
    file.warnings = warnings(file.recipe);
    file.warnings.insert(file.warnings.end(), of_drawings.begin(), of_drawings.end());
    warn_of_size(object, file);
    warn_of_seed(object, file);
    return file;
}

Result<RecipeFile> read_recipe(std::string_view json, const FileReader& read_file,
                               std::span<const Setting> settings, const FileLister& list_files) {
    const bool too_long = json.size() > max_recipe_bytes;
    if (too_long && !starts_like_saved_map(json)) return too_large("a recipe", max_recipe_bytes);
    if (json.size() > max_map_bytes) return too_large("a map", max_map_bytes);
    Result<Json> object = parse_json(json, {.keys = long_lists_of_map});
    if (!object) return object.error();
    const auto has = [&object](std::string_view key) { return member(*object, key) != nullptr; };
    if (has("format_version") || has("grid") || (has("format") && has("recipe"))) {
        return recipe_of_map(*object, read_file, settings, list_files);
    }
    const auto holds_map = [&object](std::string_view key) {
        const Json* options = member(*object, key);
        return options != nullptr && member(*options, "map") != nullptr;
    };
    if (too_long && !holds_map("layout") && !holds_map("reroll"))
        return too_large("a recipe", max_recipe_bytes);
    if (!object->is_object()) return wrong_value("", "a JSON object", *object);
    return recipe_with_settings(std::move(*object), read_file, settings, list_files);
}

Result<RecipeFile> read_reroll(const Dungeon& map, std::string_view json,
                               std::span<const Setting> settings) {
    if (json.size() > max_recipe_bytes) return too_large("options", max_recipe_bytes);
    const Result<Json> asked = parse_json(json);
    if (!asked) return asked.error();
    constexpr std::array<std::string_view, 3> style_keys{"layout", "passes", "seed"};
    Selection part;
    if (auto ok = options_from_json(*asked, OptionGroup::of(part), style_keys); !ok)
        return ok.error();

    // The map stays out of the JSON, where it would only cost time.
    Recipe own = reroll_recipe(map, part);
    own.reroll = {};
    Json object = described_to_json(own);
    for (const std::string_view key : style_keys) {
        if (const Json* given = member(*asked, key)) object[std::string(key)] = *given;
    }
    if (auto ok = apply_settings(object, settings); !ok) return ok.error();
    std::vector<Warning> none;
    Result<Recipe> styled = described_from_json(object, {}, {}, none);
    if (!styled) return styled.error();
    const Result<std::optional<Seed>> seed = seed_of(object);
    if (!seed) return seed.error();

    RecipeFile file{reroll_recipe(map, part, styled->layout), *seed};
    if (styled->passes != own.passes) file.recipe.passes = std::move(styled->passes);
    if (styled->require != own.require) file.recipe.require = std::move(styled->require);
    if (auto ok = validate(file.recipe); !ok) return ok.error();
    warn_of_seed(object, file);
    return file;
}

bool starts_like_saved_map(std::string_view contents) {
    return contents.substr(0, max_recipe_bytes).find(map_format_name) != std::string_view::npos;
}

std::string recipe_line(const Recipe& recipe) { return json_line(recipe_to_json(recipe)); }

std::string flow_line(const Flow& flow) {
    Layout layout = flow;
    Json object = options_to_json(OptionGroup::of(layout));
    const auto abridge = [&object](const char* list, auto blank) {
        const Json defaults = options_to_json(OptionGroup::of(blank));
        for (Json& entry : object[list]) {
            for (const auto& usual : defaults.items()) {
                if (entry[usual.key()] == usual.value()) entry.erase(usual.key());
            }
        }
    };
    abridge("rooms", FlowRoom{});
    abridge("links", FlowLink{});
    return json_line(object);
}

std::string write_recipe(const Recipe& recipe, std::optional<Seed> seed) {
    Json object = recipe_to_json(recipe);
    if (seed) object["seed"] = seed_to_json(*seed);
    return json_document(object);
}

std::string recipe_schema() {
    Recipe defaults;
    Json schema = schema_document(OptionGroup::of(defaults));
    schema["title"] = "undercroft recipe";
    Json& properties = schema["properties"];
    std::size_t index = 0;
    for (const int side : least_sides(defaults.layout)) {
        add_hint(properties["layout"]["oneOf"][index++], "x-min-side", side);
    }
    const auto add = [&properties](const char* key, const char* help) -> Json& {
        properties[key]["description"] = help;
        return properties[key];
    };
    Json& seed = add(
        "seed",
        "A signed 64-bit integer, as a decimal string from 2^53 up, or any other text, which is "
        "hashed.");
    allow_types(seed, {"integer", "string", "null"});
    add("description", "A note for people. It has no effect on the map.")["type"] = "string";
    Json floors = floors_schema(properties);
    properties[std::string(floors_option.name)] = std::move(floors);
    add("$schema", "Where an editor finds this schema.")["type"] = "string";
    return json_document(schema);
}

}  // namespace undercroft::io
