#pragma once

#include "algorithms/python_random.hpp"
#include "core/grid.hpp"
#include "undercroft/bsp_tree.hpp"
#include "undercroft/layouts.hpp"

namespace undercroft::detail {

/// The `BspOptions` within a layout's options.
template <class Options>
BspOptions bsp_options_of(const Options& options) {
    return {options.min_leaf, options.min_room, options.margin};
}

/// Nothing for a layout without a tree.
inline std::optional<BspOptions> bsp_options_in(const Layout& layout) {
    if (const auto* full = std::get_if<Classic>(&layout)) return bsp_options_of(*full);
    if (const auto* rooms = std::get_if<ClassicRooms>(&layout)) return bsp_options_of(*rooms);
    return std::nullopt;
}

/// Makes all the cuts and then all the rooms, with the draws of `dungeon_gen.py`.
Task<BspTree> grow_bsp_tree(Work& work, PythonRandom& random, Rect area, BspOptions options);

/// At each cut, digs an L from the first room of one half to the first room of the other.
Task<> join_bsp_halves(Work& work, const BspTree& tree, Tiles tiles);

}  // namespace undercroft::detail
