#include "io/json.hpp"

#include <cmath>
#include <limits>
#include <utility>
#include <vector>

#include "io/json_parser.hpp"
#include "io/json_text.hpp"
#include "io/messages.hpp"

namespace undercroft::io {
namespace {

std::string word_text(const Json& word) {
    return {word.get_binary().begin(), word.get_binary().end()};
}

/// A word as a JSON number or flag, allowing the spellings +5, 05 and .5; otherwise null.
Json typed_word(const Json& word) {
    std::string text = word_text(word);
    if (text.starts_with('+')) text.erase(0, 1);
    const std::size_t start = text.starts_with('-') ? 1 : 0;
    while (text.size() > start + 1 && text[start] == '0' && text[start + 1] >= '0' &&
           text[start + 1] <= '9') {
        text.erase(start, 1);
    }
    if (text[start] == '.') text.insert(start, 1, '0');
    Result<Json> parsed = parse_json(text);
    return parsed ? std::move(*parsed) : Json();
}

std::string shown(const Json& value) {
    if (value.is_object()) return "an object";
    if (value.is_array()) return "a list";
    if (!value.is_binary()) return abridged(json_line(value));
    return abridged(typed_word(value).is_number() ? word_text(value)
                                                  : json_string(word_text(value)));
}

}  // namespace

std::string json_line(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string json_document(const Json& value) {
    return value.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

const Json* member(const Json& object, std::string_view key) {
    if (!object.is_object()) return nullptr;
    for (const auto& [name, value] : object.get_ref<const Json::object_t&>()) {
        if (name == key) return &value;
    }
    return nullptr;
}

Json untyped_word(std::string_view text) {
    return Json::binary(std::vector<std::uint8_t>(text.begin(), text.end()));
}

std::optional<std::int64_t> as_integer(const Json& value) {
    if (value.is_number_unsigned()) {
        const auto number = value.get<std::uint64_t>();
        if (number > std::uint64_t{std::numeric_limits<std::int64_t>::max()}) return {};
        return static_cast<std::int64_t>(number);
    }
    if (value.is_number_integer()) return value.get<std::int64_t>();
    if (value.is_binary()) return as_integer(typed_word(value));
    if (!value.is_number_float()) return {};
    const auto number = value.get<double>();
    if (std::abs(number) >= static_cast<double>(exact_limit) || number != std::floor(number))
        return {};
    return static_cast<std::int64_t>(number);
}

std::optional<double> as_number(const Json& value) {
    if (value.is_binary()) return as_number(typed_word(value));
    if (!value.is_number()) return {};
    return value.get<double>();
}

std::optional<bool> as_flag(const Json& value) {
    if (value.is_binary()) return as_flag(typed_word(value));
    if (!value.is_boolean()) return {};
    return value.get<bool>();
}

std::optional<std::string> as_text(const Json& value) {
    if (value.is_binary()) return word_text(value);
    if (!value.is_string()) return {};
    return value.get_ref<const std::string&>();
}

Error wrong_value(std::string_view path, std::string_view expected, const Json& value) {
    return bad_input(path, "must be " + std::string(expected) + ", not " + shown(value));
}

}  // namespace undercroft::io
