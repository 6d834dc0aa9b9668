#pragma once

#include "core/work.hpp"
#include "undercroft/dungeon.hpp"
#include "undercroft/stage.hpp"

namespace undercroft::detail {

struct Progress {
    Stage stage = Stage::allocate;
    int attempt = 1;
};

/// Makes attempts at a valid recipe until one succeeds. The recipe moves into the dungeon.
Task<Result<Dungeon>> make_dungeon(Work& work, Progress& progress, Recipe& recipe, Seed seed);

}  // namespace undercroft::detail
