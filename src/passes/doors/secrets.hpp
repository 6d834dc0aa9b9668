#pragma once

#include "passes/gate_tree.hpp"

namespace undercroft::detail::passes {

/// Says which gates can be secret without leaving a corridor that seems to end in nothing.
class Concealment {
public:
    Concealment(Level& level, GateTree& tree) : level_(level), tree_(tree) {}

    /// Await it first.
    Task<> survey();

    /// Makes the gate secret if that leaves no stub, and gives the number of doors hidden. Where a
    /// corridor on a loop would be left as a stub, its other end is hidden too.
    int hide(Gate& gate);

private:
    /// An area's gates: how many, and the sum of their numbers, which gives one from the other.
    struct Ends {
        int count;
        std::int64_t sum;
    };

    [[nodiscard]] bool leaves_stub(const Gate& gate, int side) const;
    [[nodiscard]] bool is_open(Point tile) const {
        return level_.walkable.test(tile) && !hidden_.test(tile);
    }
    /// The open tiles in a line from this one on, up to the width of the widest corridor.
    [[nodiscard]] int run_from(Point tile, Point step) const;
    void conceal(Gate& gate);

    Level& level_;
    GateTree& tree_;
    Buffer<Ends> ends_;
    BitPlane hidden_;
};

/// Whether the gate may be secret, as far as the exit, the keys and the designer are concerned.
bool may_be_secret(const Level& level, const GateTree& tree, const Gate& gate);

}  // namespace undercroft::detail::passes
