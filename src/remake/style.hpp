#pragma once

#include <cstdint>

#include "layouts/building/library.hpp"
#include "undercroft/recipe.hpp"

namespace undercroft::detail::remake {

enum class Ground : std::uint8_t {
    built,    // Rooms and corridors.
    open,     // Caves.
    lattice,  // A maze.
};

/// What a layout's maps look like, as far as a part of one can. It points into the recipe.
struct Style {
    Ground ground = Ground::built;
    Caves caves{};
    bool maze_loops = false;

    /// As in `Halls`.
    double density = 0.5;
    Range<int> sides{3, 13};
    ShapeWeights shapes{1, 0, 0, 0, 0, 0};
    int corridor_width = 1;
    int door_width = 1;
    double drawn_share = 0;
    building::Library library{};
    /// The layout says how many rooms there are, so as many are made as were removed.
    bool counts_rooms = false;
    const Flow* flow = nullptr;

    /// Of the recipe's passes.
    bool digs_shortcuts = false;
    bool hides_doors = false;

    static Result<Style> of(const Recipe& recipe);

    /// The drawing that a room of the old map was made from, or null.
    [[nodiscard]] const building::Drawing* drawing_of(const Room& room) const;
};

}  // namespace undercroft::detail::remake
