#include "io/floors.hpp"

#include "io/messages.hpp"
#include "io/option_visitors.hpp"

namespace undercroft::io {
namespace {

constexpr std::array<std::string_view, 6> keys_of_floor{"width",  "height",  "layout",
                                                        "passes", "require", "description"};

/// A floor that changes the layout's kind inherits only the options that the new kind has.
void drop_foreign_options(Json& recipe, const Json& patch) {
    const Json* layout = member(patch, "layout");
    const Json* kind = layout != nullptr ? member(*layout, "kind") : nullptr;
    const Json* inherited = member(recipe, "layout");
    if (kind == nullptr || inherited == nullptr || !inherited->is_object()) return;
    Json kept = Json::object();
    for (const auto& [key, value] : inherited->get_ref<const Json::object_t&>()) {
        if (layout_has_option(*kind, key)) kept[key] = value;
    }
    recipe["layout"] = std::move(kept);
}

Result<Floor> read_floor(Json whole, const Json& patch,
                         const std::function<Result<Recipe>(Json)>& read) {
    if (!patch.is_object()) return wrong_value("", "an object, such as {}", patch);
    for (const auto& entry : patch.get_ref<const Json::object_t&>()) {
        const std::string& key = entry.first;
        if (key == "depth") return bad_input(key, "a floor's depth is its position in floors");
        if (key == "seed" || key == floors_option.name)
            return bad_input(key, "belongs to the whole adventure; a floor cannot have its own");
        if (std::ranges::count(keys_of_floor, key) == 0)
            return bad_input(abridged(key), "unknown key; " + suggestion(key, keys_of_floor));
    }
    if (patch.empty()) return Floor{};
    drop_foreign_options(whole, patch);
    whole.merge_patch(patch);
    Result<Recipe> own = read(std::move(whole));
    if (!own) return own.error();
    Floor floor;
    if (patch.contains("width")) floor.width = own->width;
    if (patch.contains("height")) floor.height = own->height;
    if (patch.contains("layout")) floor.layout = std::move(own->layout);
    if (patch.contains("passes")) floor.passes = std::move(own->passes);
    if (patch.contains("require")) floor.require = std::move(own->require);
    return floor;
}

/// The merge patch that turns one object into the other.
Json patch_between(const Json& from, const Json& to) {
    Json patch = Json::object();
    for (const auto& [key, value] : to.get_ref<const Json::object_t&>()) {
        const Json* old = member(from, key);
        if (old != nullptr && *old == value) continue;
        const bool merges = old != nullptr && old->is_object() && value.is_object();
        patch[key] = merges ? patch_between(*old, value) : value;
    }
    for (const auto& entry : from.get_ref<const Json::object_t&>()) {
        if (member(to, entry.first) == nullptr) patch[entry.first] = nullptr;
    }
    return patch;
}

}  // namespace

Result<std::vector<Floor>> floors_from_json(const Json& recipe,
                                            const std::function<Result<Recipe>(Json)>& read) {
    const std::string name(floors_option.name);
    std::vector<Floor> floors;
    const Json* patches = member(recipe, name);
    if (patches == nullptr) return floors;
    if (!patches->is_array()) return wrong_value(name, "a list, such as [{}, {}, {}]", *patches);
    if (patches->size() > max_floors) {
        return bad_input(name, "has " + std::to_string(patches->size()) +
                                   " entries; the limit is " + std::to_string(max_floors));
    }
    Json shared = recipe;
    shared.erase(name);
    for (const Json& patch : *patches) {
        Result<Floor> floor = read_floor(shared, patch, read);
        if (!floor) return error_within(name + "." + std::to_string(floors.size()), floor.error());
        floors.push_back(std::move(*floor));
    }
    return floors;
}

Json floors_to_json(const Recipe& recipe, Json (*write)(Recipe)) {
    const Json shared = write(floor_recipe(recipe, -1));
    Json patches = Json::array();
    for (const Floor& floor : recipe.floors) {
        Json patch = Json::object();
        if (floor != Floor{}) {
            const Json own = write(floor_recipe(recipe, static_cast<int>(patches.size())));
            if (floor.width) patch["width"] = own["width"];
            if (floor.height) patch["height"] = own["height"];
            if (floor.layout) patch["layout"] = patch_between(shared["layout"], own["layout"]);
            if (floor.passes) patch["passes"] = own["passes"];
            if (floor.require) patch["require"] = own["require"];
        }
        patches.push_back(std::move(patch));
    }
    return patches;
}

Json floors_schema(const Json& properties) {
    Json patch;
    patch["type"] = "object";
    for (const std::string_view name : keys_of_floor) {
        const std::string key(name);
        Json& field = patch["properties"][key];
        field["description"] = properties[key]["description"];
        // A patch of a layout may have any of its options, and null for any.
        Json& value = field["anyOf"].emplace_back();
        if (key == "layout") {
            value["type"] = "object";
        } else {
            value["$ref"] = "#/properties/" + key;
        }
        field["anyOf"].emplace_back()["type"] = "null";
    }
    patch["additionalProperties"] = false;
    Json schema;
    schema["description"] = std::string(floors_option.help);
    schema["type"] = "array";
    schema["maxItems"] = max_floors;
    schema["items"] = std::move(patch);
    add_hint(schema, "x-patches", true);
    return schema;
}

}  // namespace undercroft::io
