#include "undercroft/io/formats.hpp"

#include <algorithm>
#include <array>

#include "io/formats/output.hpp"
#include "io/formats/picture/font.hpp"
#include "io/formats/writers.hpp"
#include "io/tiled/stamping.hpp"
#include "undercroft/io/floors.hpp"
#include "undercroft/views.hpp"

namespace undercroft::io {
namespace writing {
namespace {

#define UNDERCROFT_LIST_FORMAT(name) &name##_format,
constexpr std::array format_list{UNDERCROFT_FORMATS(UNDERCROFT_LIST_FORMAT)};
#undef UNDERCROFT_LIST_FORMAT

/// By its name, or else by one of its extensions, in any case.
Result<const FileFormat*> find_listed(std::string_view name) {
    std::vector<std::string_view> known;
    for (const FileFormat* listed : format_list) {
        if (listed->format.name == lower_case(name)) return listed;
        known.push_back(listed->format.name);
    }
    if (name.find('.') == std::string_view::npos) {
        const std::optional<Format> format = format_of_file("." + std::string(name));
        if (format) return find_listed(format->name);
    }
    return detail::bad_input(
        "format", "\"" + detail::abridged(name) + "\" is none of " + detail::comma_list(known));
}

Result<void> check_font(const ExportOptions& options) {
    if (!options.font.empty() && options.font_data.empty()) {
        return detail::bad_input("font", "its file was not read; give the bytes in font_data");
    }
    const Result<Font> font = Font::from_bytes(options.font_data);
    return font ? Result<void>() : font.error();
}

Result<void> check_count(std::size_t floors, const Format& format) {
    if (floors == 0) return detail::bad_input("floors", "there are none to write");
    if (floors == 1 || format.holds_floors) return {};
    std::vector<std::string_view> roomy;
    for (const FileFormat* listed : format_list) {
        if (listed->format.holds_floors) roomy.push_back(listed->format.name);
    }
    return detail::bad_input(
        "format", std::string(format.name) + " holds one floor, not " + std::to_string(floors) +
                      "; write a file for each, or one of " + detail::comma_list(roomy));
}

/// By their depths, if those rise, and otherwise by their order.
std::vector<NumberedFloor> numbered(std::span<const Dungeon> maps, View view) {
    const auto depth_of = [](const Dungeon& map) {
        if (!map.origin()) return -1;
        const Recipe& recipe = map.origin()->recipe;
        return recipe.depth.value_or(recipe.floors.empty() ? -1 : 0);
    };
    bool by_depth = true;
    for (std::size_t i = 0; i < maps.size(); ++i) {
        by_depth = by_depth && depth_of(maps[i]) > (i == 0 ? -1 : depth_of(maps[i - 1]));
    }
    std::vector<NumberedFloor> floors;
    for (const Dungeon& map : maps) {
        floors.push_back({view == View::player ? player_view(map) : map,
                          1 + (by_depth ? depth_of(map) : static_cast<int>(floors.size())),
                          by_depth || maps.size() > 1});
    }
    return floors;
}

}  // namespace
}  // namespace writing

std::span<const Format> formats() {
    static const auto all = [] {
        std::array<Format, writing::format_list.size()> list{};
        for (std::size_t i = 0; i < list.size(); ++i) list[i] = writing::format_list[i]->format;
        return list;
    }();
    return all;
}

Result<Format> find_format(std::string_view name) {
    const auto listed = writing::find_listed(name);
    if (!listed) return listed.error();
    return (*listed)->format;
}

std::optional<Format> format_of_file(std::string_view file_name) {
    const std::size_t dot = file_name.rfind('.');
    if (dot == std::string_view::npos) return {};
    const std::string extension = writing::lower_case(file_name.substr(dot + 1));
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
    const auto listed = writing::find_listed(format);
    if (!listed) return listed.error();
    if (std::min(width, height) < 1 || std::max(width, height) > max_side) {
        return detail::bad_input("size", "each side must be in 1.." + std::to_string(max_side));
    }
    ExportOptions checked = options;
    if (auto valid = check_options(OptionGroup::of(checked)); !valid) return valid;
    if (options.title.size() > writing::longest_title) {
        return detail::bad_input("title", "is past the limit of 1000 bytes");
    }
    if (auto usable = writing::check_font(options); !usable) return usable;
    return (*listed)->check != nullptr ? (*listed)->check(width, height, options) : Result<void>();
}

Result<void> write_floors(std::span<const Dungeon> floors, std::string_view format,
                          const ExportOptions& options, Sink& sink) {
    const auto found = writing::find_listed(format);
    if (!found) return found.error();
    const writing::FileFormat& listed = **found;
    if (auto ok = writing::check_count(floors.size(), listed.format); !ok) return ok;
    for (const Dungeon& map : floors) {
        if (auto ok = check_export(map.width(), map.height(), format, options); !ok) return ok;
    }
    std::vector<writing::NumberedFloor> seen = writing::numbered(floors, options.view);
    for (std::size_t i = 0; i < seen.size(); ++i) {
        Result<Dungeon> moved = tiled::with_art_in(seen[i].map, options.art_folder);
        if (!moved) return moved.error();
        seen[i].map = std::move(*moved);
        Result<void> fit = writing::check_texts(seen[i].map, options, listed.alphabet);
        if (fit) continue;
        if (seen.size() == 1) return fit;
        return detail::error_within("floors." + std::to_string(i), fit.error());
    }
    if (const auto* write_all = std::get_if<writing::FloorsWriter*>(&listed.write)) {
        return (*write_all)(seen, options, sink);
    }
    for (const writing::NumberedFloor& floor : seen) {
        if (auto ok = std::get<0>(listed.write)(floor.map, options, sink); !ok) return ok;
    }
    return {};
}

Result<void> write_map(const Dungeon& dungeon, std::string_view format,
                       const ExportOptions& options, Sink& sink) {
    return write_floors({&dungeon, 1}, format, options, sink);
}

Result<std::vector<ExportedFile>> export_map(const Dungeon& dungeon, std::string_view format,
                                             const ExportOptions& options) {
    return export_floors({&dungeon, 1}, format, options);
}

Result<std::vector<ExportedFile>> export_floors(std::span<const Dungeon> floors,
                                                std::string_view format,
                                                const ExportOptions& options) {
    writing::MemorySink sink;
    if (auto ok = write_floors(floors, format, options, sink); !ok) return ok.error();
    const std::string_view extensions = find_format(format)->extensions;
    std::string name = options.name + ".";
    name += extensions.substr(0, extensions.find(' '));
    std::vector<ExportedFile> files = std::move(sink.side_files);
    files.insert(files.begin(), {std::move(name), std::move(sink.bytes)});
    return files;
}

}  // namespace undercroft::io
