#include <algorithm>
#include <charconv>
#include <limits>

#include "io/json_parser.hpp"
#include "io/json_seed.hpp"
#include "io/messages.hpp"
#include "io/option_visitors.hpp"
#include "io/recipe_maps.hpp"
#include "io/table_files.hpp"
#include "io/text_file.hpp"
#include "undercroft/io/recipes.hpp"

namespace undercroft::io {
namespace {

/// Blank lines at the start stay, so that errors give the line of the file.
Result<std::vector<std::string>> rows_of_drawing(std::string_view contents) {
    if (contents.size() > max_recipe_bytes) return too_large("a drawing", max_recipe_bytes);
    Result<std::string_view> text = text_of_file(contents);
    if (!text) return text.error();
    *text = text->substr(0, text->find_last_not_of(" \t\r\n") + 1);
    std::vector<std::string> rows;
    while (!text->empty() && rows.size() < max_side) {
        const std::string_view line = take_line(*text);
        if (!is_utf8(line)) {
            return bad_input("", "line " + std::to_string(rows.size() + 1) +
                                     " is not UTF-8; save the file as UTF-8");
        }
        rows.emplace_back(line.substr(0, line.find_last_not_of(" \t") + 1));
    }
    if (!text->empty()) return bad_input("", "more than " + std::to_string(max_side) + " lines");
    return rows;
}

/// Reads one object, and keeps the first fault. Its paths start at that object.
class OptionReader final : public OptionVisitor {
public:
    OptionReader(const Json& object, const FileReader& read_file, bool needs_kind = false)
        : object_(object), read_file_(read_file), needs_kind_(needs_kind) {}

    Result<void> read(OptionGroup fields, std::span<const std::string_view> other_keys = {}) {
        fields.accept(*this);
        if (!object_.is_object()) {
            return wrong_value("", kinds_.empty() ? "an object" : "an object with a \"kind\"",
                               object_);
        }
        known_.insert(known_.end(), other_keys.begin(), other_keys.end());
        if (error_) return *error_;
        for (const auto& entry : object_.get_ref<const Json::object_t&>()) {
            if (!knows(entry.first)) return unknown_key(entry.first, fields);
        }
        return {};
    }

    [[nodiscard]] bool knows(std::string_view key) const {
        return std::find(known_.begin(), known_.end(), key) != known_.end();
    }

    void integer(Option option, int& value, Range<int> range) override {
        if (const Json* given = find(option.name)) read_integer(option, *given, value, range);
    }

    void optional_integer(Option option, std::optional<int>& value, Range<int> range) override {
        const Json* given = find(option.name);
        if (given == nullptr) return;
        value.reset();
        if (!given->is_null()) read_integer(option, *given, value.emplace(), range);
    }

    void integers(Option option, std::vector<int>& values, Range<int> range) override {
        const Json* given = find(option.name);
        if (given == nullptr) return;
        if (!given->is_array()) return fail(wrong_value(option.name, "a list of integers", *given));
        values.assign(given->size(), 0);
        for (std::size_t i = 0; i < values.size(); ++i)
            read_integer(option, (*given)[i], values[i], range);
    }

    void optional_point(Option option, std::optional<Point>& value) override {
        const Json* given = find(option.name);
        if (given == nullptr) return;
        if (given->is_null()) return value.reset();
        if (!given->is_array() || given->size() != 2)
            return fail(wrong_value(option.name, "two integers, as [x, y]", *given));
        constexpr Range<int> any{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};
        read_integer(option, (*given)[0], value.emplace().x, any);
        read_integer(option, (*given)[1], value->y, any);
    }

    void number(Option option, double& value, Range<double> range) override {
        const Json* given = find(option.name);
        if (given == nullptr || assign(value, as_number(*given))) return;
        fail(wrong_value(option.name, "a number in " + bound(range.min) + ".." + bound(range.max),
                         *given));
    }

    void flag(Option option, bool& value) override {
        const Json* given = find(option.name);
        if (given == nullptr || assign(value, as_flag(*given))) return;
        fail(wrong_value(option.name, "true or false", *given));
    }

