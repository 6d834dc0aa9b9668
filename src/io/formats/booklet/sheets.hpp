#pragma once

// A battle map, at a size for miniatures, across sheets of paper.

#include <vector>

#include "io/formats/booklet/model.hpp"
#include "io/formats/output.hpp"

namespace undercroft::io::writing::booklet {

/// What any printer can leave bare.
inline constexpr int sheet_margin = 7 * millimeter;

struct Sheet {
    Point cell;  ///< Its column and row among the sheets, from 0.
    Rect tiles;  ///< Without the overlap.
};

/// The sheets that have any of the level on them, in reading order, cut to be as few as can be.
std::vector<Sheet> sheets_for(const Dungeon& map, Paper paper, int square);

/// The index, and then the sheets.
void write_sheets(const Booklet& booklet, const Chapter& chapter, std::span<const Sheet> sheets,
                  const ExportOptions& options, Output& out);

}  // namespace undercroft::io::writing::booklet
