#pragma once

// Reading the objects of a map file, where an unknown key is a warning and not an error.

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/json.hpp"
#include "undercroft/geometry.hpp"
#include "undercroft/options.hpp"

namespace undercroft::io {

/// Where a value lies in a document. It is spelled out only for a message.
struct JsonPath {
    const JsonPath* parent = nullptr;
    std::string_view key{};
    std::optional<std::size_t> index{};  ///< In the list at `key`.

    /// `rooms.3.notes`, or without positions `rooms.notes`.
    [[nodiscard]] std::string text(bool with_positions = true) const;
};

/// Gathers warnings. The same problem in many entries of a list is one warning with a count.
class WarningList {
public:
    /// The message suggests the nearest of `known` to the path's last key, if one is near.
    void add(const JsonPath& path, std::string_view problem,
             std::span<const std::string_view> known = {});

    [[nodiscard]] std::vector<Warning> all() const;

private:
    struct Entry {
        std::string likeness;
        Warning first;
        std::size_t repeats = 0;
    };

    std::vector<Entry> entries_;
    std::size_t unlisted_ = 0;
};

std::optional<int> integer_in(const Json& value, Range<int> range);

/// Reads the keys of one object, and keeps the first fault. A null is like an absent key.
class Fields {
public:
    Fields(const Json& object, JsonPath path, WarningList& warnings);

    /// Warns of each key that nothing has asked for, and gives the first fault.
    Result<void> finish();
    [[nodiscard]] const Result<void>& status() const { return status_; }

    const Json* find(std::string_view key);
    /// Without a fallback, an absent key is a fault.
    int integer(std::string_view key, Range<int> range, std::optional<int> fallback = {});
    std::optional<int> optional_integer(std::string_view key, Range<int> range);
    /// It may have a fraction. An absent key is a fault.
    double number(std::string_view key, Range<int> range);
    std::optional<bool> flag(std::string_view key);
    std::optional<std::string> text(std::string_view key);
    std::optional<Direction> direction(std::string_view key);
    /// Of `[x, y]`, or of an object that has an `x` and a `y`.
    std::optional<Point> point(std::string_view key, Range<int> range);
    /// The entries, if the key is there.
    std::span<const Json> list(std::string_view key);

    /// What `read` makes of the fields of the object at `key`.
    template <class T>
    std::optional<T> object(std::string_view key, T (*read)(Fields&)) {
        const Json* given = find(key);
        if (given == nullptr) return {};
        return read_child(*given, {&path_, key}, read);
    }

    /// What `read` makes of each object in the list at `key`.
    template <class T>
    std::vector<T> objects(std::string_view key, T (*read)(Fields&)) {
        std::vector<T> values;
        for (const Json& entry : list(key)) {
            if (status_) values.push_back(read_child(entry, {&path_, key, values.size()}, read));
        }
        return values;
    }

    /// For a key that does not affect play and is newer than release 1.0, when games were free to
    /// use its name. If `read(key)` finds a fault, the key is skipped with a warning.
    template <class Read>
    auto unless_foreign(std::string_view key, Read read) -> decltype(read(key)) {
        if (!status_) return {};
        auto value = read(key);
        if (status_) return value;
        warn(key, "is skipped, since " + status_.error().message);
        status_ = {};
        return {};
    }

    void warn(std::string_view key, std::string_view problem);

private:
    template <class T>
    T read_child(const Json& child, JsonPath path, T (*read)(Fields&)) {
        Fields fields(child, path, warnings_);
        T value = read(fields);
        status_ = fields.finish();
        return value;
    }

    template <class T>
    std::optional<T> typed(std::string_view key, std::optional<T> (*convert)(const Json&),
                           std::string_view wanted);
    [[nodiscard]] std::string path_of(std::string_view key) const;

    const Json& object_;
    JsonPath path_;
    WarningList& warnings_;
    Result<void> status_;
    /// Not a vector, since a map may have millions of objects.
    std::array<std::string_view, 32> asked_;
    std::size_t asked_count_ = 0;
};

}  // namespace undercroft::io
