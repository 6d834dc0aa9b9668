#include "option_list.hpp"

#include <array>
#include <cstdio>

#include "text/words.hpp"
#include "undercroft/io/read_options.hpp"

namespace undercroft::cli {
namespace {

class OptionLister final : public OptionVisitor {
public:
    using Type = ListedOption::Type;

    explicit OptionLister(int chosen_kind) : chosen_kind_(chosen_kind) {}

    ListedKind listed;
    std::size_t kind_count = 0;

    void integer(Option option, int& value, Range<int> range) override {
        add(option, Type::integer, span_of(range), std::to_string(value));
    }
    void optional_integer(Option option, std::optional<int>& value, Range<int> range) override {
        add(option, Type::integer, span_of(range), value ? std::to_string(*value) : "");
    }
    void integers(Option option, std::vector<int>& /*values*/, Range<int> /*range*/) override {
        add(option, Type::compound, "list of integers", "");
    }
    void optional_point(Option option, std::optional<Point>& /*value*/) override {
        add(option, Type::compound, "two integers", "");
    }
    void number(Option option, double& value, Range<double> range) override {
        add(option, Type::number, decimal(range.min) + ".." + decimal(range.max), decimal(value));
    }
    void flag(Option option, bool& value) override {
        add(option, Type::flag, "true, false", value ? "true" : "false");
    }
    void text(Option option, std::string& value) override {
        add(option, Type::text, "text", value);
    }
    void texts(Option option, std::vector<std::string>& /*values*/) override {
        add(option, Type::compound, "list of texts", "");
    }
    void drawing(Option option, std::vector<std::string>& rows) override {
        texts(option, rows);
        add({"file", "A text file to take the drawing from, relative to the recipe."},
            Type::compound, "text", "");
        add({"files",
             "A folder or a pattern, relative to the recipe. Each file becomes such an entry, "
             "named after it."},
            Type::compound, "text", "");
    }
    void map(Option option, SharedMap& /*value*/) override {
        add(option, Type::compound, "text or JSON", "");
        add({"file",
             "A map file to start from, in any format that can be read, relative to the recipe."},
            Type::text, "text", "");
        io::ReadOptions reading;
        add_children("", OptionGroup::of(reading));
    }
    void choice(Option option, int& index, std::span<const std::string_view> names) override {
        add(option, Type::choice, detail::comma_list(names),
            std::string(names[static_cast<std::size_t>(index)]));
    }
    void version(int& /*value*/, int /*latest*/) override {}

    void kind(int& index, std::span<const Option> kinds) override {
        kind_count = kinds.size();
        index = chosen_kind_;
        listed.kind = kinds[static_cast<std::size_t>(index)];
    }

    void group(Option option, OptionGroup fields) override {
        add(option, Type::compound, "object", "");
        add_children(std::string(option.name) + ".", fields);
    }
    void list(Option option, OptionList& entries, std::size_t max_size) override {
        add(option, Type::compound, "list of up to " + std::to_string(max_size), "");
        add_children(std::string(option.name) + ".N.", new_entry(entries));
    }
    void spreadsheet(Option option, OptionList& entries, std::size_t max_size) override {
        list(option, entries, max_size);
        add({"file", "A CSV file of more entries, relative to the recipe."}, Type::compound, "text",
            "");
    }
    void table(Option option, OptionList& entries, std::size_t max_size) override {
        add(option, Type::compound, "object of up to " + std::to_string(max_size), "");
        add_children(std::string(option.name) + ".KEY.", new_entry(entries));
    }

private:
    /// The entries that a list starts with have values of their own, which are not the defaults.
    static OptionGroup new_entry(OptionList& entries) {
        entries.resize(entries.size() + 1);
        return entries.at(entries.size() - 1);
    }

    static std::string span_of(Range<int> range) {
        return std::to_string(range.min) + ".." + std::to_string(range.max);
    }

    static std::string decimal(double value) {
        std::array<char, 32> text{};
        std::snprintf(text.data(), text.size(), "%g", value);
        return text.data();
    }

    void add(Option option, Type type, std::string values, std::string fallback) {
        listed.options.push_back({std::string(option.name), type, std::move(values),
                                  std::move(fallback), std::string(option.help)});
    }

    /// Children that have kinds are a subject of their own.
    void add_children(const std::string& prefix, OptionGroup fields) {
        std::vector<ListedKind> kinds = list_options(fields);
        if (!kinds.front().kind.name.empty()) return;
        for (ListedOption& child : kinds.front().options) {
            child.name.insert(0, prefix);
            child.nested = true;
            listed.options.push_back(std::move(child));
        }
    }

    int chosen_kind_;
};

}  // namespace

std::vector<ListedKind> list_options(OptionGroup defaults) {
    std::vector<ListedKind> kinds;
    for (std::size_t count = 1; kinds.size() < count;) {
        OptionLister lister(static_cast<int>(kinds.size()));
        defaults.accept(lister);
        count = lister.kind_count;
        kinds.push_back(std::move(lister.listed));
    }
    return kinds;
}

}  // namespace undercroft::cli
