#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "undercroft/drawn_rooms.hpp"
#include "undercroft/io/option_json.hpp"
#include "undercroft/options.hpp"

namespace undercroft::io {

/// When a map gets the rooms and endpoints that it lacks, as `infer_parts` finds them.
enum class Inference : std::uint8_t {
    automatic,  ///< Unless it is a map that we saved whole.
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
    visitor.choice_of({"infer",
                       "Whether to find rooms and endpoints for a map that lacks them. With auto, "
                       "a map that undercroft saved whole is left as it is."},
                      options.infer, std::array<std::string_view, 3>{"auto", "always", "never"});
}

}  // namespace undercroft::io
