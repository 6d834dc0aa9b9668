#pragma once

#include "undercroft/options.hpp"

namespace undercroft {

struct Maze {
    static constexpr Option kind{"maze", "A maze of one-tile passages. Odd sizes fill the map."};
    static constexpr int latest_version = 1;
    static constexpr int min_side = 7;

    bool loops = false;
    int version = 1;

    friend bool operator==(const Maze&, const Maze&) = default;
};

inline void describe(OptionVisitor& visitor, Maze& options) {
    visitor.flag({"loops", "Open one in eight of the walls between passages."}, options.loops);
}

}  // namespace undercroft
