#include "undercroft/io/formats.hpp"

#include <algorithm>
#include <array>

#include "io/formats/output.hpp"
#include "io/formats/texts.hpp"
#include "io/formats/views.hpp"
#include "io/formats/writers.hpp"

namespace undercroft::io {
namespace writing {
namespace {

struct ListedFormat {
    Format format;
    Writer* write;
    Alphabet alphabet = Alphabet::any_bytes;
    EarlyCheck* check = nullptr;
};

constexpr std::array format_list{
    ListedFormat{{"ascii", "txt", "text/plain", "Text: # wall, . floor, + door, < and > stairs."},
                 write_ascii},
    ListedFormat{
        {"json", "json", "application/json", "The whole map and its recipe, to read back."},
        write_json},
    ListedFormat{{"jsonl", "jsonl", "application/jsonl", "The same JSON, on one line."},
                 write_jsonl},
    ListedFormat{{"checksum", "checksum", "text/plain", "The seed and the checksum, on a line."},
                 write_checksum},
    ListedFormat{{"csv", "csv", "text/csv", "One number a tile: 0 floor, 1 wall, 2 door."},
                 write_csv},
    ListedFormat{{"png", "png", "image/png", "A picture, plain or inked.", true},
                 write_png,
                 Alphabet::any_bytes,
                 check_png},
    ListedFormat{{"svg", "svg", "image/svg+xml", "A drawing, plain or inked, sharp at any size."},
                 write_svg,
                 Alphabet::xml},
    ListedFormat{{"tmx", "tmx", "application/xml", "A Tiled map, with its tileset beside it."},
                 write_tmx,
                 Alphabet::xml,
                 check_tiled},
    ListedFormat{{"tmj", "tmj", "application/json", "A Tiled map as JSON, which Phaser reads."},
                 write_tmj,
                 Alphabet::unicode,
                 check_tiled},
    ListedFormat{{"ldtk", "ldtk", "application/json", "An LDtk project: an IntGrid and entities."},
                 write_ldtk,
                 Alphabet::unicode},
    ListedFormat{{"uvtt", "uvtt dd2vtt", "application/json",
                  "Universal VTT: a picture, walls and doors for a virtual tabletop."},
                 write_uvtt,
                 Alphabet::any_bytes,
                 check_uvtt},
    ListedFormat{{"glb", "glb", "model/gltf-binary", "A 3D level, as binary glTF.", true},
                 write_glb,
                 Alphabet::unicode},
};

constexpr auto public_formats = [] {
    std::array<Format, format_list.size()> all{};
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = format_list[i].format;
    return all;
}();

/// By its name, or else by one of its extensions.
Result<const ListedFormat*> find_listed(std::string_view name) {
    std::string known;
    for (const ListedFormat& listed : format_list) {
        if (listed.format.name == name) return &listed;
        (known += known.empty() ? "" : ", ") += listed.format.name;
    }
    if (name.find('.') == std::string_view::npos) {
        const std::optional<Format> format = format_of_file("." + std::string(name));
        if (format) return find_listed(format->name);
    }
    return refusal("format", "\"" + std::string(name) + "\" is none of " + known);
}

}  // namespace
}  // namespace writing

std::span<const Format> formats() { return writing::public_formats; }

Result<Format> find_format(std::string_view name) {
    const auto listed = writing::find_listed(name);
    if (!listed) return listed.error();
    return (*listed)->format;
}

std::optional<Format> format_of_file(std::string_view file_name) {
    const std::size_t dot = file_name.rfind('.');
    if (dot == std::string_view::npos) return {};
    std::string extension(file_name.substr(dot + 1));
    for (char& c : extension) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    for (const Format& format : formats()) {
        for (std::string_view rest = format.extensions; !rest.empty();) {
            const std::string_view candidate = rest.substr(0, rest.find(' '));
            if (candidate == extension) return format;
            rest.remove_prefix(std::min(rest.size(), candidate.size() + 1));
        }
    }
    return {};
}

Result<void> check_export(int width, int height, std::string_view format,
                          const ExportOptions& options) {
    constexpr std::size_t longest_title = 1000;
    const auto listed = writing::find_listed(format);
    if (!listed) return listed.error();
    if (std::min(width, height) < 1 || std::max(width, height) > max_side) {
        return writing::refusal("size", "each side must be in 1.." + std::to_string(max_side));
    }
    ExportOptions checked = options;
    if (auto valid = check_options(OptionGroup::of(checked)); !valid) return valid;
    if (options.title.size() > longest_title) {
        return writing::refusal("title", "is past the limit of 1000 bytes");
    }
    if (!options.font.empty() && options.font_data.empty()) {
        return writing::refusal("font", "its file was not read; give the bytes in font_data");
    }
    return (*listed)->check != nullptr ? (*listed)->check(width, height, options) : Result<void>();
}

Result<void> write_map(const Dungeon& dungeon, std::string_view format,
                       const ExportOptions& options, Sink& sink) {
    if (auto ok = check_export(dungeon.width(), dungeon.height(), format, options); !ok) return ok;
    const writing::ListedFormat& listed = **writing::find_listed(format);
    const Dungeon seen = options.view == View::player ? writing::player_view(dungeon) : dungeon;
    if (auto fit = writing::check_texts(seen, options, listed.alphabet); !fit) return fit;
    return listed.write(seen, options, sink);
}

Result<std::vector<ExportedFile>> export_map(const Dungeon& dungeon, std::string_view format,
                                             const ExportOptions& options) {
    writing::MemorySink sink;
    if (auto written = write_map(dungeon, format, options, sink); !written) return written.error();
    const std::string_view extensions = find_format(format)->extensions;
    std::string name = options.name + ".";
    name += extensions.substr(0, extensions.find(' '));
    std::vector<ExportedFile> files = std::move(sink.side_files);
    files.insert(files.begin(), {std::move(name), std::move(sink.bytes)});
    return files;
}

}  // namespace undercroft::io
