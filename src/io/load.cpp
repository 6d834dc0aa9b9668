#include <algorithm>
#include <utility>

#include "io/formats/tiled/own_tiles.hpp"
#include "io/json_text.hpp"
#include "io/map_watch.hpp"
#include "io/messages.hpp"
#include "io/open_file.hpp"
#include "io/text_file.hpp"
#include "undercroft/io/files.hpp"
#include "undercroft/io/maps.hpp"

namespace undercroft::io {
namespace {

constexpr std::size_t max_binary_bytes = std::size_t{256} << 20;

Result<void> check_file_size(FileKind kind, std::uintmax_t size) {
    if (kind == FileKind::drawing && size > max_recipe_bytes) {
        return too_large("a drawing", max_recipe_bytes);
    }
    if (kind == FileKind::map && size > max_map_bytes) return too_large("a map", max_map_bytes);
    if (kind == FileKind::binary && size > max_binary_bytes) {
        return too_large("a font or a picture", max_binary_bytes);
    }
    return {};
}

/// `known_size` is 0 for a pipe, whose length shows only as it is read.
Result<std::string> read_within_limit(std::FILE* stream, FileKind kind, std::uintmax_t known_size) {
    constexpr std::size_t piece = std::size_t{1} << 16;
    std::string contents;
    MapWatch watch;
    while (std::feof(stream) == 0) {
        const std::size_t start = contents.size();
        contents.resize(start + piece);
        contents.resize(start + std::fread(contents.data() + start, 1, piece, stream));
        if (std::ferror(stream) != 0) return bad_input("", last_system_error().message());

        if (kind == FileKind::recipe && contents.size() > max_recipe_bytes) {
            if (!starts_like_saved_map(contents)) return too_large("a recipe", max_recipe_bytes);
            kind = FileKind::map;
        }
        const std::uintmax_t size = std::max<std::uintmax_t>(known_size, contents.size());
        if (auto ok = check_file_size(kind, size); !ok) return ok.error();
        if (kind != FileKind::binary && contents.find('\0', start) != std::string::npos) {
            return text_of_file(contents).error();
        }
        if (kind != FileKind::map) continue;
        if (size == known_size) {
            contents.reserve(static_cast<std::size_t>(size) + piece);
        } else if (std::feof(stream) == 0) {
            if (auto ok = watch.look_at(contents); !ok) return ok.error();
        }
    }
    return contents;
}

}  // namespace

Result<std::string> read_stream(std::FILE* stream, FileKind kind) {
    return read_within_limit(stream, kind, 0);
}

Result<std::string> read_file(const std::filesystem::path& file, FileKind kind) {
    const OpenFile stream = open_to_read(file);
    if (!stream) return error_in_file(file, bad_input("", last_system_error().message()));
    std::error_code not_regular;
    const std::uintmax_t size = std::filesystem::file_size(file, not_regular);
    Result<std::string> contents = read_within_limit(stream.get(), kind, not_regular ? 0 : size);
    if (!contents) return error_in_file(file, contents.error());
    return contents;
}

FileReader drawings_in(const std::filesystem::path& folder) {
    return [folder](std::string_view name) {
        // An editor's file may be a whole level, and is longer for what it holds.
        for (const std::string_view extension : {".tmx", ".tmj", ".json", ".ldtk"}) {
            if (name.ends_with(extension)) return tilesets_in(folder)(name);
        }
        return read_file(folder / path_from_utf8(name), FileKind::drawing);
    };
}

Result<void> load_font(ExportOptions& options) {
    if (options.font.empty() || !options.font_data.empty()) return {};
    Result<std::string> bytes = read_file(path_from_utf8(options.font), FileKind::binary);
    if (!bytes) return error_within("font", bytes.error());
    // No bytes would stand for the built-in font.
    if (bytes->empty()) return bad_input("font", options.font + " is empty");
    options.font_data = std::move(*bytes);
    return {};
}

Result<void> load_tileset(ExportOptions& options, const std::filesystem::path& folder) {
    if (options.wangset.empty() || !options.tileset_text.empty() ||
        !writing::is_tileset_file(options.tileset)) {
        return {};
    }
    const Result<std::string> contents = tilesets_in(folder)(options.tileset);
    const Result<std::string_view> text = contents ? text_of_file(*contents) : contents.error();
    if (!text) return error_within("tileset", text.error());
    if (text->empty()) return bad_input("tileset", options.tileset + " is empty");
    options.tileset_text = *text;
    return {};
}

Result<RecipeFile> load_recipe(const std::filesystem::path& file,
                               std::span<const Setting> settings) {
    const Result<std::string> contents = read_file(file, FileKind::recipe);
    if (!contents) return contents.error();
    Result<RecipeFile> recipe = read_recipe(*contents, drawings_in(file.parent_path()), settings,
                                            files_in(file.parent_path()));
    if (!recipe) return error_in_file(file, recipe.error());
    return recipe;
}

FileReader tilesets_in(const std::filesystem::path& folder) {
    return [folder](std::string_view name) -> Result<std::string> {
        const std::filesystem::path file = folder / path_from_utf8(name);
        std::error_code absent;
        if (std::filesystem::is_other(file, absent)) {
            return error_in_file(file, bad_input("", "is not an ordinary file"));
        }
        return read_file(file, FileKind::map);
    };
}

Result<MapFile> load_map_file(const std::filesystem::path& file, ReadOptions options) {
    const Result<std::string> contents = read_file(file, FileKind::map);
    if (!contents) return contents.error();
    if (!options.read_file) options.read_file = tilesets_in(file.parent_path());
    if (options.file_name.empty()) options.file_name = path_in_utf8(file.filename());
    Result<MapFile> map = read_map_file(*contents, options);
    if (!map) return error_in_file(file, map.error());
    return map;
}

Result<Dungeon> load_map(const std::filesystem::path& file, const ReadOptions& options) {
    Result<MapFile> map = load_map_file(file, options);
    if (!map) return map.error();
    return std::move(map->dungeon);
}

Result<Dungeon> load_map(const std::filesystem::path& file) { return load_map(file, {}); }

}  // namespace undercroft::io
