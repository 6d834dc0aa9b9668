#pragma once

#include <cstdint>
#include <functional>
#include <nlohmann/json.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "undercroft/result.hpp"
#include "undercroft/seed.hpp"

namespace undercroft::io {

/// The library's only JSON type: each further one would add to the WebAssembly build.
using Json = nlohmann::ordered_json;

/// Lists directly inside the document that are too long to keep. Each entry goes to `take` as soon
/// as it is parsed, and the list is left empty.
struct LongLists {
    std::span<const std::string_view> keys{};
    std::function<Result<void>(std::string_view key, std::size_t index, const Json& entry)> take{};
    /// Is first offered each entry that is a row of plain integers. One that it declines goes to
    /// `take`.
    std::function<bool(std::string_view key, std::span<const std::int32_t> row)> take_row{};
    /// Sees the document so far, before the first entry of each.
    Result<void> (*check_start)(const Json& document) = nullptr;
    /// The key that a document stands for if it is itself a list.
    std::string_view key_of_bare_list{};
};

/// Allows a byte-order mark and comments. Refuses duplicate keys, and documents past the limits.
Result<Json> parse_json(std::string_view contents, const LongLists& long_lists = {});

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

Result<Seed> seed_from_json(std::string_view path, const Json& value);
Json seed_to_json(Seed seed);

}  // namespace undercroft::io
