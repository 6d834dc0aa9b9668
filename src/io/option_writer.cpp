// Options as JSON.

#include "io/option_visitors.hpp"
#include "io/recipe_maps.hpp"

namespace undercroft::io {
namespace {

class OptionWriter : public OptionVisitor {
public:
    explicit OptionWriter(Json& object) : object_(object) {}

    void integer(Option option, int& value, Range<int> /*range*/) override { put(option, value); }

    void optional_integer(Option option, std::optional<int>& value, Range<int> /*range*/) override {
        if (value) put(option, *value);
    }

    void integers(Option option, std::vector<int>& values, Range<int> /*range*/) override {
        Json list = Json::array();
        for (const int value : values) list.push_back(value);
        put(option, std::move(list));
    }

    void optional_point(Option option, std::optional<Point>& value) override {
        if (value) put(option, Json::array({value->x, value->y}));
    }

    void number(Option option, double& value, Range<double> /*range*/) override {
        put(option, value);
    }
    void flag(Option option, bool& value) override { put(option, value); }
    void text(Option option, std::string& value) override { put(option, value); }

    void texts(Option option, std::vector<std::string>& values) override {
        put(option, texts_to_json(values));
    }

    void drawing(Option option, std::vector<std::string>& rows) override { texts(option, rows); }

    void map(Option option, SharedMap& value) override {
        if (value.get() != nullptr) put(option, map_to_json(*value.get()));
    }

    void choice(Option option, int& index, std::span<const std::string_view> names) override {
        // A recipe need not be valid to be written.
        const auto position = static_cast<std::size_t>(index);
        put(option, position < names.size() ? Json(std::string(names[position])) : Json(index));
    }

    void version(int& value, int /*latest*/) override { put({"version", ""}, value); }

    void kind(int& index, std::span<const Option> kinds) override {
        put({"kind", ""}, std::string(kinds[static_cast<std::size_t>(index)].name));
    }

    void group(Option option, OptionGroup fields) override { put(option, options_to_json(fields)); }

    void list(Option option, OptionList& entries, std::size_t /*max_size*/) override {
        put(option, entries_to_json(entries, Json::value_t::array));
    }

    void table(Option option, OptionList& entries, std::size_t /*max_size*/) override {
        put(option, entries_to_json(entries, Json::value_t::object));
    }

protected:
    virtual void put(Option option, Json value) { at(option) = std::move(value); }
    Json& at(Option option) { return object_[std::string(option.name)]; }

    Json& object_;
};

/// Takes the newer options that are at their defaults out of an object that is already written.
///
/// It visits a fresh struct, and gives it the object's kinds and list lengths as the reader would.
/// So each value that it meets is the one that the reader would keep if the key were absent.
class DefaultRemover final : public OptionWriter {
public:
    using OptionWriter::OptionWriter;

    static void apply(Json& object, OptionGroup fresh) {
        DefaultRemover remover(object);
        fresh.accept(remover);
    }

    void kind(int& index, std::span<const Option> kinds) override {
        const std::optional<std::string> written = as_text(at({"kind", ""}));
        for (index = 0; kinds[static_cast<std::size_t>(index)].name != written;) ++index;
    }

    void group(Option option, OptionGroup fields) override {
        if (!option.since.empty()) OptionWriter::group(option, fields);
        if (member(object_, option.name) != nullptr) apply(at(option), fields);
    }

    void list(Option option, OptionList& entries, std::size_t max_size) override {
        if (!option.since.empty()) OptionWriter::list(option, entries, max_size);
        apply_to_entries(option, entries);
    }

    void table(Option option, OptionList& entries, std::size_t max_size) override {
        if (!option.since.empty()) OptionWriter::table(option, entries, max_size);
        apply_to_entries(option, entries);
    }

private:
    void put(Option option, Json usual) override {
        // An optional number that is absent becomes null here, or it would read back as `usual`.
        if (!option.since.empty() && at(option) == usual) object_.erase(std::string(option.name));
    }

    void apply_to_entries(Option option, OptionList& entries) {
        if (member(object_, option.name) == nullptr) return;
        entries.resize(0);
        entries.resize(at(option).size());
        std::size_t index = 0;
        for (Json& entry : at(option)) apply(entry, entries.at(index++));
    }
};

}  // namespace

Json texts_to_json(std::span<const std::string> values) {
    Json list = Json::array();
    for (const std::string& value : values) list.push_back(value);
    return list;
}

Json entries_to_json(OptionList& entries, Json::value_t type) {
    Json all(type);
    for (std::size_t i = 0; i < entries.size(); ++i) {
        (all.is_array() ? all[i] : all[*entries.key(i)]) = options_to_json(entries.at(i));
    }
    return all;
}

Json options_to_json(OptionGroup options) {
    Json object = Json::object();
    OptionWriter writer(object);
    options.accept(writer);
    return object;
}

Json options_to_json(OptionGroup options, OptionGroup fresh) {
    Json object = options_to_json(options);
    DefaultRemover::apply(object, fresh);
    return object;
}

std::string write_options(OptionGroup options) { return json_document(options_to_json(options)); }

std::string write_options(OptionGroup options, OptionGroup fresh) {
    return json_document(options_to_json(options, fresh));
}

}  // namespace undercroft::io
