#pragma once

#include <string_view>

#include <string>
#include <string_view>

#include "io/json.hpp"
#include "undercroft/io/option_json.hpp"

namespace undercroft::io {

/// Replaces each of the layout's prefabs that has `files` by one for each of those files, which has
/// its `file` and is named after it.
Result<void> expand_drawing_files(Json& recipe, const FileLister& list_files);

/// A file's name without its folders and its extension.
std::string stem_of(std::string_view file);

}  // namespace undercroft::io
