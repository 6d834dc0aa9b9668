// What the library offers, and maps as files.

#include <algorithm>

#include "handle.hpp"
#include "undercroft/io/floors.hpp"
#include "undercroft/io/maps.hpp"
#include "undercroft/io/option_json.hpp"
#include "undercroft/version.hpp"

using namespace undercroft;
using namespace undercroft::c;
using io::json_string;

namespace {

/// `["a","b"]`, of `a b`.
std::string words_json(std::string_view text) {
    std::vector<std::string_view> words;
    for (std::size_t start = 0; start < text.size(); start += words.back().size() + 1) {
        words.push_back(text.substr(start, text.find(' ', start) - start));
    }
    return json_list(words, json_string);
}

std::string preset_json(const io::Preset& preset) {
    return R"({"name":)" + json_string(preset.name) + R"(,"summary":)" +
           json_string(preset.summary) + R"(,"recipe":)" + std::string(preset.json) + "}";
}

std::string format_json(const io::Format& format) {
    return R"({"name":)" + json_string(format.name) + R"(,"extensions":)" +
           words_json(format.extensions) + R"(,"media_type":)" + json_string(format.media_type) +
           R"(,"summary":)" + json_string(format.summary) + R"(,"binary":)" +
           (format.binary ? "true" : "false") + R"(,"holds_floors":)" +
           (format.holds_floors ? "true}" : "false}");
}

template <class Cell, class Given>
std::vector<Cell> copy_grid(const Given* cells, std::size_t count) {
    std::vector<Cell> grid(cells != nullptr ? count : 0);
    std::transform(cells, cells + grid.size(), grid.begin(),
                   [](Given cell) { return static_cast<Cell>(cell); });
    return grid;
}

Result<io::FileReader> reader_of(const char* const* files) {
    std::vector<std::pair<std::string, std::string>> given;
    for (const char* const* file = files; file != nullptr && *file != nullptr; file += 2) {
        if (file[1] == nullptr) return null_argument("a file's text");
        given.emplace_back(file[0], file[1]);
    }
    return io::files_in_memory(std::move(given));
}

}  // namespace

const char* uc_version(void) { return version.data(); }

uc_text* uc_presets(void) {
    return create<uc_text>([] { return json_list(io::presets(), preset_json); });
}

uc_text* uc_formats(void) {
    return create<uc_text>([] { return json_list(io::formats(), format_json); });
}

uc_text* uc_recipe_schema(void) { return create<uc_text>(io::recipe_schema); }
uc_text* uc_map_schema(void) { return create<uc_text>(io::map_schema); }

uc_text* uc_export_schema(void) {
    return create<uc_text>([] {
        io::ExportOptions defaults;
        return io::options_schema(OptionGroup::of(defaults));
    });
}

uc_recipe* uc_read_recipe_with_files(const char* json, const char* const* files) {
    return create<uc_recipe>([&]() -> Result<io::RecipeFile> {
        if (json == nullptr) return null_argument("the recipe's JSON");
        const Result<io::FileReader> reader = reader_of(files);
        if (!reader) return reader.error();
        return io::read_recipe(json, *reader);
    });
}

uc_dungeon* uc_read_map(const char* contents, size_t size) {
    return uc_read_map_with_options(contents, size, nullptr, nullptr);
}

uc_dungeon* uc_read_map_with_options(const char* contents, size_t size, const char* options,
                                     const char* const* files) {
    return create<uc_dungeon>([&]() -> Result<io::MapFile> {
        if (contents == nullptr) return null_argument("the map's text");
        io::ReadOptions chosen;
        if (options != nullptr) {
            if (auto ok = io::read_options(options, OptionGroup::of(chosen)); !ok)
                return ok.error();
        }
        Result<io::FileReader> reader = reader_of(files);
        if (!reader) return reader.error();
        chosen.read_file = std::move(*reader);
        return io::read_map_file({contents, size}, chosen);
    });
}

uc_dungeon* uc_dungeon_from_parts(int32_t width, int32_t height, const uint8_t* tiles,
                                  const int32_t* room_grid, const int32_t* terrain_grid,
                                  const char* parts) {
    return create<uc_dungeon>([&]() -> Result<io::MapFile> {
        if (tiles == nullptr) return null_argument("the array of tiles");
        // A size that is out of range is refused below, and says nothing about the arrays.
        const bool sized = std::min(width, height) >= 1 && std::max(width, height) <= max_side;
        const std::size_t area = sized ? static_cast<std::size_t>(width) * height : 0;
        return io::read_map_parts(
            {width, height, copy_grid<Tile>(tiles, area), copy_grid<int32_t>(room_grid, area),
             copy_grid<int32_t>(terrain_grid, area)},
            parts != nullptr ? parts : "{}");
    });
}

uc_files* uc_export_map(const uc_dungeon* dungeon, const char* format, const char* options) {
    return uc_export_map_with_font(dungeon, format, options, nullptr, 0);
}

uc_files* uc_export_map_with_font(const uc_dungeon* dungeon, const char* format,
                                  const char* options, const void* font, size_t font_size) {
    return uc_export_floors(&dungeon, 1, format, options, font, font_size);
}

uc_files* uc_export_floors(const uc_dungeon* const* floors, int32_t count, const char* format,
                           const char* options, const void* font, size_t font_size) {
    using Files = Result<std::vector<io::ExportedFile>>;
    return derive_from_floors<uc_files>(floors, count, [&](std::span<const Dungeon> maps) -> Files {
        if (format == nullptr) return null_argument("the format's name");
        io::ExportOptions chosen;
        if (options != nullptr) {
            if (auto ok = io::read_options(options, OptionGroup::of(chosen)); !ok)
                return ok.error();
        }
        if (font != nullptr) chosen.font_data.assign(static_cast<const char*>(font), font_size);
        return io::export_floors(maps, format, chosen);
    });
}
