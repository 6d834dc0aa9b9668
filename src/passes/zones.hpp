#pragma once

#include "algorithms/components.hpp"
#include "passes/level.hpp"

namespace undercroft::detail::passes {

inline Task<BitPlane> unbarred_ground(Level& level) {
    BitPlane open = co_await copy_plane(level.work, level.walkable);
    co_await level.work.each_of(level.barriers, cost::entry, [&](Point door) { open.reset(door); });
    co_return open;
}

/// The parts of the walkable tiles that the layout's barriers and obstacles keep apart. A new way
/// within one part bypasses nothing. A barrier's own tile has no label.
inline Task<Components> label_zones(Level& level) {
    const BitPlane open = co_await unbarred_ground(level);
    co_return co_await label_components(level.work, open);
}

}  // namespace undercroft::detail::passes
