#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "undercroft/options.hpp"

namespace undercroft {

enum class Placement : std::uint8_t { by_kind, anywhere, hidden };

/// Where in a room or a cave a marker stands.
enum class SpawnPlace : std::uint8_t { anywhere, wall, corner, center };

/// One row of the table of things to place.
struct Spawn {
    std::string kind{};                        ///< The markers' kind, such as `monster`.
    std::string tag{};                         ///< The markers' tag, such as `goblin`.
    int weight = 1;                            ///< Relative to the other rows.
    std::optional<int> count{};                ///< Exactly how many; with `max_count`, the fewest.
    std::optional<int> max_count{};            ///< The most that drawing by weight may give.
    std::vector<std::string> roles{};          ///< Of rooms, or `corridor`. If empty, anywhere.
    int min_distance = 0;                      ///< In steps from the entrance.
    int spacing = 0;                           ///< In tiles, straight, between this row's markers.
    int min_depth = 0;                         ///< The first floor that has it.
    std::optional<int> max_depth{};            ///< The last floor that has it.
    Placement placement = Placement::by_kind;  ///< Whether it is out of the way.
    SpawnPlace at = SpawnPlace::anywhere;      ///< Where in a room or cave it stands.
    int min_group = 1;               ///< The fewest in a pack. With packs, the counts are of packs.
    std::optional<int> max_group{};  ///< The most in a pack; `min_group` if absent.
    std::string guards{};    ///< The kind of marker that it stands on the way to; may be empty.
    bool avoidable = false;  ///< The exit and the keys can be reached without stepping on it.
    std::optional<int> max_per_room{};  ///< Markers or packs of this row in one room.
    double count_per_depth = 0;         ///< Added to `count` for each floor below `min_depth`.

    friend bool operator==(const Spawn&, const Spawn&) = default;
};

inline void describe(OptionVisitor& visitor, Spawn& spawn) {
    constexpr Range<int> million{0, 1'000'000};
    constexpr Range<int> depths{0, 1'000'000'000};
    visitor.text({"kind", "The markers' kind, such as monster or treasure."}, spawn.kind);
    visitor.text({"tag", "The markers' tag, such as goblin."}, spawn.tag);
    visitor.integer({"weight", "How often this row is drawn, relative to the others."},
                    spawn.weight, {0, 10'000});
    visitor.optional_integer(
        {"count",
         "Exactly how many to place; with max_count, the fewest. If absent, weight decides."},
        spawn.count, million);
    visitor.optional_integer({"max_count", "The most that drawing by weight may bring it to."},
                             spawn.max_count, million);
    visitor.texts({"roles",
                   "The roles of the rooms that it may be in, or corridor for outside them. If "
                   "empty, anywhere."},
                  spawn.roles);
    visitor.integer({"min_distance", "The fewest steps from the entrance."}, spawn.min_distance,
                    million);
    visitor.integer(
        {"spacing", "The least distance between two of this row's markers, in a straight line."},
        spawn.spacing, {0, 10'000});
    visitor.integer({"min_depth", "The first floor that has it. With no depth, the floor is 0."},
                    spawn.min_depth, depths);
    visitor.optional_integer({"max_depth", "The last floor that has it."}, spawn.max_depth, depths);
    visitor.choice_of({"placement",
                       "Hidden things favour dead ends and rooms behind secret doors. By kind, "
                       "treasure is hidden and the rest goes anywhere."},
                      spawn.placement,
                      std::array<std::string_view, 3>{"by_kind", "anywhere", "hidden"});
    constexpr Range<int> pack{1, 24};
    visitor.choice_of(
        {"at", "Against a wall, in a corner, or at the center of a room or of open ground.", "1.1"},
        spawn.at, std::array<std::string_view, 4>{"anywhere", "wall", "corner", "center"});
    visitor.integer(
        {"min_group", "The fewest in a pack that stands together. With packs, counts are of packs.",
         "1.1"},
        spawn.min_group, pack);
    visitor.optional_integer({"max_group", "The most in a pack. If absent, min_group.", "1.1"},
                             spawn.max_group, pack);
    visitor.text(
        {"guards",
         "A kind of marker, such as key. It stands within four steps of one, on the way to it.",
         "1.1"},
        spawn.guards);
    visitor.flag(
        {"avoidable", "The exit and every key can be reached without stepping on any such marker.",
         "1.1"},
        spawn.avoidable);
    visitor.optional_integer(
        {"max_per_room", "The most of this row's markers or packs in one room.", "1.1"},
        spawn.max_per_room, million);
    visitor.number({"count_per_depth",
                    "Added to count for each floor below min_depth, up to max_count.", "1.1"},
                   spawn.count_per_depth, {0, 1000});
}

struct Populate {
    static constexpr Option kind{"populate", "Monsters, treasure or anything else, from a table."};
    static constexpr int latest_version = 1;
    static constexpr int phase = 60;

    std::vector<Spawn> table = monsters_and_treasure();
    double density = 0.02;         ///< The share of floor that gets a marker drawn by weight.
    int version = 1;               ///< Of the algorithm, up to `latest_version`.
    double density_per_depth = 0;  ///< Added to `density` for each floor below the first.

    static std::vector<Spawn> monsters_and_treasure() {
        return {{.kind = "monster", .weight = 3, .min_distance = 10, .spacing = 3},
                {.kind = "treasure", .spacing = 3}};
    }

    friend bool operator==(const Populate&, const Populate&) = default;
};

inline void describe(OptionVisitor& visitor, Populate& options) {
    visitor.list_of({"table", "What to place. If absent, plain monsters and treasure."},
                    options.table, 256);
    visitor.number({"density",
                    "The share of floor tiles that get a marker drawn by weight, on top of the "
                    "rows' counts, as far as the rows' limits allow."},
                   options.density, {0, 1});
    visitor.number({"density_per_depth", "Added to density for each floor below the first.", "1.1"},
                   options.density_per_depth, {0, 1});
}

namespace detail {
std::unique_ptr<PassAlgorithm> algorithm_of(const Populate& options);
}  // namespace detail

}  // namespace undercroft
