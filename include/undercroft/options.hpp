#pragma once

// Each options struct has one `describe(visitor, options)` that names its fields. Validation, JSON,
// the schema, command-line flags and the reference are all visitors. A game needs none of this.

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "undercroft/geometry.hpp"
#include "undercroft/result.hpp"

namespace undercroft {

namespace detail {
// The header of each layout and pass declares an `algorithm_of` that gives one of these.
class LayoutAlgorithm;
class PassAlgorithm;
}  // namespace detail

struct Option {
    std::string_view name;
    std::string_view help;
    /// The release that added it, if later than 1.0. A saved recipe leaves such an option out while
    /// it is at its default, so that older releases can read the file.
    std::string_view since{};
};

/// Both ends are allowed.
template <class T>
struct Range {
    T min;
    T max;
};

class OptionVisitor;
class SharedMap;

/// A reference to any options struct.
class OptionGroup {
public:
    template <class T>
    static OptionGroup of(T& options) {
        return {&options, [](OptionVisitor& visitor, void* self) {
                    describe(visitor, *static_cast<T*>(self));
                }};
    }

    void accept(OptionVisitor& visitor) const { describe_(visitor, options_); }

private:
    using Describe = void (*)(OptionVisitor&, void*);
    OptionGroup(void* options, Describe describe) : options_(options), describe_(describe) {}

    void* options_;
    Describe describe_;
};

/// A reference to a vector of options structs.
class OptionList {
public:
    virtual ~OptionList() = default;
    [[nodiscard]] virtual std::size_t size() const = 0;
    virtual void resize(std::size_t size) = 0;
    virtual OptionGroup at(std::size_t index) = 0;
    /// The entry's key, if the list is written as an object; otherwise null.
    virtual std::string* key(std::size_t index) = 0;
};

/// Receives each field by reference, and may read or change it.
class OptionVisitor {
public:
    virtual ~OptionVisitor() = default;

    virtual void integer(Option option, int& value, Range<int> range) = 0;
    virtual void optional_integer(Option option, std::optional<int>& value, Range<int> range) = 0;
    virtual void number(Option option, double& value, Range<double> range) = 0;
    virtual void flag(Option option, bool& value) = 0;
    virtual void text(Option option, std::string& value) = 0;
    virtual void texts(Option option, std::vector<std::string>& values) = 0;
    /// Lines of a picture, which a recipe file may also take from a `file` beside it.
    virtual void drawing(Option option, std::vector<std::string>& rows) = 0;
    virtual void choice(Option option, int& index, std::span<const std::string_view> names) = 0;
    /// An algorithm's `version`, from 1 to `latest`.
    virtual void version(int& value, int latest) = 0;
    /// The first field of a layout or a pass. The fields of the kind left in `index` follow.
    virtual void kind(int& index, std::span<const Option> kinds) = 0;
    virtual void group(Option option, OptionGroup fields) = 0;
    virtual void list(Option option, OptionList& entries, std::size_t max_size) = 0;
    /// A list that is written as an object, each entry under its key.
    virtual void table(Option option, OptionList& entries, std::size_t max_size) = 0;
    /// A list that a recipe file may also take from a CSV `file` beside it, a column for each
    /// field.
    virtual void spreadsheet(Option option, OptionList& entries, std::size_t max_size) {
        list(option, entries, max_size);
    }
    virtual void integers(Option /*option*/, std::vector<int>& /*values*/, Range<int> /*range*/) {}
    virtual void optional_point(Option /*option*/, std::optional<Point>& /*value*/) {}
    /// A whole map, which a recipe file may also take from a `file` beside it.
    virtual void map(Option /*option*/, SharedMap& /*value*/) {}

    /// `names` are in the order of the enumerators.
    template <class Enum, std::size_t count>
    void choice_of(Option option, Enum& value, const std::array<std::string_view, count>& names) {
        int index = static_cast<int>(value);
        choice(option, index, names);
        value = static_cast<Enum>(index);
    }

    template <class T>
    void list_of(Option option, std::vector<T>& values, std::size_t max_size) {
        Entries<T> entries(values, nullptr);
        list(option, entries, max_size);
    }

    template <class T>
    void spreadsheet_of(Option option, std::vector<T>& values, std::size_t max_size) {
        Entries<T> entries(values, nullptr);
        spreadsheet(option, entries, max_size);
    }

    template <class T>
    void table_of(Option option, std::vector<T>& values, std::string T::*key,
                  std::size_t max_size) {
        Entries<T, std::string T::*> entries(values, key);
        table(option, entries, max_size);
    }

private:
    template <class T, class Key = std::nullptr_t>
    class Entries final : public OptionList {
    public:
        Entries(std::vector<T>& values, Key key) : values_(values), key_(key) {}
        [[nodiscard]] std::size_t size() const override { return values_.size(); }
        void resize(std::size_t size) override { values_.resize(size); }
        OptionGroup at(std::size_t index) override { return OptionGroup::of(values_[index]); }
        std::string* key([[maybe_unused]] std::size_t index) override {
            if constexpr (std::is_null_pointer_v<Key>) {
                return nullptr;
            } else {
                return &(values_[index].*key_);
            }
        }

    private:
        std::vector<T>& values_;
        Key key_;
    };
};

/// The first field that is outside its declared range, if there is one.
Result<void> check_options(OptionGroup options);

/// A layout or a pass: its `kind`, its `version`, then the options of that kind.
template <class... Kinds>
void describe(OptionVisitor& visitor, std::variant<Kinds...>& chosen) {
    static constexpr std::array<Option, sizeof...(Kinds)> kinds{Kinds::kind...};
    int index = static_cast<int>(chosen.index());
    visitor.kind(index, kinds);
    if (index != static_cast<int>(chosen.index())) {
        int position = 0;
        ((position++ == index ? void(chosen.template emplace<Kinds>()) : void()), ...);
    }
    std::visit(
        [&visitor](auto& options) {
            visitor.version(options.version, options.latest_version);
            describe(visitor, options);
        },
        chosen);
}

/// The name of a layout's or a pass's kind, as recipes spell it.
template <class... Kinds>
constexpr std::string_view kind_name(const std::variant<Kinds...>& chosen) {
    return std::array{Kinds::kind.name...}[chosen.index()];
}

}  // namespace undercroft
