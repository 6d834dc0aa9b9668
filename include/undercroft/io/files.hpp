#pragma once

// Recipes and maps on disk. An error's message starts with the name of the file.

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "undercroft/dungeon.hpp"
#include "undercroft/io/export_options.hpp"
#include "undercroft/io/recipes.hpp"
#include "undercroft/result.hpp"

namespace undercroft::io {

/// Reads a recipe or a saved map as `read_recipe` does, with drawings from the files beside it.
Result<RecipeFile> load_recipe(const std::filesystem::path& file,
                               std::span<const Setting> settings = {});

/// Reads a map as `read_map` does.
Result<Dungeon> load_map(const std::filesystem::path& file);

/// Saves a map and its side files, which are named after it in place of `options.name`. An empty
/// `format` means that of the extension. If a write fails, the old files stay as they were.
Result<void> save_map(const Dungeon& dungeon, const std::filesystem::path& file,
                      std::string_view format = {}, ExportOptions options = {});

/// Replaces the file with the whole contents, or leaves it as it was.
Result<void> save_file(const std::filesystem::path& file, std::string_view contents);

/// What a file should hold, which decides how long it may be.
enum class FileKind : std::uint8_t {
    recipe,  ///< Or a saved map in its place.
    drawing,
    map,
};

/// The contents of a text file. One past its limit is refused without reading it all.
Result<std::string> read_file(const std::filesystem::path& file, FileKind kind);

/// As `read_file`, for the rest of an open stream.
Result<std::string> read_stream(std::FILE* stream, FileKind kind);

/// For `read_recipe`: finds each drawing's `file` relative to `folder`.
FileReader drawings_in(const std::filesystem::path& folder);

}  // namespace undercroft::io
