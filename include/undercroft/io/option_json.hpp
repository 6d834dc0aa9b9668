#pragma once

// JSON for any options struct that has a `describe`, such as `ExportOptions` or one layout.

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "undercroft/options.hpp"
#include "undercroft/result.hpp"
#include "undercroft/seed.hpp"

namespace undercroft::io {

/// Gives the contents of a drawing's `file`, by its name in the JSON.
using FileReader = std::function<Result<std::string>(std::string_view name)>;
/// Gives the names of the files that a prefab's `files` stands for, in any order, with `/` after
/// each folder.
using FileLister = std::function<Result<std::vector<std::string>>(std::string_view pattern)>;

/// One value as a person types it on a command line.
struct Setting {
    /// Keys and list positions, such as `passes.0.count`. The position `+` is a new last entry.
    std::string path;
    /// Read as the option's type, so text needs no quotes. Lists and objects are JSON, and `null`
    /// restores the default.
    std::string value;
    /// The value is one number, flag or text, even if it looks like JSON or is `null`.
    bool literal = false;
};

/// Sets the options that a JSON object names, then those of `settings`, and checks their ranges.
/// An unknown key is an error. After an error, the options may be partly set.
Result<void> read_options(std::string_view json, OptionGroup options,
                          std::span<const Setting> settings = {});

/// As `read_options`, for an object that may also have a `seed`, which is returned.
Result<std::optional<Seed>> read_seeded_options(std::string_view json, OptionGroup options,
                                                std::span<const Setting> settings = {});

/// Every option, as a JSON object.
std::string write_options(OptionGroup options);

/// As above, but an option that has a `since` is left out while it is at its default. `fresh` is a
/// newly made struct of the same type, which is overwritten.
std::string write_options(OptionGroup options, OptionGroup fresh);

/// Text as a JSON string, quoted and escaped. Bytes that are not UTF-8 become U+FFFD.
std::string json_string(std::string_view text);

/// The JSON Schema of a newly made options struct, whose values become the defaults.
std::string options_schema(OptionGroup defaults);

}  // namespace undercroft::io