    void text(Option option, std::string& value) override {
        const Json* given = find(option.name);
        if (given == nullptr || assign(value, as_text(*given))) return;
        fail(wrong_value(option.name, "text in quotes", *given));
    }

    void texts(Option option, std::vector<std::string>& values) override {
        const Json* given = find(option.name);
        if (given == nullptr) return;
        if (!given->is_array()) return fail(wrong_value(option.name, "a list of texts", *given));
        values.assign(given->size(), "");
        for (std::size_t i = 0; i < values.size(); ++i) {
            if (assign(values[i], as_text((*given)[i]))) continue;
            return fail(wrong_value(child_path(option.name, std::to_string(i)), "text in quotes",
                                    (*given)[i]));
        }
    }

    void drawing(Option option, std::vector<std::string>& rows) override {
        texts(option, rows);
        std::string name;
        text({drawing_file_key, ""}, name);
        if (error_ || member(object_, drawing_file_key) == nullptr) return;
        const std::string instead = "give the drawing as \"" + std::string(option.name) + "\"";
        if (member(object_, option.name) != nullptr) {
            return fail(bad_input(drawing_file_key, instead + " or as a \"file\", not both"));
        }
        if (!read_file_) {
            return fail(bad_input(drawing_file_key, "files cannot be read here; " + instead));
        }
        const Result<std::string> contents = read_file_(name);
        if (!contents) return fail(bad_input(drawing_file_key, contents.error().message));
        Result<std::vector<std::string>> lines = rows_of_drawing(*contents);
        if (!lines) return fail(bad_input(drawing_file_key, name + ": " + lines.error().message));
        rows = std::move(*lines);
    }

    void map(Option option, SharedMap& value) override {
        const Json* given = find(option.name);
        std::string name;
        text(map_file_option, name);
        ReadOptions reading;
        describe(*this, reading);
        const bool has_file = member(object_, map_file_option.name) != nullptr;
        if (error_ || (given == nullptr && !has_file)) return;
        const std::string_view key = has_file ? map_file_option.name : option.name;
        const std::string instead = "give the map as \"" + std::string(option.name) + "\"";
        if (has_file && given != nullptr)
            return fail(bad_input(key, instead + " or as a \"file\", not both"));
        if (has_file && !read_file_)
            return fail(bad_input(key, "files cannot be read here; " + instead));
        if (auto ok = check_options(OptionGroup::of(reading)); !ok) return fail(ok.error());
        Result<SharedMap> read =
            has_file ? map_from_file(name, read_file_, reading) : map_from_json(*given, reading);
        if (!read) return fail(bad_input(key, read.error().message));
        value = std::move(*read);
    }

    void choice(Option option, int& index, std::span<const std::string_view> names) override {
        const Json* given = find(option.name);
        if (given == nullptr) return;
        const std::optional<std::string> name = as_text(*given);
        if (const auto chosen = name ? find_name(*name, names) : std::nullopt) {
            index = static_cast<int>(*chosen);
        } else {
            fail(wrong_value(option.name, "one of " + comma_list(names), *given));
        }
    }

    void version(int& value, int latest) override {
        const Json* given = find("version");
        if (given == nullptr) return;
        const bool newest = same_name(as_text(*given).value_or(""), "latest");
        const std::int64_t number = newest ? latest : as_integer(*given).value_or(0);
        if (number < 1 || number > latest) {
            return fail(wrong_value(
                "version", "\"latest\" or a version of this release, 1.." + std::to_string(latest),
                *given));
        }
        value = static_cast<int>(number);
    }

    void kind(int& index, std::span<const Option> kinds) override {
        for (const Option& option : kinds) kinds_.push_back(option.name);
        choice({"kind", ""}, index, kinds_);
        if (needs_kind_ && member(object_, "kind") == nullptr) {
            fail(bad_input("kind", "is missing; choose from " + comma_list(kinds_)));
        }
        kind_ = kinds_[static_cast<std::size_t>(index)];
    }

    void group(Option option, OptionGroup fields) override {
        if (const Json* given = find(option.name)) read_child(option.name, *given, fields, false);
    }

