#include "io/fields.hpp"

#include <algorithm>
#include <cassert>

#include "io/messages.hpp"

namespace undercroft::io {

std::string JsonPath::text(bool with_positions) const {
    const std::string path =
        child_path(parent != nullptr ? parent->text(with_positions) : "", abridged(key));
    return index && with_positions ? child_path(path, std::to_string(*index)) : path;
}

void WarningList::add(const JsonPath& path, std::string_view problem,
                      std::span<const std::string_view> known) {
    constexpr std::size_t most_listed = 100;
    std::string likeness = path.text(false).append(problem);
    for (Entry& entry : entries_) {
        if (entry.likeness != likeness) continue;
        ++entry.repeats;
        return;
    }
    if (entries_.size() == most_listed) {
        ++unlisted_;
        return;
    }
    std::string advised(problem);
    if (detail::nearest_name(path.key, known)) advised += "; " + suggestion(path.key, known);
    entries_.push_back({std::move(likeness), detail::warning(path.text(), advised)});
}

std::vector<Warning> WarningList::all() const {
    std::vector<Warning> found;
    for (const Entry& entry : entries_) {
        found.push_back(entry.first);
        if (entry.repeats == 0) continue;
        found.back().message += " (and " + std::to_string(entry.repeats) + " more like it)";
    }
    if (unlisted_ > 0) {
        found.push_back(detail::warning("", "and " + std::to_string(unlisted_) + " more"));
    }
    return found;
}

std::optional<int> integer_in(const Json& value, Range<int> range) {
    const std::optional<std::int64_t> number = as_integer(value);
    if (!number || *number < range.min || *number > range.max) return {};
    return static_cast<int>(*number);
}

Fields::Fields(const Json& object, JsonPath path, WarningList& warnings)
    : object_(object), path_(path), warnings_(warnings) {
    if (!object.is_object()) status_ = wrong_value(path.text(), "an object", object);
}

Result<void> Fields::finish() {
    if (!status_) return status_;
    const std::span<const std::string_view> known(asked_.data(), asked_count_);
    for (const auto& entry : object_.get_ref<const Json::object_t&>()) {
        if (std::find(known.begin(), known.end(), entry.first) != known.end()) continue;
        warnings_.add({&path_, entry.first}, "unknown key, skipped", known);
    }
    return {};
}

const Json* Fields::find(std::string_view key) {
    assert(asked_count_ < asked_.size());
    asked_[asked_count_++] = key;
    const Json* given = status_ ? member(object_, key) : nullptr;
    return given != nullptr && given->is_null() ? nullptr : given;
}

int Fields::integer(std::string_view key, Range<int> range, std::optional<int> fallback) {
    const std::optional<int> number = optional_integer(key, range);
    if (!number && !fallback && status_) status_ = bad_input(path_of(key), "is missing");
    return number.value_or(fallback.value_or(0));
}

std::optional<int> Fields::optional_integer(std::string_view key, Range<int> range) {
    const Json* given = find(key);
    if (given == nullptr) return {};
    const std::optional<int> number = integer_in(*given, range);
    if (!number) status_ = wrong_value(path_of(key), integer_wanted(range), *given);
    return number;
}

template <class T>
std::optional<T> Fields::typed(std::string_view key, std::optional<T> (*convert)(const Json&),
                               std::string_view wanted) {
    const Json* given = find(key);
    if (given == nullptr) return {};
    std::optional<T> value = convert(*given);
    if (!value) status_ = wrong_value(path_of(key), wanted, *given);
    return value;
}

double Fields::number(std::string_view key, Range<int> range) {
    const std::optional<double> value = typed(key, as_number, "a number");
    if (value && *value >= range.min && *value <= range.max) return *value;
    if (status_) status_ = bad_input(path_of(key), value ? "is too far from 0" : "is missing");
    return 0;
}

std::optional<bool> Fields::flag(std::string_view key) {
    return typed(key, as_flag, "true or false");
}

std::optional<std::string> Fields::text(std::string_view key) {
    return typed(key, as_text, "text in quotes");
}

std::optional<Direction> Fields::direction(std::string_view key) {
    const Json* given = find(key);
    if (given == nullptr) return {};
    if (const auto index = find_name(as_text(*given).value_or(""), direction_names)) {
        return static_cast<Direction>(*index);
    }
    status_ = wrong_value(path_of(key), "one of " + comma_list(direction_names), *given);
    return {};
}

std::optional<Point> Fields::point(std::string_view key, Range<int> range) {
    const Json* given = find(key);
    if (given == nullptr) return {};
    const bool is_pair = given->is_array() && given->size() == 2;
    const Json* first = is_pair ? &given->front() : member(*given, "x");
    const Json* second = is_pair ? &given->back() : member(*given, "y");
    if (first != nullptr && second != nullptr) {
        const std::optional<int> x = integer_in(*first, range);
        const std::optional<int> y = integer_in(*second, range);
        if (x && y) return Point{*x, *y};
    }
    status_ = bad_input(path_of(key), "must be [x, y], each " + integer_wanted(range));
    return {};
}

std::span<const Json> Fields::list(std::string_view key) {
    const Json* given = find(key);
    if (given == nullptr) return {};
    if (given->is_array()) return given->get_ref<const Json::array_t&>();
    status_ = wrong_value(path_of(key), "a list", *given);
    return {};
}

void Fields::warn(std::string_view key, std::string_view problem) {
    warnings_.add({&path_, key}, problem);
}

std::string Fields::path_of(std::string_view key) const { return child_path(path_.text(), key); }

}  // namespace undercroft::io
