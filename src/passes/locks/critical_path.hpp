#pragma once

#include <vector>

#include "passes/gate_tree.hpp"

namespace undercroft::detail::passes {

/// The tree's way from the entrance to the exit. Every other area hangs from one of its stops.
struct CriticalPath {
    /// An area on the path. The sums run from the entrance up to and including it.
    struct Stop {
        int gate;        // To the next stop.
        int loops;       // That pass that gate by.
        int tiles;       // A sum, with all that hangs from the stops.
        int side_rooms;  // A sum of the places for a key; without rooms, of side branches.
    };
    struct Place {
        int stop;     // That the area is, or hangs from.
        bool hidden;  // The tree's way to it has a secret door.
    };

    Buffer<Stop> stops;    // The exit's is last.
    Buffer<Place> places;  // For each area in reach.

    static Task<CriticalPath> trace(Level& level, const GateTree& tree);

    [[nodiscard]] int gate_count() const { return static_cast<int>(stops.size()) - 1; }

    /// Await it: takes two side rooms out of the sums, one that is locked and one for its key.
    [[nodiscard]] auto lock_side_room(Work& work, int area) {
        return work.each(gate_count() + 1 - places[area].stop,
                         [this](int i) { stops[gate_count() - i].side_rooms -= 2; });
    }

    /// What makes a good set of cuts.
    struct Taste {
        int loop_penalty;  // In hundredths of a zone's size, for each loop that passes a cut.
        bool finale;       // The last cut is as near the exit as may be.
        int largest_zone;  // In tiles. It is kept to wherever it can be.
    };

    /// Chooses `count` of the stops to lock the way on from, in order. They part the level evenly,
    /// leave each part a side room, and have few loops passing by, as far as those go together.
    /// There must be enough gates.
    Task<std::vector<int>> choose_cuts(Work& work, Random& random, const GateTree& tree, int count,
                                       Taste taste) const;

    /// In tiles.
    [[nodiscard]] int largest_zone(const std::vector<int>& cuts) const;
};

}  // namespace undercroft::detail::passes
