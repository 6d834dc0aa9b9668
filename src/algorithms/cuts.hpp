#pragma once

// Whether closing some tiles would cut anything off, judged from the tiles nearby. So the cost does
// not grow with the map, and there is no state to keep or to undo.

#include "core/bit_plane.hpp"

namespace undercroft::detail {

/// The 64 tiles of a row from column `x` on, which may be up to a word west of the plane.
inline Word row_from(const BitPlane& plane, int x, int y) {
    if (y < 0 || y >= plane.height()) return 0;
    const Word* at = plane.row(y) + (x >> 6);
    const int shift = x & 63;
    return shift == 0 ? at[0] : at[0] >> shift | at[1] << (word_bits - shift);
}

/// The limits of `would_cut`, in tiles. Together they fit a word.
inline constexpr int max_cut_side = 16;
inline constexpr int max_cut_reach = 24;

/// False only if the open tiles beside `area` are still joined to each other once it is closed, by
/// ways that stay within `reach` tiles of it. It errs towards true: for a way round that is longer
/// or very winding, and for an area with no open tile beside it. It charges its own work.
///
/// To keep each side of a door whole, leave the door out of `open` and never close a tile by it.
bool would_cut(Work& work, const BitPlane& open, Rect area, int reach);

/// Whether closing `area` would leave two open tiles that meet only at one of its corners.
bool would_pinch(const BitPlane& open, Rect area);

}  // namespace undercroft::detail
