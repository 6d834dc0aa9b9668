#pragma once

#include <vector>

#include "passes/populate/spots.hpp"

namespace undercroft::detail::passes {

/// Which tiles one row of the table may take, given what it has placed so far.
class RowRules {
public:
    RowRules(Level& level, const Spots& spots, const Spawn& spawn)
        : level_(level), spots_(spots), spawn_(spawn) {}

    /// Await it first. `too_near` is the number of spots that `min_distance` rules out, or 0 if
    /// none of them will be offered.
    Task<> prepare(int too_near);

    /// Whether a marker may stand there alone, or as the first of its pack.
    [[nodiscard]] bool suits_leader(Point tile) const {
        return suits(tile) && stands_right(tile) && has_space(tile);
    }
    [[nodiscard]] bool suits(Point tile) const;

    /// Keeps later markers their distance from these, and counts them against their rooms' limits.
    Task<> note(std::span<const Marker> placed);

private:
    [[nodiscard]] bool stands_right(Point tile) const;
    [[nodiscard]] bool has_space(Point tile) const;

    Level& level_;
    const Spots& spots_;
    const Spawn& spawn_;
    BitPlane ruled_out_;
    Buffer<int> in_room_;  // Markers or packs. Empty if there is no limit.
};

/// The tiles that `start` leads to within `steps` steps over tiles that pass the test, nearest
/// first and at most `most`. It is for a handful of tiles.
template <class Test>
std::vector<Point> tiles_near(Level& level, Point start, int steps, std::size_t most,
                              int first_side, Test test) {
    std::vector<Point> found{start};
    for (std::size_t next = 0; steps > 0; --steps) {
        for (const std::size_t ring_end = found.size(); next < ring_end; ++next) {
            for (int side = first_side; side < first_side + 4 && found.size() < most; ++side) {
                const Point tile = found[next] + directions[side % 4];
                if (!level.walkable.test(tile) ||
                    std::find(found.begin(), found.end(), tile) != found.end())
                    continue;
                if (test(tile)) found.push_back(tile);
            }
        }
    }
    level.work.charge(cost::lookup * std::ssize(found));
    return found;
}

}  // namespace undercroft::detail::passes
