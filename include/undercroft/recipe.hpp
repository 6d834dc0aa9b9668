#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "undercroft/layouts.hpp"
#include "undercroft/options.hpp"
#include "undercroft/passes.hpp"
#include "undercroft/reroll_options.hpp"
#include "undercroft/result.hpp"
#include "undercroft/tile.hpp"

namespace undercroft {

/// One floor of an adventure. Each field that it has takes the place of the recipe's own.
struct Floor {
    std::optional<int> width{};
    std::optional<int> height{};
    std::optional<Layout> layout{};
    std::optional<std::vector<Pass>> passes{};
    std::optional<std::vector<std::string>> require{};

    friend bool operator==(const Floor&, const Floor&) = default;
};

inline constexpr std::size_t max_floors = 100;
/// The tiles on a side of a chunk.
inline constexpr Range<int> chunk_sides{16, 1024};

/// In JSON a floor is a patch and no struct, so `describe` leaves this option to `io`.
inline constexpr Option floors_option{
    "floors",
    "The floors of an adventure. Entry N is a JSON merge patch over the recipe, and is the floor "
    "at depth N. The last has the goal and no way down.",
    "1.1"};

/// Everything but the seed that decides a dungeon.
struct Recipe {
    int width = 80;                      ///< In tiles, border included.
    int height = 50;                     ///< In tiles, border included.
    Layout layout{};                     ///< Where the walls are.
    std::vector<Pass> passes{};          ///< What is added to the layout, in order.
    std::optional<int> depth{};          ///< The floor in a stack whose stairs line up, from 0.
    std::vector<std::string> require{};  ///< Conditions, such as `rooms>=12`.
    /// If any, it is an adventure, and `depth` says which floor to make: the first if absent.
    std::vector<Floor> floors{};
    Reroll reroll{};  ///< If it has a map, only a part of that is made anew.
    /// Which piece of an endless world it is, in chunks of this width and height.
    std::optional<Point> chunk{};

    /// The map that it starts from, which gives it its size; null if there is none.
    [[nodiscard]] const Dungeon* given_map() const {
        const MapLayout* own = std::get_if<MapLayout>(&layout);
        return own != nullptr ? own->map.get() : reroll.map.get();
    }

    friend bool operator==(const Recipe&, const Recipe&) = default;
};

inline void describe(OptionVisitor& visitor, Recipe& recipe) {
    const Range<int> side{recipe.given_map() != nullptr ? 1 : 7, max_side};
    visitor.integer({"width", "Tiles from west to east, border included."}, recipe.width, side);
    visitor.integer({"height", "Tiles from north to south, border included."}, recipe.height, side);
    visitor.optional_integer(
        {"depth", "Which floor of a stack this is. Its exit is at the next floor's entrance."},
        recipe.depth, {0, 1'000'000'000});
    visitor.group({"layout", "How walls and floors are laid out."}, OptionGroup::of(recipe.layout));
    visitor.list_of({"passes", "What is added to the layout, in order."}, recipe.passes, 64);
    visitor.texts({"require", "Conditions on the map's statistics, such as rooms>=12."},
                  recipe.require);
    visitor.group(
        {"reroll", "A map to remake a part of, in the style of this recipe's layout and passes.",
         "1.1"},
        OptionGroup::of(recipe.reroll));
    visitor.optional_point(
        {"chunk", "Which piece of an endless world this is, as [x, y]. Its neighbours join it.",
         "1.1"},
        recipe.chunk);
}

/// What applies at this depth, as a recipe with no `floors`.
Recipe floor_recipe(const Recipe& recipe, int depth);

/// The error that `generate` would give for this recipe with any seed, if there is one.
Result<void> validate(const Recipe& recipe);

/// What a valid recipe says that its author may not mean, such as the role `Boss` for `boss`.
std::vector<Warning> warnings(const Recipe& recipe);

}  // namespace undercroft
