#pragma once

// JSON values, and what they are as an option or a field.

#include <cstdint>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "undercroft/result.hpp"

namespace undercroft::io {

/// The library's only JSON type: each further one would add to the WebAssembly build.
using Json = nlohmann::ordered_json;

/// Integers of lesser magnitude are exact as doubles, and so in JavaScript.
inline constexpr std::int64_t exact_limit = std::int64_t{1} << 53;

std::string json_line(const Json& value);
/// Indented, with a final newline.
std::string json_document(const Json& value);

/// Null if `object` is no object or lacks the key.
const Json* member(const Json& object, std::string_view key);

/// A setting's value, whose type is decided by the option that reads it.
Json untyped_word(std::string_view text);

// Each gives nothing for a value of another type. 3.0 is an integer, as in JSON Schema.
std::optional<std::int64_t> as_integer(const Json& value);
std::optional<double> as_number(const Json& value);
std::optional<bool> as_flag(const Json& value);
std::optional<std::string> as_text(const Json& value);

/// `path: must be EXPECTED, not VALUE`.
Error wrong_value(std::string_view path, std::string_view expected, const Json& value);

}  // namespace undercroft::io
