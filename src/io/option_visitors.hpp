#pragma once

#include <span>
#include <string_view>

#include "io/json.hpp"
#include "undercroft/io/option_json.hpp"

namespace undercroft::io {

/// The key that takes a drawing from a file, in place of its rows.
inline constexpr std::string_view drawing_file_key = "file";

/// Checks keys and types, but leaves ranges to `check_options`. The caller reads `other_keys`.
Result<void> options_from_json(const Json& object, OptionGroup options,
                               std::span<const std::string_view> other_keys = {},
                               const FileReader& read_file = {});

Result<void> apply_setting(Json& object, const Setting& setting);

/// The object's `seed`, if it has one.
Result<std::optional<Seed>> seed_of(const Json& object);

Json options_to_json(OptionGroup options);

/// A whole schema, of an object.
Json schema_document(OptionGroup defaults);

}  // namespace undercroft::io
