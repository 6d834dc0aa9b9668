#pragma once

#include <cstdint>

#include "core/bit_plane.hpp"

namespace undercroft::detail {

/// The four-way connected parts of a plane, as horizontal runs of set bits in reading order.
struct Components {
    int count = 0;
    Buffer<std::uint16_t> edges;  // Each run's first column, then the column past it.
    Buffer<int> row_starts;       // Each row's first run, then the number of runs.
    Buffer<int> labels;           // Each run's component, numbered in order of first appearance.

    [[nodiscard]] int runs() const { return static_cast<int>(labels.size()); }
    [[nodiscard]] int rows() const { return static_cast<int>(row_starts.size()) - 1; }
    [[nodiscard]] int begin(int run) const { return edges[2 * run]; }
    [[nodiscard]] int end(int run) const { return edges[2 * run + 1]; }

    /// Await it: calls `body(y, run)` for each run in reading order. It returns its cost.
    template <class Body>
    [[nodiscard]] auto each_run(Work& work, Body body) const {
        return work.each(runs() + rows(), [this, body, y = 0](int i) mutable {
            if (i - y < row_starts[y + 1]) return body(y, i - y);
            ++y;
            return 1;
        });
    }
};

Task<Components> label_components(Work& work, const BitPlane& plane);

}  // namespace undercroft::detail
