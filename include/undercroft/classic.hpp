#pragma once

// Questions about a map that one of the classic layouts made.

#include <optional>
#include <string>

#include "undercroft/bsp_tree.hpp"
#include "undercroft/dungeon.hpp"

namespace undercroft {

/// The partition behind a `classic` or `classic-rooms` map, rebuilt from its origin. Any other map
/// is an error.
Result<BspTree> bsp_tree(const Dungeon& dungeon);

/// If a classic layout left this map split, or without two floor tiles: what went wrong and which
/// option to change, ready to show. Nothing for a playable map, or for any other layout's.
std::optional<std::string> split_advice(const Dungeon& dungeon);

}  // namespace undercroft
