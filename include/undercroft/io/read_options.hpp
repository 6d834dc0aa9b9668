#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "undercroft/io/option_json.hpp"
#include "undercroft/legend.hpp"
#include "undercroft/options.hpp"

namespace undercroft::io {

/// When a map gets the rooms and endpoints that it lacks, as `infer_parts` finds them.
enum class Inference : std::uint8_t {
    automatic,  ///< Unless it is in one of our own formats, other than `csv`.
    always,
    never,
};

/// How to read a map that does not explain itself. A format ignores what it has no use for, with a
/// warning.
struct ReadOptions {
    /// What each character of a text map stands for, or each tile number of a CSV, Tiled or LDtk
    /// map. A marker of kind `entrance` or `exit` is that endpoint.
    std::vector<LegendEntry> legend{};
    /// The layer of a Tiled or LDtk map on which any tile is a wall.
    std::string wall_layer{};
    /// The level of an LDtk project. If empty it is the first, with a warning if there are more.
    std::string level{};
    Inference infer = Inference::automatic;

    /// Gives a file that the map names, such as a tileset, by its path from the map's folder.
    /// Without it, a map that needs such a file is refused. `load_map` fills it in.
    FileReader read_file{};
    /// The map's own file, if it has one. Its extension settles what the contents leave open.
    std::string file_name{};
};

inline void describe(OptionVisitor& visitor, ReadOptions& options) {
    visitor.table_of({"legend",
                      "What each character of a text map stands for, or each tile number of a CSV, "
                      "Tiled or LDtk map. The key others stands for all that is not listed."},
                     options.legend, &LegendEntry::symbol, max_legend_entries);
    visitor.text({"wall_layer", "The layer of a Tiled or LDtk map on which any tile is a wall."},
                 options.wall_layer);
    visitor.text({"level", "The level of an LDtk project that has several."}, options.level);
    visitor.choice_of(
        {"infer",
         "Whether to find rooms and endpoints for a map that lacks them. With auto, "
         "a map in one of undercroft's own formats, other than csv, is left as it is."},
        options.infer, std::array<std::string_view, 3>{"auto", "always", "never"});
}

/// A legend file: a JSON object like a drawing's `legend`.
Result<std::vector<LegendEntry>> read_legend(std::string_view json);

/// For `ReadOptions::read_file`, from names and contents. A name may lack its folders, if no other
/// file has it.
FileReader files_in_memory(std::vector<std::pair<std::string, std::string>> files);

}  // namespace undercroft::io
