#pragma once

#include "algorithms/components.hpp"
#include "passes/gate_tree.hpp"

namespace undercroft::detail::passes {

/// Fills in the gates, and gives the areas that they bound.
Task<Components> find_gates(Level& level, bool both_mouths, Buffer<Gate>& gates);

}  // namespace undercroft::detail::passes
