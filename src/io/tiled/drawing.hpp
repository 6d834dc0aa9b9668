#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "undercroft/drawn_rooms.hpp"
#include "undercroft/io/read_options.hpp"

namespace undercroft::io::tiled {

/// A room that was drawn in Tiled, as the fields of a `Prefab`.
struct Drawing {
    std::vector<std::string> rows{};
    std::vector<LegendEntry> legend{};
    std::string art{};
    std::vector<Warning> warnings{};
};

/// The art names its files from outside `folder`, which is that of the room's file.
Result<Drawing> read_drawing(std::string_view contents, const ReadOptions& options,
                             std::string_view folder);

}  // namespace undercroft::io::tiled
