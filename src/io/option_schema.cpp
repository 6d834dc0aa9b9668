// The JSON Schema of an options struct.

#include "io/json_parser.hpp"
#include "io/option_visitors.hpp"
#include "io/recipe_maps.hpp"
#include "io/table_files.hpp"
#include "io/tiled_drawings.hpp"

namespace undercroft::io {
namespace {

Json schema_of_group(OptionGroup defaults, bool needs_kind);

/// The schema of one object. If it has kinds, that of the kind chosen.
class SchemaWriter final : public OptionVisitor {
public:
    explicit SchemaWriter(std::optional<int> chosen_kind) : chosen_kind_(chosen_kind) {}

    std::span<const Option> all_kinds;
    int kind_found = 0;

    /// `heading` with the keywords of the object added.
    Json write(OptionGroup defaults, Json heading) {
        defaults.accept(*this);
        heading["type"] = "object";
        heading["properties"] = std::move(properties_);
        heading["additionalProperties"] = false;
        return heading;
    }

    void integer(Option option, int& value, Range<int> range) override {
        bounded(option, "integer", range.min, range.max)["default"] = value;
    }

    void optional_integer(Option option, std::optional<int>& value, Range<int> range) override {
        Json& schema = bounded(option, Json::array({"integer", "null"}), range.min, range.max);
        if (value) schema["default"] = *value;
    }

    void integers(Option option, std::vector<int>& /*values*/, Range<int> range) override {
        Json& schema = add(option, "array");
        schema["items"]["type"] = "integer";
        schema["items"]["minimum"] = range.min;
        schema["items"]["maximum"] = range.max;
    }

    void optional_point(Option option, std::optional<Point>& /*value*/) override {
        std::vector<int> none;
        integers(option, none, {std::numeric_limits<int>::min(), std::numeric_limits<int>::max()});
        Json& schema = add(option, "array");
        schema["minItems"] = schema["maxItems"] = 2;
    }

    void number(Option option, double& value, Range<double> range) override {
        bounded(option, "number", range.min, range.max)["default"] = value;
    }

    void flag(Option option, bool& value) override { add(option, "boolean")["default"] = value; }
    void text(Option option, std::string& value) override {
        add(option, "string")["default"] = value;
    }

    void texts(Option option, std::vector<std::string>& values) override {
        Json& schema = add(option, "array");
        schema["items"]["type"] = "string";
        schema["default"] = texts_to_json(values);
    }

    void drawing(Option option, std::vector<std::string>& rows) override {
        texts(option, rows);
        add_hint(properties_[std::string(option.name)], "x-drawing", true);
        const Option file{
            drawing_file_key,
            "A text file or a Tiled map to take the drawing from, relative to the recipe."};
        add_hint(add(file, "string"), "x-drawing-file", true);
        const Option files{drawing_files_key,
                           "A folder or a pattern, relative to the recipe. Each file becomes such "
                           "an entry, named after it."};
        add_hint(add(files, "string"), "x-drawing-file", true);
        const Option walls{drawing_wall_layer_key,
                           "For a Tiled map, the layer on which any tile is a wall."};
        add_hint(add(walls, "string"), "x-drawing-file", true);
    }

    void map(Option option, SharedMap& /*value*/) override {
        Json& schema = properties_[std::string(option.name)];
        schema["description"] = std::string(option.help);
        allow_types(schema, {"string", "object", "array"});
        add_hint(schema, "x-map", true);
        add_hint(add(map_file_option, "string"), "x-drawing-file", true);
        ReadOptions reading;
        describe(*this, reading);
    }

    void choice(Option option, int& index, std::span<const std::string_view> names) override {
        Json& schema = add(option, "string");
        for (const std::string_view name : names) schema["enum"].push_back(std::string(name));
        schema["default"] = std::string(names[static_cast<std::size_t>(index)]);
    }

