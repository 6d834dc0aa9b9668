#pragma once

// Recipes that start from a map: the layout `map`, and rerolls.

#include <memory>

#include "layouts/layout.hpp"

namespace undercroft::detail::remake {

/// Stands in for the layout of a recipe that has a `reroll`. The recipe outlives it.
std::unique_ptr<LayoutAlgorithm> reroller_of(const Recipe& recipe);

/// Adds the roles and the keys that the map has.
void declare_given(const Map& map, Traits& traits);

/// Adds the warnings of reading the map, which is the option at `path`.
void warn_of_given(const SharedMap& map, std::string_view path, std::vector<Warning>& warnings);

/// The recipe that a new part of the map should follow. It holds no map and no floors.
Recipe style_recipe_of(const Dungeon& dungeon);

/// A layout and passes that would make something like this map.
Recipe guess_recipe(const Dungeon& dungeon);

}  // namespace undercroft::detail::remake
