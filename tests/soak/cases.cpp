#include "soak/cases.hpp"

#include "remake/judge.hpp"
#include "soak/jitter.hpp"
#include "soak/recipes.hpp"
#include "soak/scribble.hpp"
#include "undercroft/io/recipes.hpp"

namespace undercroft::test {
namespace {

SoakCase random_case(Dice& dice) {
    Recipe recipe{.layout = draw_layout(dice)};
    draw_size(dice, recipe);
    draw_depth(dice, recipe);
    if (!dice.one_in(3)) recipe.passes = draw_passes(dice);
    if (dice.one_in(20)) {
        recipe.require = {dice.one_of<const char*>(
            {"path_length>=25", "loops>0", "floor_share>=25%", "backtracking<30", "dead_ends!=1"})};
    }
    if (dice.one_in(3)) {
        Jitter jitter(dice);
        describe(jitter, recipe.layout);
        for (Pass& pass : recipe.passes) describe(jitter, pass);
    }
    const bool sure = recipe.passes.empty() && recipe.require.empty() &&
                      (std::holds_alternative<Rooms>(recipe.layout) ||
                       std::holds_alternative<Maze>(recipe.layout));
    return {
        .family = std::string(kind_name(recipe.layout)), .recipe = recipe, .must_succeed = sure};
}

/// Any recipe, stocked, as a floor of an adventure or alone.
SoakCase stocked_case(Dice& dice) {
    SoakCase drawn = random_case(dice);
    drawn.recipe.passes.emplace_back(draw_stock(dice));
    if (dice.one_in(2)) {
        const int floors = dice.between(1, 4);
        drawn.recipe.floors.resize(static_cast<std::size_t>(floors));
        drawn.recipe.depth = dice.between(0, floors - 1);
        if (dice.one_in(3)) {
            const Recipe other = random_case(dice).recipe;
            drawn.recipe.floors[dice.between(0, floors - 1)] = {other.width, other.height,
                                                                other.layout, other.passes};
        }
    }
    return {.family = "stocked", .recipe = drawn.recipe};
}

SoakCase chunk_case(Dice& dice) {
    for (;;) {
        Recipe recipe = random_case(dice).recipe;
        const int reach = dice.one_of({1, 1'000'000'000});
        recipe.chunk = Point{dice.between(-reach, reach), dice.between(-reach, reach)};
        if (validate(recipe))
            return {.family = "chunk of " + std::string(kind_name(recipe.layout)),
                    .recipe = recipe};
    }
}

SoakCase carried_keys_case(Dice& dice) {
    Recipe recipe{.width = dice.between(36, 50), .height = dice.between(30, 40)};
    const int floors = dice.between(2, 3);
    Locks locks{.count = dice.between(0, 2), .version = dice.between(1, 2)};
    do {
        const int key_depth = dice.between(0, floors - 2);
        locks.carried.push_back({"key" + std::to_string(locks.carried.size()), key_depth,
                                 dice.between(key_depth + 1, floors - 1)});
    } while (locks.carried.size() < 2 && dice.one_in(2));
    recipe.layout = dice.one_of<Layout>({Halls{}, Halls{.door_width = 2}, Rooms{}, Maze{}});
    recipe.passes = {Shortcuts{}, Doors{}, locks, Stock{}};
    recipe.floors.resize(static_cast<std::size_t>(floors));
    recipe.depth = dice.between(0, floors - 1);
    return {.family = "carried keys", .recipe = recipe};
}

SoakCase preset_case(Dice& dice) {
    static const std::vector<SoakCase> all = [] {
        std::vector<SoakCase> cases;
        for (const io::Preset& preset : io::presets()) {
            cases.push_back({.family = "preset " + std::string(preset.name),
                             .recipe = *io::preset_recipe(preset.name),
                             .must_succeed = true});
        }
        return cases;
    }();
    SoakCase chosen = all[dice.between(0, static_cast<int>(all.size()) - 1)];
    draw_depth(dice, chosen.recipe);
    if (const auto floors = static_cast<int>(chosen.recipe.floors.size()); floors > 0)
        chosen.recipe.depth = dice.between(0, floors - 1);
    return chosen;
}

SoakCase default_halls_case(Dice& dice) {
    Recipe recipe{.layout = Halls{}};
    if (!dice.one_in(4)) draw_size(dice, recipe);
    draw_depth(dice, recipe);
    if (dice.one_in(2)) recipe.passes.emplace_back(Shortcuts{});
    if (dice.one_in(2)) recipe.passes.emplace_back(Doors{});
    return {.family = "default halls", .recipe = recipe, .must_succeed = true};
}

SoakCase three_locks_case(Dice& dice) {
    Recipe recipe{.layout = Halls{}, .passes = {Shortcuts{}, Doors{}}};
    if (dice.one_in(2)) recipe = {.width = 41, .height = 31, .layout = Maze{dice.one_in(2)}};
    recipe.passes.emplace_back(Locks{3, dice.one_of({Keys::unique, Keys::small})});
    draw_depth(dice, recipe);
    return {.family = "three locks", .recipe = recipe, .must_succeed = true};
}

/// A playable map, if the first few attempts give one.
std::optional<Dungeon> quick_map(const Recipe& recipe, Seed seed) {
    Result<Job> job = Job::begin(recipe, seed);
    while (job && job->attempt() <= 3 && job->step(1 << 14) == Status::pending) continue;
    std::optional<Dungeon> map = job ? job->take() : std::nullopt;
    return map && check(*map).verdict == Verdict::playable ? map : std::nullopt;
}

/// A reroll of another case's map, or passes on it.
SoakCase remade_case(Dice& dice) {
    for (;;) {
        const bool of_preset = dice.one_in(2);
        const SoakCase first = of_preset ? preset_case(dice) : random_case(dice);
        std::optional<Dungeon> map = quick_map(first.recipe, dice.seed());
        if (!map) continue;
        const bool is_reroll = !dice.one_in(5);
        // A reroll need not keep a secret way round a lock, so it is given none.
        if (dice.one_in(4)) map = scribbled(dice, *map, !is_reroll);
        SoakCase drawn{.family = "map", .recipe = {.layout = MapLayout{*map}}};
        if (!is_reroll) {
            drawn.recipe.passes = draw_passes(dice);
        } else {
            const Selection part = random_part(*map, dice.picker());
            std::optional<Layout> layout;
            if (dice.one_in(5)) layout = draw_layout(dice);
            drawn.recipe = reroll_recipe(*map, part, layout);
            drawn.family = layout ? "reroll, restyled" : "reroll";
            if (of_preset && !layout) drawn.family += first.family.substr(first.family.find(' '));
        }
        if (validate(drawn.recipe)) return drawn;
    }
}

}  // namespace

SoakCase soak_case(std::uint64_t number) {
    Dice dice(number);
    const int kind = dice.between(0, 19);
    SoakCase drawn;
    if (kind < 4) {
        drawn = preset_case(dice);
    } else if (kind < 6) {
        drawn = default_halls_case(dice);
    } else if (kind < 7) {
        drawn = three_locks_case(dice);
    } else if (kind < 8 && dice.one_in(4)) {
        drawn = carried_keys_case(dice);
    } else if (kind == 17) {
        drawn = chunk_case(dice);
    } else if (kind >= 18) {
        drawn = remade_case(dice);
    } else {
        do drawn = kind < 10 ? stocked_case(dice) : random_case(dice);
        while (!validate(drawn.recipe));
    }
    drawn.seed = dice.seed();
    drawn.budget = dice.one_in(30) ? dice.between(1, 8) : dice.between(9, 1 << dice.between(6, 16));
    return drawn;
}

}  // namespace undercroft::test
