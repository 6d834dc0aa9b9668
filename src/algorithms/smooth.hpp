#pragma once

#include "core/bit_plane.hpp"

namespace undercroft::detail {

struct SmoothingRule {
    int wall_threshold = 5;   // This many walls, or more, make a wall. From 0 to 9.
    bool counts_self = true;  // Nine tiles vote, or the eight neighbours.
    int solid_margin = 0;     // Rows and columns at the edge that always stay wall.
};

/// One round of a cellular automaton on planes of floor bits, 64 tiles at a time. Outside the
/// plane is wall. `next` must be the same size, and have been cleared once.
Task<> smooth(Work& work, const BitPlane& floor, BitPlane& next, SmoothingRule rule);

}  // namespace undercroft::detail
