#include "undercroft/options.hpp"

#include <cstdio>
#include <cstdlib>

#include "text/errors.hpp"
#include "text/utf8.hpp"

namespace undercroft {
namespace {

/// Short if that loses nothing. Not `to_chars`: its tables would be a third of the wasm build.
std::string number_text(double value) {
    std::array<char, 32> text{};
    for (const int digits : {15, 17}) {
        std::snprintf(text.data(), text.size(), "%.*g", digits, value);
        if (std::strtod(text.data(), nullptr) == value) break;
    }
    return text.data();
}

/// Keeps the first fault. Paths are built only then, so a valid recipe allocates nothing.
class RangeChecker final : public OptionVisitor {
public:
    std::string path;
    std::string problem;

    void integer(Option option, int& value, Range<int> range) override {
        const Result<void> fits = detail::check_range("", value, range.min, range.max);
        if (!fits) fail(option.name, fits.error().message);
    }

    void optional_integer(Option option, std::optional<int>& value, Range<int> range) override {
        if (value) integer(option, *value, range);
    }

    void integers(Option option, std::vector<int>& values, Range<int> range) override {
        for (int& value : values) integer(option, value, range);
    }

    void number(Option option, double& value, Range<double> range) override {
        if (value >= range.min && value <= range.max) return;
        fail(option.name, number_text(value) + " is outside " + number_text(range.min) + ".." +
                              number_text(range.max));
    }

    void flag(Option /*option*/, bool& /*value*/) override {}

    void text(Option option, std::string& value) override {
        if (!detail::is_utf8(value)) fail(option.name, "is not UTF-8 text");
    }

    void texts(Option option, std::vector<std::string>& values) override {
        for (std::string& value : values) text(option, value);
    }

    void drawing(Option option, std::vector<std::string>& rows) override { texts(option, rows); }

    void choice(Option option, int& index, std::span<const std::string_view> names) override {
        if (static_cast<std::size_t>(index) < names.size()) return;
        std::string known;
        for (const std::string_view name : names) (known += known.empty() ? "" : ", ") += name;
        fail(option.name, std::to_string(index) + " is none of " + known);
    }

    void version(int& value, int latest) override { integer({"version", ""}, value, {1, latest}); }

    void kind(int& /*index*/, std::span<const Option> /*kinds*/) override {}

    void group(Option option, OptionGroup fields) override {
        if (fails_within(fields)) path = std::string(option.name) + "." + path;
    }

    void list(Option option, OptionList& entries, std::size_t max_size) override {
        if (entries.size() > max_size) {
            fail(option.name, "has " + std::to_string(entries.size()) + " entries; the limit is " +
                                  std::to_string(max_size));
        }
        for (std::size_t i = 0; i < entries.size() && problem.empty(); ++i) {
            std::string* key = entries.key(i);
            if (key != nullptr) text(option, *key);
            if (!fails_within(entries.at(i))) continue;
            path = std::string(option.name) + "." + (key != nullptr ? *key : std::to_string(i)) +
                   "." + path;
        }
    }

    void table(Option option, OptionList& entries, std::size_t max_size) override {
        list(option, entries, max_size);
    }

private:
    void fail(std::string_view name, std::string description) {
        if (!problem.empty()) return;
        path = name;
        problem = std::move(description);
    }

    bool fails_within(OptionGroup fields) {
        if (!problem.empty()) return false;
        fields.accept(*this);
        return !problem.empty();
    }
};

}  // namespace

Result<void> check_options(OptionGroup options) {
    RangeChecker checker;
    options.accept(checker);
    if (checker.problem.empty()) return {};
    return detail::bad_input(checker.path, checker.problem);
}

}  // namespace undercroft
