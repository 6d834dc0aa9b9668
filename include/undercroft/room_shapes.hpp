#pragma once

#include "undercroft/options.hpp"

namespace undercroft {

/// How often each shape of room is tried, relative to the others.
struct ShapeWeights {
    int rectangle = 6;
    int round = 2;
    int cross = 2;
    int l_shape = 2;
    int pillared = 2;
    int cavern = 1;

    friend bool operator==(const ShapeWeights&, const ShapeWeights&) = default;
};

inline void describe(OptionVisitor& visitor, ShapeWeights& weights) {
    constexpr Range<int> range{0, 100};
    visitor.integer({"rectangle", "Plain rectangles."}, weights.rectangle, range);
    visitor.integer({"round", "Round rooms."}, weights.round, range);
    visitor.integer({"cross", "Crosses."}, weights.cross, range);
    visitor.integer({"l_shape", "L-shaped rooms."}, weights.l_shape, range);
    visitor.integer({"pillared", "Halls with rows of pillars."}, weights.pillared, range);
    visitor.integer({"cavern", "Rough caverns."}, weights.cavern, range);
}

}  // namespace undercroft
