#pragma once

#include <vector>

#include "undercroft/geometry.hpp"
#include "undercroft/options.hpp"
#include "undercroft/shared_map.hpp"
#include "undercroft/tile.hpp"

namespace undercroft {

/// A part of a map: an area, or some rooms.
struct Selection {
    Rect area{};               ///< In tiles. A room that its edge cuts is never remade.
    std::vector<int> rooms{};  ///< Indices into `Dungeon::rooms`.
    bool keep = false;         ///< Remake all but this part.

    friend bool operator==(const Selection&, const Selection&) = default;
};

inline void describe(OptionVisitor& visitor, Rect& area) {
    visitor.integer({"x", "The first column."}, area.x, {0, max_side - 1});
    visitor.integer({"y", "The first row."}, area.y, {0, max_side - 1});
    visitor.integer({"w", "The width, in tiles."}, area.w, {0, max_side});
    visitor.integer({"h", "The height, in tiles."}, area.h, {0, max_side});
}

inline void describe(OptionVisitor& visitor, Selection& part) {
    visitor.group({"area", "The tiles to remake. A room that the edge cuts stays whole.", "1.1"},
                  OptionGroup::of(part.area));
    visitor.integers({"rooms", "The rooms to remake, by their index from 0.", "1.1"}, part.rooms,
                     {0, max_side * max_side});
    visitor.flag({"keep", "Keep the area or the rooms, and remake all the rest.", "1.1"},
                 part.keep);
}

/// Makes a recipe remake one part of a map. Its layout and passes are then the new part's style.
struct Reroll {
    SharedMap map{};   ///< It gives the recipe its size. Without one, nothing is rerolled.
    Selection part{};  ///< A recipe file has these keys in `reroll` itself.

    friend bool operator==(const Reroll&, const Reroll&) = default;
};

inline void describe(OptionVisitor& visitor, Reroll& reroll) {
    describe(visitor, reroll.part);
    visitor.map({"map", "The map to start from: the text of a map file, or its JSON."}, reroll.map);
}

}  // namespace undercroft
