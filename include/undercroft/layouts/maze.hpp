#pragma once

#include "undercroft/options.hpp"

namespace undercroft {

struct Maze {
    static constexpr Option kind{"maze", "A maze of one-tile passages. Odd sizes fill the map."};
    static constexpr int latest_version = 1;
    static constexpr int min_side = 7;

    bool loops = false;  ///< Open one in eight of the walls between passages.
    int version = 1;     ///< Of the algorithm, up to `latest_version`.

    friend bool operator==(const Maze&, const Maze&) = default;
};

inline void describe(OptionVisitor& visitor, Maze& options) {
    visitor.flag({"loops", "Open one in eight of the walls between passages."}, options.loops);
}

namespace detail {
std::unique_ptr<LayoutAlgorithm> algorithm_of(const Maze& options);
}  // namespace detail

}  // namespace undercroft
