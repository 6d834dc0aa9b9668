#include "read_flags.hpp"

#include <utility>
#include <vector>

#include "inputs.hpp"

namespace undercroft::cli {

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

}  // namespace undercroft::cli
