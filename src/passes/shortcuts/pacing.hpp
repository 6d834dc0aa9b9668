#pragma once

#include <vector>

#include "algorithms/flood.hpp"
#include "passes/shortcuts/passages.hpp"

namespace undercroft::detail::passes {

/// What version 2 asks of a passage: that it leaves the exit deep, and leads somewhere new.
///
/// A tile's progress is its distance from the entrance less that from the exit. A step changes it
/// by at most 2, so a passage can shorten the way to the exit by no more than half the progress
/// that it skips, less its own steps. Those savings are summed, and held to an allowance.
class Pacing {
public:
    explicit Pacing(Level& level) : level_(level) {}

    /// Await it first. It leaves the flood open.
    Task<> measure(Flood& flood);

    [[nodiscard]] bool keeps_exit_deep(const Passage& passage) const {
        return saving_of(passage) <= *level_.steps_to_spare;
    }
    void note_dug(const Passage& passage) { *level_.steps_to_spare -= saving_of(passage); }

    /// Whether its ends lead to different rooms, which a room and its own corridor do not.
    Task<bool> leads_somewhere_new(const Passage& passage);

private:
    [[nodiscard]] int saving_of(const Passage& passage) const;
    /// The end's room, or else the rooms that its corridor serves.
    Task<std::vector<int>> rooms_at(Point end);

    Level& level_;
    Buffer<int> progress_;
    BitPlane seen_;  // Clear between searches.
};

}  // namespace undercroft::detail::passes