    void list(Option option, OptionList& entries, std::size_t max_size) override {
        const Json* given = find(option.name);
        if (given == nullptr) return;
        if (!given->is_array()) return fail(wrong_value(option.name, "a list", *given));
        if (!make_room(option, entries, given->size(), max_size)) return;
        for (std::size_t i = 0; i < entries.size() && !error_; ++i) {
            read_child(child_path(option.name, std::to_string(i)), (*given)[i], entries.at(i),
                       true);
        }
    }

    void spreadsheet(Option option, OptionList& entries, std::size_t max_size) override {
        list(option, entries, max_size);
        std::string name;
        text(table_file_option, name);
        const std::string_view key = table_file_option.name;
        if (error_ || member(object_, key) == nullptr) return;
        if (!read_file_) {
            return fail(bad_input(key, "files cannot be read here; give the entries as \"" +
                                           std::string(option.name) + "\""));
        }
        const Result<std::string> contents = read_file_(name);
        if (!contents) return fail(bad_input(key, contents.error().message));
        Json whole;
        Json& all = whole[std::string(option.name)] =
            entries_to_json(entries, Json::value_t::array);
        if (const Result<void> ok = add_table_file(all, *contents); !ok) {
            const Error& error = ok.error();
            return fail(error.path.empty() ? bad_input(key, name + ": " + error.message)
                                           : error_within(option.name, error));
        }
        OptionReader(whole, read_file_).list(option, entries, max_size);
    }

    void table(Option option, OptionList& entries, std::size_t max_size) override {
        const Json* given = find(option.name);
        if (given == nullptr) return;
        if (!given->is_object()) return fail(wrong_value(option.name, "an object", *given));
        if (!make_room(option, entries, given->size(), max_size)) return;
        std::size_t index = 0;
        for (const auto& [key, value] : given->get_ref<const Json::object_t&>()) {
            *entries.key(index) = key;
            read_child(child_path(option.name, abridged(key)), value, entries.at(index++), true);
        }
    }

private:
    template <class T>
    static bool assign(T& value, std::optional<T> given) {
        if (given) value = std::move(*given);
        return given.has_value();
    }

    static std::string bound(double value) {
        const std::optional<std::int64_t> whole = as_integer(value);
        return whole ? std::to_string(*whole) : json_line(value);
    }

    const Json* find(std::string_view key) {
        known_.push_back(key);
        return error_ ? nullptr : member(object_, key);
    }

    void fail(Error error) {
        if (!error_) error_ = std::move(error);
    }

    void read_integer(Option option, const Json& given, int& value, Range<int> range) {
        const std::optional<std::int64_t> number = as_integer(given);
        if (number && *number >= std::numeric_limits<int>::min() &&
            *number <= std::numeric_limits<int>::max()) {
            value = static_cast<int>(*number);
            return;
        }
        fail(wrong_value(option.name, integer_wanted(range), given));
    }

    void read_child(std::string_view path, const Json& child, OptionGroup fields, bool needs_kind) {
        const Result<void> done = OptionReader(child, read_file_, needs_kind).read(fields);
        if (!done) fail(error_within(path, done.error()));
    }

    bool make_room(Option option, OptionList& entries, std::size_t size, std::size_t max_size) {
        if (size > max_size) {
            fail(bad_input(option.name, "has " + std::to_string(size) + " entries; the limit is " +
                                            std::to_string(max_size)));
            return false;
        }
        entries.resize(0);
        entries.resize(size);
        return true;
    }

    /// Tries the key on each other kind, which overwrites `fields`.
    [[nodiscard]] Error unknown_key(std::string_view key, OptionGroup fields) const {
        std::vector<std::string_view> owners;
        for (const std::string_view other : kinds_) {
            Json bare;
            bare["kind"] = std::string(other);
            OptionReader probe(bare, read_file_);
            fields.accept(probe);
            if (probe.knows(key)) owners.push_back(other);
        }
        if (owners.empty())
            return bad_input(abridged(key), "unknown key; " + suggestion(key, known_));
        return bad_input(key, "is not an option of " + std::string(kind_) + "; it belongs to " +
                                  comma_list(owners));
    }

