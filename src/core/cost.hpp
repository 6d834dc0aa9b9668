#pragma once

// What things cost the budget. A unit is about one tile visit, a few nanoseconds. Costs only keep
// steps even: no map depends on them, so the nearest name is near enough.

#include <cstddef>

namespace undercroft::detail::cost {

/// One tile, or one word of a bit plane.
inline constexpr int tile = 1;
/// The next entry of a list.
inline constexpr int entry = 2;
/// A tile or a node, with a look at those around it.
inline constexpr int neighbours = 5;
/// A binary search, or a few reads that jump about in memory.
inline constexpr int lookup = 8;
/// Making or moving something that owns text, such as a room or a door.
inline constexpr int record = 12;
/// Drawing a candidate, such as a room or a place for a marker, and testing it.
inline constexpr int trial = 16;

/// Filling or copying memory, the first touch of its pages included.
constexpr int bytes(std::size_t count) { return 1 + static_cast<int>(count / 16); }
/// A loop over this many tiles of a row that is simple enough to take several at a time.
constexpr int scan(int tiles) { return 1 + tiles / 4; }

}  // namespace undercroft::detail::cost
