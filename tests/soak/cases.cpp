#include "soak/cases.hpp"

#include <algorithm>
#include <limits>
#include <random>

#include "dressing/samples.hpp"
#include "flow/samples.hpp"
#include "remake/judge.hpp"
#include "undercroft/io/recipes.hpp"

namespace undercroft::test {
namespace {

// Draws are made one to a statement or inside braces, where their order is fixed.
class Dice {
public:
    explicit Dice(std::uint64_t number) : engine_(number) {}

    int between(int low, int high) { return low + static_cast<int>(engine_() % (high - low + 1)); }
    bool one_in(int odds) { return between(1, odds) == 1; }
    /// Favours low values.
    int skewed(int low, int high) { return between(low, between(low, between(low, high))); }
    /// From 0 to 1, and often exactly either.
    double share() { return std::clamp(between(-10, 110), 0, 100) / 100.0; }

    template <class T>
    T one_of(std::initializer_list<T> choices) {
        return choices.begin()[between(0, static_cast<int>(choices.size()) - 1)];
    }

    Seed seed() {
        using Limits = std::numeric_limits<Seed>;
        if (one_in(50)) return one_of<Seed>({0, -1, Limits::min(), Limits::max()});
        return one_in(2) ? between(0, 1'000'000) : static_cast<Seed>(engine_());
    }

private:
    std::mt19937_64 engine_;
};

void draw_size(Dice& dice, Recipe& recipe) {
    const int least = std::visit([](const auto& kind) { return kind.min_side; }, recipe.layout);
    const auto side = [&] {
        const int kind = dice.between(0, 9);
        if (kind < 2) return least + dice.between(0, 2);
        return kind < 4 ? dice.between(62, 67) : dice.between(least, 56);
    };
    recipe.width = side();
    recipe.height = side();
    if (dice.one_in(10)) {
        recipe.width = least + dice.between(0, 3);
        recipe.height = dice.one_in(2) ? dice.between(126, 131) : dice.between(70, 270);
        if (dice.one_in(2)) std::swap(recipe.width, recipe.height);
    } else if (dice.one_in(300)) {
        recipe.width = dice.between(100, 270);
        recipe.height = dice.between(100, 270);
    }
}

void draw_depth(Dice& dice, Recipe& recipe) {
    if (dice.one_in(3)) recipe.depth = dice.between(0, dice.one_in(5) ? 999'999'999 : 12);
}

Prefab draw_prefab(Dice& dice, int number) {
    using Rows = std::vector<std::string>;
    Prefab prefab{.name = "drawn" + std::to_string(number)};
    prefab.rows =
        dice.one_of<Rows>({{"#+#", "#.#", "###"},
                           {"##+##", "#...#", "+.B.+", "#...#", "##+##"},
                           {"####", "#B.#", "#..####", "#.....+", "###+###"},
                           {" ###+### ", "##.....##", "#..#B#..#", "##.....##", " ###+### "},
                           {"########", "+......+", "########"}});
    prefab.legend = {{"B", "statue", "drawn"}};
    prefab.role = dice.one_of<const char*>({"normal", "treasure", "start", "boss", "library"});
    prefab.count = prefab.role == "start" || prefab.role == "boss" ? 1 : dice.skewed(1, 4);
    prefab.rotate = !dice.one_in(4);
    prefab.mirror = !dice.one_in(4);
    return prefab;
}

/// Rooms with doors, terrain and a vault of their own, or with faults to repair.
void draw_library(Dice& dice, Halls& halls) {
    using Rows = std::vector<std::string>;
    halls.legend = {{.symbol = "R", .key = "brass"},
                    {.symbol = "r", .kind = "key", .tag = "brass"},
                    {.symbol = "S", .secret = true},
                    {.symbol = "L", .terrain = {.name = "magma", .blocks = true}},
                    {.symbol = "$", .kind = "hoard"}};
    halls.drawn_share = dice.share();
    do {
        Prefab prefab{.name = "drawn" + std::to_string(halls.prefabs.size()), .count = 0};
        prefab.rows = dice.one_of<Rows>({{".....", ".LLL.", "....."},
                                         {"....#..", ".r..R.$", "....#.."},
                                         {"...#...", "...+...", "...#..."},
                                         {".......", ".#####.", ".#.$.#.", ".#####.", "......."},
                                         {"#+++###", "+...S$#", "+...###", "+...#", "#+++#"}});
        prefab.weight = dice.between(1, 3);
        if (dice.one_in(3)) prefab.max_count = dice.between(1, 3);
        prefab.repair = true;
        halls.prefabs.push_back(prefab);
    } while (!dice.one_in(3));
}

Halls draw_halls(Dice& dice) {
    Halls halls{.density = dice.share(), .min_room_size = dice.skewed(3, 12)};
    halls.max_room_size = dice.skewed(halls.min_room_size, 48);
    halls.corridor_width = dice.between(1, 3);
    const auto weight = [&dice] { return dice.between(0, 2); };
    halls.shapes = {weight(), weight(), weight(), weight(), weight(), weight()};
    while (dice.one_in(3)) {
        halls.prefabs.push_back(draw_prefab(dice, static_cast<int>(halls.prefabs.size())));
    }
    if (dice.one_in(2)) return halls;
    if (dice.one_in(3)) halls.min_rooms = dice.skewed(2, 20);
    if (dice.one_in(3)) halls.max_rooms = halls.min_rooms.value_or(2) + dice.skewed(0, 12);
    halls.door_width = dice.skewed(1, 3);
    if (dice.one_in(2)) halls.symmetry = dice.share();
    halls.stairs = static_cast<decltype(halls.stairs)>(dice.between(0, 3));
    if (dice.one_in(3)) draw_library(dice, halls);
    return halls;
}

Flow draw_flow(Dice& dice) {
    Flow flow = random_flow([&dice](int low, int high) { return dice.between(low, high); });
    while (dice.one_in(3)) {
        Prefab prefab = draw_prefab(dice, static_cast<int>(flow.style.prefabs.size()));
        prefab.count = dice.between(0, 1);
        flow.style.prefabs.push_back(prefab);
        flow.style.drawn_share = dice.share();
    }
    return flow;
}

Layout draw_layout(Dice& dice) {
    if (dice.one_in(5)) return draw_flow(dice);
    if (dice.one_in(20)) {
        const int rooms = dice.skewed(5, 24);
        return Cycles{
            .min_rooms = rooms,
            .max_rooms = rooms + dice.between(0, 3),
            .style = {.min_room_size = dice.between(3, 5), .door_width = dice.skewed(1, 3)}};
    }
    switch (dice.between(0, 11)) {
        case 0:
        case 1:
            return Rooms{dice.share(), dice.skewed(2, 20), dice.one_in(2)};
        case 2:
        case 3:
            return Caves{dice.one_in(4) ? dice.share() : dice.between(45, 65) / 100.0,
                         dice.one_of({Tunnels::shortest, Tunnels::chain}), dice.between(0, 6),
                         dice.one_in(4) ? dice.between(1, 9) : 5};
        case 4:
        case 5:
            return Maze{dice.one_in(2)};
        case 6:
            return Classic{dice.between(4, 16), dice.skewed(2, 8), dice.between(0, 3),
                           dice.one_in(2), dice.one_of({1, 2, 8, 1000})};
        case 7:
            if (dice.one_in(2))
                return ClassicCave{dice.share(), dice.between(0, 6), dice.between(0, 8)};
            return ClassicRooms{dice.between(4, 16), dice.skewed(2, 8), dice.between(0, 3),
                                !dice.one_in(4)};
        default:
            return draw_halls(dice);
    }
}

Spawn draw_spawn(Dice& dice, int number) {
    Spawn spawn{dice.one_of<const char*>({"monster", "treasure"}), "row" + std::to_string(number),
                dice.between(0, 3)};
    if (dice.one_in(2)) spawn.count = dice.skewed(0, 8);
    if (dice.one_in(3)) spawn.max_count = spawn.count.value_or(0) + dice.between(0, 4);
    while (dice.one_in(4)) {
        spawn.roles.emplace_back(
            dice.one_of<const char*>({"normal", "corridor", "treasure", "exit"}));
    }
    spawn.min_distance = dice.skewed(0, 40);
    spawn.spacing = dice.skewed(0, 12);
    if (dice.one_in(5)) spawn.min_depth = dice.between(0, 6);
    if (dice.one_in(5)) spawn.max_depth = spawn.min_depth + dice.between(0, 6);
    spawn.placement = static_cast<Placement>(dice.between(0, 2));
    if (dice.one_in(3)) {
        spawn.at = static_cast<Position>(dice.skewed(0, 3));
        spawn.min_group = dice.skewed(1, 4);
        spawn.max_group = spawn.min_group + dice.skewed(0, 3);
        if (dice.one_in(4)) spawn.guards = dice.one_of<const char*>({"key", "treasure"});
        spawn.avoidable = dice.one_in(3);
        if (dice.one_in(4)) spawn.max_per_room = dice.between(1, 3);
    }
    return spawn;
}

std::vector<Pass> draw_passes(Dice& dice) {
    std::vector<Pass> passes;
    const auto wanted = [&dice](int odds) {
        return dice.one_in(10) ? 2 : dice.one_in(odds) ? 1 : 0;
    };
    const auto pick = [&dice](int low, int high) { return dice.between(low, high); };
    if (dice.one_in(3)) passes.emplace_back(random_landscape(pick));
    if (dice.one_in(6)) passes.emplace_back(Winding{dice.share()});
    for (int left = wanted(2); left > 0; --left) {
        passes.emplace_back(Shortcuts{dice.skewed(0, 40), dice.skewed(1, 60), dice.between(1, 2)});
    }
    for (int left = wanted(2); left > 0; --left)
        passes.emplace_back(Doors{dice.share(), dice.share(), dice.between(1, 2)});
    if (dice.one_in(2)) {
        passes.emplace_back(Locks{dice.one_in(20) ? dice.between(0, 12) : dice.skewed(1, 6),
                                  dice.one_of({Keys::unique, Keys::small}), dice.between(1, 2),
                                  dice.skewed(0, 2)});
    }
    for (int left = wanted(3); left > 0; --left) passes.emplace_back(random_furnish(pick));
    int rows = 0;
    for (int left = wanted(3); left > 0; --left) {
        Populate populate{.density = dice.one_in(10) ? dice.share() : dice.share() / 20};
        populate.table.resize(dice.between(1, 4));
        for (Spawn& spawn : populate.table) spawn = draw_spawn(dice, rows++);
        passes.emplace_back(std::move(populate));
    }
    return passes;
}

SoakCase random_case(Dice& dice) {
    Recipe recipe{.layout = draw_layout(dice)};
    draw_size(dice, recipe);
    draw_depth(dice, recipe);
    if (!dice.one_in(3)) recipe.passes = draw_passes(dice);
    if (dice.one_in(20)) {
        recipe.require = {dice.one_of<const char*>(
            {"path_length>=25", "loops>0", "floor_share>=25%", "backtracking<30", "dead_ends!=1"})};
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
    Stock stock{.monster_share = dice.share(), .treasure_share = dice.share()};
    stock.trap_share = dice.share() * (1 - stock.monster_share);
    stock.special_share = dice.share() * (1 - stock.monster_share - stock.trap_share);
    drawn.recipe.passes.emplace_back(stock);
    if (dice.one_in(2)) {
        const int floors = dice.between(1, 4);
        drawn.recipe.floors.resize(static_cast<std::size_t>(floors));
        drawn.recipe.depth = dice.between(0, floors - 1);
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
    return {.family = "carried keys", .recipe = recipe, .carries_keys = true};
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
    const auto pick = [&dice](int low, int high) { return dice.between(low, high); };
    for (;;) {
        const bool of_preset = dice.one_in(2);
        const SoakCase first = of_preset ? preset_case(dice) : random_case(dice);
        const std::optional<Dungeon> map = quick_map(first.recipe, dice.seed());
        if (!map) continue;
        SoakCase drawn{.family = "map", .recipe = {.layout = MapLayout{*map}}};
        if (dice.one_in(5)) {
            drawn.recipe.passes = draw_passes(dice);
        } else {
            const Selection part = random_part(*map, pick);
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
