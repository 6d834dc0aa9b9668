#pragma once

#include "passes/doors/vital_gates.hpp"

namespace undercroft::detail::passes {

/// Says which gates may be secret, and which of those leave no corridor that seems to end in
/// nothing.
class Concealment {
public:
    /// `vital` is that of `find_vital_gates`, or empty where `tree` tells enough.
    Concealment(Level& level, GateTree& tree, Buffer<bool> vital)
        : level_(level), tree_(tree), vital_(std::move(vital)) {}

    /// Whether the gate may be secret, as far as the exit, the keys and the designer are concerned.
    [[nodiscard]] bool may_hide(const Gate& gate) const;

    /// Await it before `hide`.
    Task<> survey();

    /// Makes the gate secret if that leaves no stub, and gives the number of doors hidden. Where a
    /// corridor on a loop would be left as a stub, its other end is hidden too.
    int hide(Gate& gate);

private:
    [[nodiscard]] std::ptrdiff_t number_of(const Gate& gate) const {
        return &gate - tree_.gates.data();
    }
    [[nodiscard]] bool leaves_stub(const Gate& gate, int side) const;
    [[nodiscard]] bool is_open(Point tile) const {
        return level_.walkable.test(tile) && !hidden_.test(tile);
    }
    /// The open tiles in a line from this one on, up to the width of the widest corridor.
    [[nodiscard]] int run_from(Point tile, Point step) const;
    void conceal(Gate& gate);

    Level& level_;
    GateTree& tree_;
    Buffer<bool> vital_;
    Buffer<GateTally> ends_;  // By area.
    BitPlane hidden_;
};

}  // namespace undercroft::detail::passes
