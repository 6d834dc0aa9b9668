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
#include "undercroft/io/formats.hpp"
#include "undercroft/io/maps.hpp"
#include "undercroft/io/recipes.hpp"
#include "undercroft/result.hpp"

namespace undercroft::io {

/// Reads a recipe or a saved map as `read_recipe` does, with drawings from the files beside it.
Result<RecipeFile> load_recipe(const std::filesystem::path& file,
                               std::span<const Setting> settings = {});

/// Reads a map as `read_map` does, with its tilesets and templates from the files beside it.
Result<Dungeon> load_map(const std::filesystem::path& file);
Result<Dungeon> load_map(const std::filesystem::path& file, const ReadOptions& options);
/// As `load_map`, with the saved checksum and the warnings.
Result<MapFile> load_map_file(const std::filesystem::path& file, ReadOptions options = {});

struct SaveOptions {
    /// Replace a side file that is not as we wrote it, such as a tileset that was painted over.
    /// Otherwise nothing is saved, and the error's path is `force`.
    bool force = false;
    /// Wait for the disk even where no file is replaced. Thousands of files go faster without.
    bool sync_new_files = true;
};

/// Saves a map and its side files, with `export_name(file)` in place of `options.name` and the
/// font of `load_font`. An empty `format` means that of the extension. If a write fails, the old
/// files stay as they were. A device, or a name such as `/dev/stdout`, gets no side files.
Result<void> save_map(const Dungeon& dungeon, const std::filesystem::path& file,
                      std::string_view format = {}, ExportOptions options = {},
                      const SaveOptions& saving = {});

/// Replaces the file with the whole contents, or leaves it as it was.
Result<void> save_file(const std::filesystem::path& file, std::string_view contents);

/// As `save_map`, for a map that was exported to memory under `export_name(file)`.
Result<void> save_files(const std::filesystem::path& file, std::string_view contents,
                        std::span<const ExportedFile> side_files, const SaveOptions& saving = {});

/// What a file's side files are named after: its name, or that of the file that it links to,
/// without the extension.
std::string export_name(const std::filesystem::path& file);

/// The error that saving here would meet first, to ask before long work. It changes no file.
Result<void> check_writable(const std::filesystem::path& file);

/// Reads the file that `font` names into `font_data`, unless that is filled already.
Result<void> load_font(ExportOptions& options);
/// Reads `tileset` into `tileset_text`, if `wangset` needs it. `folder` is that of the map.
Result<void> load_tileset(ExportOptions& options, const std::filesystem::path& folder);

/// What a file should hold, which decides how long it may be.
enum class FileKind : std::uint8_t {
    recipe,  ///< Or a saved map in its place.
    drawing,
    map,
    binary,  ///< A font or a picture. The others are text.
};

/// The contents of a file. One past its limit is refused without reading it all.
Result<std::string> read_file(const std::filesystem::path& file, FileKind kind);

/// As `read_file`, for the rest of an open stream.
Result<std::string> read_stream(std::FILE* stream, FileKind kind);

/// For `ReadOptions`: finds the files that a map names relative to `folder`. A device or a pipe is
/// refused.
FileReader tilesets_in(const std::filesystem::path& folder);
/// For `read_recipe`: finds each drawing's `file` relative to `folder`.
FileReader drawings_in(const std::filesystem::path& folder);
/// For `read_recipe`: lists a prefab's `files` relative to `folder`. That is a pattern with `*` and
/// `?` in the file's name, or a folder, which means its `*.txt`.
FileLister files_in(const std::filesystem::path& folder);

}  // namespace undercroft::io
