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

    /// The component that holds a tile, or -1. The tile may be off the plane.
    [[nodiscard]] int label_at(Point tile) const {
        if (tile.y < 0 || tile.y >= rows()) return -1;
        const std::uint16_t* all = edges.data();
        const auto passed = std::upper_bound(all + 2 * row_starts[tile.y],
                                             all + 2 * row_starts[tile.y + 1], tile.x) -
                            all;
        // Edges alternate between the start of a run and its end.
        return passed % 2 == 0 ? -1 : labels[passed / 2];
    }

    /// Await it: calls `body(y, run)` for each run in reading order.
    template <class Body>
    [[nodiscard]] auto each_run(Work& work, Body body) const {
        return work.run(EachRun<Body>{row_starts.data(), runs(), body});
    }

    template <class Body>
    struct EachRun {
        const int* row_starts;
        int runs;
        Body body;
        int y = 0;
        int run = 0;

        [[nodiscard]] bool done() const { return run == runs; }
        int step() {
            if (run < row_starts[y + 1]) return kernels::cost_of(cost::tile, body, y, run++);
            ++y;
            return cost::tile;
        }
    };
};

/// Finds each row's runs, then unites those that share a column with a run of the row above.
Task<Components> label_components(Work& work, const BitPlane& plane);

}  // namespace undercroft::detail
