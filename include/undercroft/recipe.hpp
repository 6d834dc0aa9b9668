#pragma once

#include <optional>
#include <string>
#include <vector>

#include "undercroft/layouts.hpp"
#include "undercroft/options.hpp"
#include "undercroft/passes.hpp"
#include "undercroft/result.hpp"
#include "undercroft/tile.hpp"

namespace undercroft {

/// Everything but the seed that decides a dungeon.
struct Recipe {
    int width = 80;
    int height = 50;
    Layout layout{};
    std::vector<Pass> passes{};
    std::optional<int> depth{};
    std::vector<std::string> require{};

    friend bool operator==(const Recipe&, const Recipe&) = default;
};

inline void describe(OptionVisitor& visitor, Recipe& recipe) {
    const Range<int> side{7, max_side};
    visitor.integer({"width", "Tiles from west to east, border included."}, recipe.width, side);
    visitor.integer({"height", "Tiles from north to south, border included."}, recipe.height, side);
    visitor.optional_integer(
        {"depth", "Which floor of a stack this is. Its exit is at the next floor's entrance."},
        recipe.depth, {0, 1'000'000'000});
    visitor.group({"layout", "How walls and floors are laid out."}, OptionGroup::of(recipe.layout));
    visitor.list_of({"passes", "What is added to the layout, in order."}, recipe.passes, 64);
    visitor.texts({"require", "Conditions on the map's statistics, such as rooms>=12."},
                  recipe.require);
}

/// The error that `generate` would give for this recipe with any seed, if there is one.
Result<void> validate(const Recipe& recipe);

/// What a valid recipe says that its author may not mean, such as the role `Boss` for `boss`.
std::vector<Warning> warnings(const Recipe& recipe);

}  // namespace undercroft
