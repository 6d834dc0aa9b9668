#pragma once

#include <span>
#include <string_view>

#include "io/json.hpp"
#include "undercroft/io/option_json.hpp"

namespace undercroft::io {

/// The key that takes a drawing from a file, in place of its rows.
inline constexpr std::string_view drawing_file_key = "file";
/// The key that makes one prefab of each of many files.
inline constexpr std::string_view drawing_files_key = "files";

/// Checks keys and types, but leaves ranges to `check_options`. The caller reads `other_keys`.
Result<void> options_from_json(const Json& object, OptionGroup options,
                               std::span<const std::string_view> other_keys = {},
                               const FileReader& read_file = {});

/// Whether a layout of that kind reads the key.
bool layout_has_option(const Json& kind, std::string_view key);

Result<void> apply_setting(Json& object, const Setting& setting);

Json texts_to_json(std::span<const std::string> values);
/// As a list or an object, whichever `type` is.
Json entries_to_json(OptionList& entries, Json::value_t type);
Json options_to_json(OptionGroup options);
/// Without the newer options that are at their defaults. `fresh` is as in `write_options`.
Json options_to_json(OptionGroup options, OptionGroup fresh);

/// As an `anyOf`, since strict validators refuse a list of types.
void allow_types(Json& schema, std::initializer_list<const char*> types);

/// Adds to what a schema tells programs that build controls from it. Strict validators refuse
/// keywords that they do not know, so the hints are a JSON object in the schema's `$comment`.
void add_hint(Json& schema, std::string_view name, Json value);

/// A whole schema, of an object.
Json schema_document(OptionGroup defaults);

}  // namespace undercroft::io
