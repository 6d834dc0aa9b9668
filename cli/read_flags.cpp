#include "read_flags.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "inputs.hpp"
#include "output_file.hpp"

namespace undercroft::cli {
namespace {

/// A map ends where a line that opens an object follows one that closes another.
std::string_view first_map_in(std::string_view lines) {
    for (std::size_t end = 0; (end = lines.find("\n{", end)) != lines.npos; ++end) {
        const std::size_t last = lines.find_last_not_of(" \t\r\n", end);
        if (last != lines.npos && lines[last] == '}') return lines.substr(0, end);
    }
    return lines;
}

Result<std::vector<io::MapFile>> read_map_lines(const std::string& argument) {
    const Result<std::string> contents = read_input(argument, io::FileKind::map);
    if (!contents) return contents.error();
    std::vector<io::MapFile> files;
    for (std::string_view rest = *contents; files.empty() || !rest.empty();) {
        const std::string_view line = first_map_in(rest);
        rest.remove_prefix(line.size());
        Result<io::MapFile> file = io::read_map_file(line);
        if (!file) {
            const std::string place = ", map " + std::to_string(files.size() + 1);
            return error_in_input(argument + (files.empty() ? "" : place), file.error());
        }
        warn_of_input(argument, file->warnings);
        files.push_back(std::move(*file));
    }
    return files;
}

}  // namespace

void ReadFlags::declare(Arguments& arguments) {
    arguments.heading("Reading");
    arguments.text({"--legend", "FILE",
                    "JSON that says what each character of a text map is, or each tile number of a "
                    R"(CSV, Tiled or LDtk map, like {"T": {"tile": "obstacle"}}.)"},
                   legend_);
    arguments.text(
        {"--wall-layer", "NAME", "The layer of a Tiled or LDtk map on which any tile is a wall."},
        wall_layer_);
    arguments.text({"--level", "NAME", "The level of an LDtk project that has several."}, level_);
    arguments.toggle({"--infer", "",
                      "Find rooms and endpoints for a map that lacks them. It is on by default, "
                      "except for plain text and the files that undercroft saves whole."},
                     infer_);
}

void ReadFlags::add_to(Sources& sources) const {
    if (legend_) sources.add_argument(*legend_, "legend");
}

Result<io::MapFile> ReadFlags::read(const std::string& argument) const {
    io::ReadOptions options{.wall_layer = wall_layer_.value_or(""), .level = level_.value_or("")};
    if (infer_) options.infer = *infer_ == "true" ? io::Inference::always : io::Inference::never;
    if (legend_) {
        if (*legend_ == "-" && argument == "-") {
            return usage_error("--legend", "cannot be standard input when the map is");
        }
        const Result<std::string> contents = read_input(*legend_, io::FileKind::recipe);
        if (!contents) return contents.error();
        Result<std::vector<LegendEntry>> legend = io::read_legend(*contents);
        if (!legend) return error_in_input(*legend_, legend.error());
        options.legend = std::move(*legend);
    }
    return read_map_input(argument, std::move(options));
}

Result<std::vector<io::MapFile>> ReadFlags::read_floors(const std::string& argument) const {
    if (extension_of(argument) == "jsonl") return read_map_lines(argument);
    const Result<io::MapFile> file = read(argument);
    if (!file) return file.error();
    return std::vector{*file};
}

}  // namespace undercroft::cli
