#pragma once

#include "passes/gate_tree.hpp"

namespace undercroft::detail::passes {

/// Some of an area's gates: how many, and the sum of their numbers, which gives one from the rest.
struct GateTally {
    int count;
    std::int64_t sum;

    void add(int gate) { *this = {count + 1, sum + gate}; }
    void remove(int gate) { *this = {count - 1, sum - gate}; }
};

/// The tree takes barriers and crossings for floor, so its way round a gate may need a key that
/// lies beyond that gate. Flags the gates that keep a player's ways whole where none of those is
/// passed.
Task<Buffer<bool>> find_vital_gates(Level& level, const GateTree& tree);

}  // namespace undercroft::detail::passes
