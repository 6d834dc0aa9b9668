#pragma once

// Random parts of a recipe. Many are refused, so the caller validates.

#include <vector>

#include "soak/dice.hpp"
#include "undercroft/undercroft.hpp"

namespace undercroft::test {

/// For the recipe's layout.
void draw_size(Dice& dice, Recipe& recipe);
void draw_depth(Dice& dice, Recipe& recipe);
Layout draw_layout(Dice& dice);
/// Of every kind but `stock`.
std::vector<Pass> draw_passes(Dice& dice);
Stock draw_stock(Dice& dice);

}  // namespace undercroft::test