    void version(int& value, int latest) override {
        Json& schema = properties_["version"];
        schema["description"] = "Which version of the algorithm. A version's output never changes.";
        for (int number = 1; number <= latest; ++number) schema["enum"].push_back(number);
        schema["enum"].push_back("latest");
        schema["default"] = value;
    }

    void kind(int& index, std::span<const Option> kinds) override {
        all_kinds = kinds;
        kind_found = index;
        index = chosen_kind_.value_or(index);
        properties_["kind"]["const"] = std::string(kinds[static_cast<std::size_t>(index)].name);
    }

    void group(Option option, OptionGroup fields) override {
        Json schema = schema_of_group(fields, false);
        Json& slot = add(option, "object");
        for (auto& [keyword, value] : schema.get_ref<Json::object_t&>())
            slot[keyword] = std::move(value);
    }

    void list(Option option, OptionList& entries, std::size_t max_size) override {
        Json& schema = add(option, "array");
        schema["maxItems"] = max_size;
        schema["default"] = entries_to_json(entries, Json::value_t::array);
        schema["items"] = schema_of_entry(entries);
    }

    void spreadsheet(Option option, OptionList& entries, std::size_t max_size) override {
        list(option, entries, max_size);
        add_hint(add(table_file_option, "string"), "x-drawing-file", true);
    }

    void table(Option option, OptionList& entries, std::size_t max_size) override {
        Json& schema = add(option, "object");
        schema["maxProperties"] = max_size;
        schema["default"] = entries_to_json(entries, Json::value_t::object);
        schema["additionalProperties"] = schema_of_entry(entries);
    }

private:
    static Json schema_of_entry(OptionList& entries) {
        const std::size_t size = entries.size();
        entries.resize(size + 1);
        Json schema = schema_of_group(entries.at(size), true);
        entries.resize(size);
        return schema;
    }

    Json& add(Option option, Json type) {
        Json& schema = properties_[std::string(option.name)];
        schema["description"] = std::string(option.help);
        schema["type"] = std::move(type);
        return schema;
    }

    Json& bounded(Option option, Json type, Json min, Json max) {
        Json& schema = add(option, std::move(type));
        schema["minimum"] = std::move(min);
        schema["maximum"] = std::move(max);
        return schema;
    }

    std::optional<int> chosen_kind_;
    Json properties_ = Json::object();
};

Json schema_of_group(OptionGroup defaults, bool needs_kind) {
    SchemaWriter first({});
    Json plain = first.write(defaults, Json::object());
    if (first.all_kinds.empty()) return plain;

    Json schema;
    int index = 0;
    for (const Option& kind : first.all_kinds) {
        Json heading;
        heading["title"] = std::string(kind.name);
        heading["description"] = std::string(kind.help);
        if (needs_kind || index != first.kind_found) heading["required"].push_back("kind");
        schema["oneOf"].push_back(SchemaWriter(index++).write(defaults, std::move(heading)));
    }
    SchemaWriter(first.kind_found).write(defaults, {});  // Puts the first kind back.
    if (!needs_kind) schema["default"] = options_to_json(defaults);
    return schema;
}

}  // namespace

void allow_types(Json& schema, std::initializer_list<const char*> types) {
    for (const char* type : types) schema["anyOf"].emplace_back()["type"] = type;
}

void add_hint(Json& schema, std::string_view name, Json value) {
    const Json* earlier = member(schema, "$comment");
    Json hints = earlier != nullptr ? *parse_json(*as_text(*earlier)) : Json::object();
    hints[std::string(name)] = std::move(value);
    schema["$comment"] = json_line(hints);
}

Json schema_document(OptionGroup defaults) {
    Json document;
    document["$schema"] = "http://json-schema.org/draft-07/schema#";
    Json schema = schema_of_group(defaults, false);
    for (auto& [keyword, value] : schema.get_ref<Json::object_t&>())
        document[keyword] = std::move(value);
    return document;
}

std::string options_schema(OptionGroup defaults) {
    return json_document(schema_document(defaults));
}

}  // namespace undercroft::io
