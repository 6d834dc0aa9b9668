#include "soak/recipes.hpp"

#include "dressing/samples.hpp"
#include "flow/samples.hpp"
#include "soak/jitter.hpp"

namespace undercroft::test {
namespace {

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
template <class Style>
void draw_library(Dice& dice, Style& style) {
    using Rows = std::vector<std::string>;
    style.legend = {{.symbol = "R", .key = "brass"},
                    {.symbol = "r", .kind = "key", .tag = "brass"},
                    {.symbol = "S", .secret = true},
                    {.symbol = "L", .terrain = {.name = "magma", .blocks = true}},
                    {.symbol = "~", .terrain = {.name = "bog", .cost = 3}},
                    {.symbol = "%", .tile = LegendTile::opening},
                    {.symbol = "$", .kind = "hoard"},
                    {.symbol = "others", .kind = "thing"}};
    style.drawn_share = dice.share();
    do {
        Prefab prefab{.name = "drawn" + std::to_string(style.prefabs.size()), .count = 0};
        prefab.rows = dice.one_of<Rows>({{".....", ".LLL.", "....."},
                                         {"....#..", ".r..R.$", "....#.."},
                                         {"...#...", "...+...", "...#..."},
                                         {"#%%%##", "%~~.x%", "%.~~.%", "%y...%", "##%%%#"},
                                         {".......", ".#####.", ".#.$.#.", ".#####.", "......."},
                                         {"#+++###", "+...S$#", "+...###", "+...#", "#+++#"}});
        prefab.weight = dice.between(1, 3);
        // The oracle has a bit for each key, so there is always a limit.
        prefab.max_count = dice.one_in(3) ? dice.between(1, 3) : 60;
        prefab.repair = true;
        style.prefabs.push_back(prefab);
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
    Flow flow = random_flow(dice.picker());
    while (dice.one_in(3)) {
        Prefab prefab = draw_prefab(dice, static_cast<int>(flow.style.prefabs.size()));
        prefab.count = dice.between(0, 1);
        flow.style.prefabs.push_back(prefab);
        flow.style.drawn_share = dice.share();
        if (prefab.count > 0 || dice.one_in(2)) continue;
        flow.style.prefabs.back().pool = "pooled";
        flow.rooms.back() = {
            .id = flow.rooms.back().id, .pool = "pooled", .keys = flow.rooms.back().keys};
    }
    if (dice.one_in(8)) draw_library(dice, flow.style);
    return flow;
}

TerrainPass draw_terrain(Dice& dice) {
    TerrainPass terrain = random_terrain(dice.picker());
    for (Landform& row : terrain.table) {
        if (!row.needs.empty()) row.prize = dice.one_of<const char*>({"treasure", "relic", ""});
    }
    return terrain;
}

Furnish draw_furnish(Dice& dice) {
    Furnish furnish = random_furnish(dice.picker());
    for (Purpose& row : furnish.table) {
        row.name += std::to_string(dice.between(0, 999'999));
        if (dice.one_in(5)) row.roles = {dice.one_of<const char*>({"normal", "start", "boss"})};
    }
    if (!furnish.table.empty() && dice.one_in(4))
        furnish.table.push_back({dice.one_of<const char*>({"library", "lair", "cell"})});
    return furnish;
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
        spawn.at = static_cast<SpawnPlace>(dice.skewed(0, 3));
        spawn.min_group = dice.skewed(1, 4);
        spawn.max_group = spawn.min_group + dice.skewed(0, 3);
        if (dice.one_in(4)) spawn.guards = dice.one_of<const char*>({"key", "treasure"});
        spawn.avoidable = dice.one_in(3);
        if (dice.one_in(4)) spawn.max_per_room = dice.between(1, 3);
    }
    return spawn;
}

}  // namespace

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

Layout draw_layout(Dice& dice) {
    if (dice.one_in(5)) return draw_flow(dice);
    if (dice.one_in(20)) {
        const int rooms = dice.skewed(5, 24);
        Cycles cycles{
            .min_rooms = rooms,
            .max_rooms = rooms + dice.between(0, 3),
            .style = {.min_room_size = dice.between(3, 5), .door_width = dice.skewed(1, 3)}};
        if (dice.one_in(5)) draw_library(dice, cycles.style);
        return cycles;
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

std::vector<Pass> draw_passes(Dice& dice) {
    std::vector<Pass> passes;
    const auto wanted = [&dice](int odds) {
        return dice.one_in(10) ? 2 : dice.one_in(odds) ? 1 : 0;
    };
    if (dice.one_in(3)) passes.emplace_back(draw_terrain(dice));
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
    for (int left = wanted(3); left > 0; --left) passes.emplace_back(draw_furnish(dice));
    int rows = 0;
    for (int left = wanted(3); left > 0; --left) {
        Populate populate{.density = dice.one_in(10) ? dice.share() : dice.share() / 20};
        populate.table.resize(dice.between(1, 4));
        for (Spawn& spawn : populate.table) spawn = draw_spawn(dice, rows++);
        passes.emplace_back(std::move(populate));
    }
    return passes;
}

Stock draw_stock(Dice& dice) {
    Stock stock{.monster_share = dice.share(), .treasure_share = dice.share()};
    stock.trap_share = dice.share() * (1 - stock.monster_share);
    stock.special_share = dice.share() * (1 - stock.monster_share - stock.trap_share);
    if (!dice.one_in(3)) return stock;
    stock.table = {{"gems", "{2d4} opals"}, {"gems", "a ruby"}};
    for (int left = dice.between(1, 6); left > 0; --left) {
        stock.table.push_back({dice.one_of<const char*>({"monster", "trap", "treasure", "empty"}),
                               "Number " + std::to_string(left) + ", with {gems}."});
        if (dice.one_in(4)) stock.table.back().role = dice.one_of<const char*>({"boss", "water"});
    }
    Jitter jitter(dice);
    describe(jitter, stock);
    return stock;
}

}  // namespace undercroft::test
