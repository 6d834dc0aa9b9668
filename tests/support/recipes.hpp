#pragma once

// Random recipes, for properties.

#include "support/property.hpp"
#include "undercroft/undercroft.hpp"

namespace undercroft::test {

/// `rooms`, `caves` or `maze`, at any small size. Sparse caves may fail.
inline Recipe pick_bare_recipe() {
    Recipe recipe{.width = pick(7, 70), .height = pick(7, 70)};
    const int kind = pick(0, 2);
    if (kind == 0) {
        const int largest = std::min(recipe.width, recipe.height) - 2;
        recipe.layout = Rooms{.density = pick(0, 10) / 10.0,
                              .min_room_size = pick(2, pick(2, largest)),
                              .loops = pick(0, 1) == 1};
    } else if (kind == 1) {
        recipe.layout = Caves{.density = pick(30, 100) / 100.0,
                              .tunnels = static_cast<Tunnels>(pick(0, 1)),
                              .smoothing = pick(0, 5),
                              .wall_threshold = pick(4, 7)};
    } else {
        recipe.layout = Maze{.loops = pick(0, 1) == 1};
    }
    return recipe;
}

inline Halls pick_halls() {
    Halls halls{.density = pick(0, 10) / 10.0, .min_room_size = pick(3, 6)};
    halls.max_room_size = pick(6, pick(6, 48));
    halls.corridor_width = pick(1, 3);
    halls.shapes = {pick(0, 3), pick(0, 3), pick(0, 3), pick(0, 3), pick(0, 3), pick(1, 3)};
    return halls;
}

}  // namespace undercroft::test
