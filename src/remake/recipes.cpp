// Which recipe a map is rerolled by.

#include <algorithm>

#include "remake/remake.hpp"
#include "undercroft/infer.hpp"
#include "undercroft/job.hpp"
#include "undercroft/reroll.hpp"

namespace undercroft {
namespace detail::remake {
namespace {

/// The seed that first made the map, which its story comes from.
Seed first_seed_of(const Dungeon& dungeon) {
    if (!dungeon.origin()) return 0;
    const Dungeon* before = dungeon.origin()->recipe.reroll.map.get();
    return before != nullptr && before->origin() ? before->origin()->seed : dungeon.origin()->seed;
}

/// The same map, with a style in place of its origin. A style that is no recipe by itself, such as
/// that of a floor whose keys lie on another, could not be read back, so it is left out.
Dungeon with_style(const Dungeon& dungeon, const Recipe& style) {
    DungeonParts parts = dungeon.parts();
    parts.origin.reset();
    if (validate(style)) parts.origin = Origin{style, first_seed_of(dungeon)};
    return *Dungeon::from_parts(std::move(parts));
}

void insert_by_phase(std::vector<Pass>& passes, const Pass& added) {
    const auto phase = [](const Pass& pass) {
        return std::visit([](const auto& options) { return options.phase; }, pass);
    };
    // A map may be dressed twice alike, but has one story.
    std::erase_if(passes, [&added](const Pass& pass) {
        return pass == added ||
               (pass.index() == added.index() && std::holds_alternative<Stock>(pass));
    });
    const auto runs_later = [&](const Pass& pass) { return phase(pass) > phase(added); };
    passes.insert(std::find_if(passes.begin(), passes.end(), runs_later), added);
}

}  // namespace

Recipe style_recipe_of(const Dungeon& dungeon) {
    if (!dungeon.origin()) return guess_recipe(dungeon);
    Recipe style = dungeon.origin()->recipe;
    if (!style.floors.empty()) style = floor_recipe(style, style.depth.value_or(0));
    if (const Dungeon* before = style.given_map()) {
        if (std::holds_alternative<MapLayout>(style.layout)) {
            Recipe undressed = style_recipe_of(*before);
            for (const Pass& pass : style.passes) insert_by_phase(undressed.passes, pass);
            if (style.depth) undressed.depth = style.depth;
            style = std::move(undressed);
        } else if (before->origin()) {
            // The last reroll may have had a style of its own.
            style = style_recipe_of(*before);
        }
    }
    style.reroll = {};
    style.chunk.reset();
    // A reroll keeps the locks that there are.
    std::erase_if(style.passes,
                  [](const Pass& pass) { return std::holds_alternative<Locks>(pass); });
    return style;
}

}  // namespace detail::remake

SharedMap::SharedMap(const Dungeon& dungeon, std::vector<Warning> warnings)
    : warnings_(std::move(warnings)) {
    const std::optional<Origin>& origin = dungeon.origin();
    if (origin && origin->recipe.given_map() != nullptr) {
        const Recipe style = detail::remake::style_recipe_of(dungeon);
        dungeon_ = std::make_shared<Dungeon>(detail::remake::with_style(dungeon, style));
    } else {
        dungeon_ = std::make_shared<Dungeon>(dungeon);
    }
}

bool operator==(const SharedMap& a, const SharedMap& b) {
    return a.get() == b.get() || (a.get() != nullptr && b.get() != nullptr && *a.get() == *b.get());
}

Recipe reroll_recipe(const Dungeon& map, Selection part, const std::optional<Layout>& layout) {
    const Dungeon whole = map.origin() ? map : infer_parts(map);
    Recipe recipe = detail::remake::style_recipe_of(whole);
    recipe.reroll = {detail::remake::with_style(whole, recipe), std::move(part)};
    recipe.width = map.width();
    recipe.height = map.height();
    if (layout && *layout != recipe.layout) {
        recipe.layout = *layout;
        recipe.require.clear();
    }
    return recipe;
}

Result<Dungeon> reroll(const Dungeon& map, Selection part, Seed seed,
                       const std::optional<Layout>& layout) {
    return generate(reroll_recipe(map, std::move(part), layout), seed);
}

}  // namespace undercroft
