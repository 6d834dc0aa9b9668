#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "undercroft/options.hpp"
#include "undercroft/parts.hpp"

namespace undercroft {

enum class LandformShape : std::uint8_t { pool, river, patch };

/// The name of the terrain that carries a way over terrain that blocks.
inline constexpr std::string_view bridge_terrain = "bridge";

/// One row of the table of terrain.
struct Landform {
    std::string name{};                         ///< The terrain's name, such as `water`.
    LandformShape shape = LandformShape::pool;  ///< What its bodies look like.
    double share = 0.05;                        ///< Its tiles, as a share of the walkable ones.
    int size = 40;                              ///< In tiles, of a typical pool or patch.
    bool blocks = false;                        ///< Whether it cannot be walked on.
    int cost = 1;                               ///< The price of a step onto it; floor is 1.
    bool bridges = false;                       ///< Whether the ways that it cuts get bridges.
    std::string needs{};                        ///< The tag of the key that crosses it, if any.
    std::string prize = "treasure";             ///< The kind of marker that `needs` guards.
    std::string rim{};                          ///< The name of a terrain round it, if any.
    int rim_cost = 1;                           ///< The price of a step onto the rim.
    int min_depth = 0;                          ///< The first floor that has it.
    std::optional<int> max_depth{};             ///< The last floor that has it.

    friend bool operator==(const Landform&, const Landform&) = default;
};

inline void describe(OptionVisitor& visitor, Landform& row) {
    constexpr Range<int> costs{1, max_terrain_cost};
    constexpr Range<int> depths{0, 1'000'000'000};
    visitor.text({"name", "The terrain's name, such as water, lava, chasm or grass."}, row.name);
    visitor.choice_of({"shape",
                       "Pools are smooth and lie in the open, patches are ragged and creep along "
                       "walls, and a river runs across rooms and through walls."},
                      row.shape, std::array<std::string_view, 3>{"pool", "river", "patch"});
    visitor.number({"share", "Its tiles, as a share of the walkable ones, to within a quarter."},
                   row.share, {0, 1});
    visitor.integer({"size", "The tiles in a typical pool or patch, where there is space."},
                    row.size, {10, 2000});
    visitor.flag({"blocks", "Whether it cannot be walked on. It never cuts off any floor."},
                 row.blocks);
    visitor.integer({"cost", "The price of a step onto it, where floor is 1."}, row.cost, costs);
    visitor.flag({"bridges",
                  "Whether terrain that blocks may lie across the way, under a bridge. Otherwise "
                  "it leaves floor to pass on."},
                 row.bridges);
    visitor.text({"needs",
                  "The tag of a key whose holder may cross it though it blocks. It then guards a "
                  "side place, and the level holds the key."},
                 row.needs);
    visitor.text({"prize", "With needs, the kind of the marker in the side place. May be empty."},
                 row.prize);
    visitor.text({"rim", "The name of a walkable terrain that surrounds it, such as shallows."},
                 row.rim);
    visitor.integer({"rim_cost", "The price of a step onto the rim."}, row.rim_cost, costs);
    visitor.integer({"min_depth", "The first floor that has it. With no depth, the floor is 0."},
                    row.min_depth, depths);
    visitor.optional_integer({"max_depth", "The last floor that has it."}, row.max_depth, depths);
}

/// The pass `terrain`.
struct TerrainPass {
    static constexpr Option kind{"terrain", "Pools, rivers and patches, such as water or lava.",
                                 "1.1"};
    static constexpr int latest_version = 1;
    static constexpr int phase = 10;

    std::vector<Landform> table = water_and_grass();  ///< Laid in order, each on bare floor.
    int version = 1;                                  ///< Of the algorithm, up to `latest_version`.

    static std::vector<Landform> water_and_grass() {
        return {{.name = "water", .share = 0.07, .size = 30, .cost = 2},
                {.name = "grass", .shape = LandformShape::patch, .share = 0.07, .size = 25}};
    }

    friend bool operator==(const TerrainPass&, const TerrainPass&) = default;
};

inline void describe(OptionVisitor& visitor, TerrainPass& options) {
    visitor.list_of({"table", "What to lay, in order. If absent, shallow water and grass."},
                    options.table, 16);
}

namespace detail {
std::unique_ptr<PassAlgorithm> algorithm_of(const TerrainPass& options);
}  // namespace detail

}  // namespace undercroft
