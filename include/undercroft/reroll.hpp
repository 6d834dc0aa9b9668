#pragma once

#include <optional>

#include "undercroft/dungeon.hpp"
#include "undercroft/recipe.hpp"
#include "undercroft/result.hpp"
#include "undercroft/seed.hpp"

namespace undercroft {

/// The recipe that remakes a part of the map, for `generate` or a `Job`, which validate it.
///
/// It has the layout and the passes of the recipe that first made the map, or ones that suit its
/// tiles if there was none. Another `layout` serves for this part alone.
Recipe reroll_recipe(const Dungeon& map, Selection part, const std::optional<Layout>& layout = {});

/// The map with that part remade, all at once. The rest stays as it is, and so do the locks.
Result<Dungeon> reroll(const Dungeon& map, Selection part, Seed seed,
                       const std::optional<Layout>& layout = {});

}  // namespace undercroft
