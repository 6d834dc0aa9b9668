#pragma once

#include <optional>

#include "core/bit_plane.hpp"
#include "core/claims.hpp"
#include "core/map.hpp"
#include "core/random.hpp"
#include "core/traits.hpp"
#include "core/work.hpp"
#include "core/world.hpp"
#include "text/errors.hpp"
#include "undercroft/recipe.hpp"
#include "undercroft/stage.hpp"

namespace undercroft::detail {

struct Stairs {
    Point up;    // The entrance.
    Point down;  // The exit.
};

/// What a job shows of itself while it works.
struct Progress {
    Stage stage = Stage::allocate;
    int attempt = 1;
    int defects = 0;
    std::string last_defect{};
};

/// One attempt at a map: what the layout and then the passes work on.
struct Draft {
    Work& work;
    Progress& progress;
    const Recipe& recipe;
    const Traits& traits;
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
    /// The tiles that passes leave wholly alone. Empty unless the traits say `is_partial`, or it
    /// is a chunk: then they are the walkable tiles of its edges.
    BitPlane settled{};
    /// The doorways that are wider than a tile: each a line of walkable tiles between two walls.
    std::vector<Rect> wide_doorways{};
    /// Floor that must stay in reach without a secret door, as the exit and the keys do.
    std::vector<Point> never_secret{};
    /// The keys whose journeys between floors this one must not break.
    std::vector<CarriedKey> carried{};
    /// Set by a step that cannot be sure that the level stays playable. A failed proof is then its
    /// error, and no defect.
    std::optional<Error> if_unproven{};
    /// How far a step got before it failed, by any measure of its own. When every attempt fails,
    /// the error is that of the one that got farthest.
    std::int64_t achieved = 0;
    /// The job's own, for what all the floors of a stack must agree on.
    Seed seed = 0;
    std::optional<ChunkFrame> chunk{};

    /// Await it. It costs a unit, so that a job stepped by 1 shows every stage.
    [[nodiscard]] auto enter(Stage next) {
        progress.stage = next;
        return work.spend(1);
    }

    /// The error for a broken promise of ours. The user gets another attempt, as for a map that
    /// was merely full, but it is counted, and the tests allow none.
    Error defect(const Error& error) {
        ++progress.defects;
        progress.last_defect = error.message;
        return error;
    }
    Error defect(std::string_view problem) { return defect(unsatisfiable("layout", problem)); }
};

}  // namespace undercroft::detail
