// Floors are made alone, so all that they must agree on is settled here, from the recipe: where the
// stairs may stand, and which keys are carried. Each floor's proof then covers its own part.

#include "pipeline/adventure.hpp"

#include <map>

#include "undercroft/adventure.hpp"
#include "undercroft/job.hpp"

namespace undercroft {
namespace detail {
namespace {

using KeyUse = Traits::Key::Use;

/// Each tag, and the last floor so far that has such a key.
using KeyDepths = std::map<std::string, int, std::less<>>;

bool places_key(const Traits& traits, std::string_view tag) {
    return std::ranges::any_of(traits.keys, [tag](const Traits::Key& key) {
        return key.use == KeyUse::placed && key.tag == tag;
    });
}

/// Adds the keys that this floor's locks take from above, and then the keys that lie on it.
void follow_keys(const Traits& traits, KeyDepths& above, std::vector<CarriedKey>& carried) {
    for (const Traits::Key& key : traits.keys) {
        const auto source = above.find(key.tag);
        if (key.use != KeyUse::needed || source == above.end()) continue;
        const CarriedKey journey{source->first, source->second, traits.depth};
        if (!places_key(traits, key.tag) && std::ranges::count(carried, journey) == 0)
            carried.push_back(journey);
    }
    for (const Traits::Key& key : traits.keys) {
        if (key.use == KeyUse::placed && key.tag != small_key)
            above[std::string(key.tag)] = traits.depth;
    }
}

Point smallest_size(const Recipe& adventure) {
    Point size{max_side, max_side};
    for (const Floor& floor : adventure.floors) {
        size.x = std::min(size.x, floor.width.value_or(adventure.width));
        size.y = std::min(size.y, floor.height.value_or(adventure.height));
    }
    return size;
}

Result<void> check_depth(const Recipe& adventure) {
    if (adventure.reroll != Reroll{})
        return bad_input("reroll", "remakes one floor, so leave out floors");
    if (adventure.chunk) return bad_input("chunk", "has no stairs, so leave out floors");
    const std::size_t count = adventure.floors.size();
    if (count > max_floors) {
        return bad_input("floors", "has " + std::to_string(count) + " entries; the limit is " +
                                       std::to_string(max_floors));
    }
    const int depth = adventure.depth.value_or(0);
    if (depth >= 0 && static_cast<std::size_t>(depth) < count) return {};
    return bad_input("depth", std::to_string(depth) + " is outside 0.." +
                                  std::to_string(count - 1) + ", the depths of the floors");
}

}  // namespace

Error error_of_floor(const Recipe& adventure, int depth, const Error& error) {
    const Floor& floor = adventure.floors[static_cast<std::size_t>(depth)];
    const std::string_view field = std::string_view(error.path).substr(0, error.path.find('.'));
    if ((field == "width" && floor.width) || (field == "height" && floor.height) ||
        (field == "layout" && floor.layout) || (field == "passes" && floor.passes) ||
        (field == "require" && floor.require)) {
        return error_within("floors." + std::to_string(depth), error);
    }
    return {error.code, error.path, error.message + " (at depth " + std::to_string(depth) + ")"};
}

Result<Plan> plan_floor(const Recipe& adventure, Recipe& floor) {
    if (auto ok = check_depth(adventure); !ok) return ok.error();
    const int count = static_cast<int>(adventure.floors.size());
    KeyDepths above;
    std::vector<CarriedKey> carried;
    Plan wanted;
    for (int depth = 0; depth < count; ++depth) {
        const bool is_wanted = depth == adventure.depth.value_or(0);
        Recipe other;
        Recipe& own = is_wanted ? floor : other;
        own = floor_recipe(adventure, depth);
        Traits::Adventure place{.floors = count, .stairwell = smallest_size(adventure)};
        for (const auto& entry : above) place.keys_above.push_back(entry.first);
        Result<Plan> plan = Plan::of(own, std::move(place));
        if (!plan) return error_of_floor(adventure, depth, plan.error());
        follow_keys(plan->traits, above, carried);
        if (is_wanted) wanted = std::move(*plan);
    }
    wanted.traits.adventure.carried = std::move(carried);
    return wanted;
}

}  // namespace detail

Recipe floor_recipe(const Recipe& recipe, int depth) {
    const bool is_listed = depth >= 0 && depth < std::ssize(recipe.floors);
    const Floor unchanged;
    const Floor& floor = is_listed ? recipe.floors[static_cast<std::size_t>(depth)] : unchanged;
    return {.width = floor.width.value_or(recipe.width),
            .height = floor.height.value_or(recipe.height),
            .layout = floor.layout.value_or(recipe.layout),
            .passes = floor.passes.value_or(recipe.passes),
            .depth = depth,
            .require = floor.require.value_or(recipe.require)};
}

Result<std::vector<Dungeon>> generate_floors(const Recipe& recipe, Seed seed) {
    Recipe each = recipe;
    std::vector<Dungeon> floors;
    do {
        if (!recipe.floors.empty()) each.depth = static_cast<int>(floors.size());
        Result<Dungeon> floor = generate(each, seed);
        if (!floor) return floor.error();
        floors.push_back(std::move(*floor));
    } while (floors.size() < recipe.floors.size());
    return floors;
}

}  // namespace undercroft
