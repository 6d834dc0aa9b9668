#pragma once

#include "undercroft/options.hpp"
#include "undercroft/tile.hpp"

namespace undercroft {

struct Rooms {
    static constexpr Option kind{"rooms", "Rectangular rooms along a chain of corridors."};
    static constexpr int latest_version = 1;
    static constexpr int min_side = 7;

    double density = 0.5;   ///< How much of its plot a room fills, from 0 to 1.
    int min_room_size = 3;  ///< In tiles, on each side.
    bool loops = false;     ///< Also join rooms to the next but one.
    int version = 1;        ///< Of the algorithm, up to `latest_version`.

    friend bool operator==(const Rooms&, const Rooms&) = default;
};

inline void describe(OptionVisitor& visitor, Rooms& options) {
    visitor.number({"density", "How much of its plot a room fills: 0 gives the smallest rooms."},
                   options.density, {0, 1});
    visitor.integer({"min_room_size",
                     "The least width and height of a room, at most the map's shorter side less "
                     "2. Larger values give fewer rooms."},
                    options.min_room_size, {2, max_side - 2});
    visitor.flag({"loops", "Add corridors that skip a room, so that there are ways round."},
                 options.loops);
}

namespace detail {
std::unique_ptr<LayoutAlgorithm> algorithm_of(const Rooms& options);
}  // namespace detail

}  // namespace undercroft
