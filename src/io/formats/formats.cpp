#include "undercroft/io/formats.hpp"

#include <algorithm>
#include <array>

#include "io/formats/output.hpp"
#include "io/formats/picture/font.hpp"
#include "io/formats/writers.hpp"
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

Result<void> write_map(const Dungeon& dungeon, std::string_view format,
                       const ExportOptions& options, Sink& sink) {
    if (auto ok = check_export(dungeon.width(), dungeon.height(), format, options); !ok) return ok;
    const writing::FileFormat& listed = **writing::find_listed(format);
    const Dungeon seen = options.view == View::player ? player_view(dungeon) : dungeon;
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