    const Json& object_;
    const FileReader& read_file_;
    bool needs_kind_;
    std::vector<std::string_view> known_;
    std::vector<std::string_view> kinds_;
    std::string_view kind_;
    std::optional<Error> error_;
};

/// The list position that a step of a path names, if it is one.
std::optional<std::size_t> position_of(std::string_view step, std::size_t size) {
    if (step == "+") return size;
    std::size_t position = 0;
    const auto [end, problem] = std::from_chars(step.data(), step.data() + step.size(), position);
    if (problem != std::errc{} || end != step.data() + step.size()) return {};
    return position;
}

Result<Json> value_of_setting(const Setting& setting) {
    if (setting.literal || setting.value.find_first_of("{[\"") != 0)
        return untyped_word(setting.value);
    Result<Json> value = parse_json(setting.value);
    if (!value) return error_within(setting.path, value.error());
    return value;
}

Result<Json> read_object(std::string_view json, OptionGroup options,
                         std::span<const Setting> settings,
                         std::span<const std::string_view> other_keys) {
    if (json.size() > max_recipe_bytes) return too_large("options", max_recipe_bytes);
    Result<Json> object = parse_json(json);
    if (!object) return object;
    for (const Setting& setting : settings) {
        if (auto ok = apply_setting(*object, setting); !ok) return ok.error();
    }
    if (auto ok = options_from_json(*object, options, other_keys); !ok) return ok.error();
    if (auto ok = check_options(options); !ok) return ok.error();
    return object;
}

}  // namespace

Result<void> options_from_json(const Json& object, OptionGroup options,
                               std::span<const std::string_view> other_keys,
                               const FileReader& read_file) {
    if (!object.is_object()) return wrong_value("", "a JSON object", object);
    return OptionReader(object, read_file).read(options, other_keys);
}

bool layout_has_option(const Json& kind, std::string_view key) {
    Json bare;
    bare["kind"] = kind;
    const FileReader no_files;
    OptionReader probe(bare, no_files);
    Layout layout;
    describe(probe, layout);
    return probe.knows(key);
}

Result<void> apply_setting(Json& object, const Setting& setting) {
    constexpr std::ptrdiff_t max_steps = 32;
    const std::string_view path = setting.path;
    if (std::count(path.begin(), path.end(), '.') >= max_steps) {
        return bad_input(abridged(path),
                         "is nested more than " + std::to_string(max_steps) + " deep");
    }
    Json* node = &object;
    for (std::size_t start = 0, end = 0; start <= path.size(); start = end + 1) {
        end = std::min(path.find('.', start), path.size());
        const std::string step(path.substr(start, end - start));
        const std::string_view parent = path.substr(0, start == 0 ? 0 : start - 1);
        if (step.empty())
            return bad_input("", "\"" + abridged(path) + "\" is not a path like passes.0.count");
        const std::optional<std::size_t> position = position_of(step, node->size());
        if (node->is_null()) *node = position ? Json::array() : Json::object();
        if (!node->is_structured())
            return wrong_value(parent, "an object to have \"" + step + "\"", *node);
        if (node->is_array() && (!position || *position > node->size())) {
            return bad_input(path.substr(0, end), "no such position; the list has " +
                                                      std::to_string(node->size()) +
                                                      " entries, counted from 0");
        }
        if (end == path.size() && !setting.literal && setting.value == "null") {
            if (node->is_object()) node->erase(step);
            if (node->is_array() && *position < node->size()) node->erase(*position);
            return {};
        }
        node = node->is_object() ? &(*node)[step] : &(*node)[*position];
    }
    Result<Json> value = value_of_setting(setting);
    if (!value) return value.error();
    *node = std::move(*value);
    return {};
}

Result<void> read_options(std::string_view json, OptionGroup options,
                          std::span<const Setting> settings) {
    constexpr std::array<std::string_view, 1> other_keys{"$schema"};
    const Result<Json> object = read_object(json, options, settings, other_keys);
    if (!object) return object.error();
    return {};
}

Result<std::optional<Seed>> read_seeded_options(std::string_view json, OptionGroup options,
                                                std::span<const Setting> settings) {
    constexpr std::array<std::string_view, 2> other_keys{"seed", "$schema"};
    const Result<Json> object = read_object(json, options, settings, other_keys);
    if (!object) return object.error();
    return seed_of(*object);
}

}  // namespace undercroft::io
