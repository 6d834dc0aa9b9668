#pragma once

#include <optional>

#include "core/bit_plane.hpp"
#include "core/claims.hpp"
#include "core/map.hpp"
#include "core/random.hpp"
#include "core/work.hpp"
#include "undercroft/recipe.hpp"
#include "undercroft/stage.hpp"

namespace undercroft::detail {

struct Stairs {
    Point up;    // The entrance.
    Point down;  // The exit.
};

/// One attempt at a map: what the layout and then the passes work on.
struct Draft {
    Work& work;
    Stage& stage;
    const Recipe& recipe;
    Seed effective_seed;
    /// From the effective seed and the depth. Each layout and pass branches from it by its kind.
    const Random streams;
    /// Set if the recipe has a depth. They are on odd coordinates.
    std::optional<Stairs> stairs;

    /// The layout gets it sized, with its tiles allocated and uninitialised.
    Map map{};
    Claims claims{};
    /// The walls and floor of drawn rooms, which passes never dig or fill. Empty if there are none.
    BitPlane drawn{};
    /// Not 0 if the layout promises tidy doorways and corridors, which passes must keep: the
    /// widest that a corridor may be.
    int tidy_corridor_width = 0;

    /// Await it. It costs a unit, so that a job stepped by 1 shows every stage.
    [[nodiscard]] auto enter(Stage next) {
        stage = next;
        return work.spend(1);
    }
};

}  // namespace undercroft::detail
