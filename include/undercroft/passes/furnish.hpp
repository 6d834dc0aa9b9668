#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "undercroft/options.hpp"

namespace undercroft {

/// Where in a room a kind of prop goes.
enum class Arrangement : std::uint8_t {
    wall,           ///< Along the walls, facing in.
    corner,         ///< In the corners.
    center,         ///< One, in the middle.
    rows,           ///< In rows on both sides of an aisle, facing away from the door.
    pairs,          ///< In mirrored pairs: down the room, or one on each side of `next_to`.
    beside,         ///< All round `next_to`, facing it.
    before,         ///< In front of `next_to`.
    opposite_door,  ///< One, in the middle of the far wall, facing the door.
    scattered,      ///< Anywhere.
};

/// The rule for one kind of prop in a room.
struct Furnishing {
    std::string kind{};                  ///< The props' kind, such as `bookshelf`.
    Arrangement at = Arrangement::wall;  ///< Where they go.
    std::string next_to{};               ///< The kind of an earlier prop in the same room.
    int width = 1;                       ///< In tiles, from side to side.
    int length = 1;                      ///< In tiles, from back to front.
    bool stretch = false;                ///< Whether it may grow, to be centred or fill its place.
    int gap = 0;                         ///< In tiles, between two of them or from `next_to`.
    std::optional<int> max_count{};      ///< The most in one room.
    double chance = 1;                   ///< That a place which suits gets one.
    bool blocks = true;                  ///< Whether it cannot be walked on.
    int light = 0;                       ///< The radius of its light in tiles; 0 for none.
    std::string color = "#ffb060";       ///< Of its light, as `#rrggbb`.

    friend bool operator==(const Furnishing&, const Furnishing&) = default;
};

inline void describe(OptionVisitor& visitor, Furnishing& rule) {
    constexpr Range<int> sides{1, 8};
    visitor.text({"kind", "The props' kind, such as bookshelf."}, rule.kind);
    visitor.choice_of(
        {"at", "Where in the room they go."}, rule.at,
        std::array<std::string_view, 9>{"wall", "corner", "center", "rows", "pairs", "beside",
                                        "before", "opposite_door", "scattered"});
    visitor.text({"next_to", "For beside, before and pairs, the kind of an earlier prop."},
                 rule.next_to);
    visitor.integer({"width", "Its size from side to side, in tiles."}, rule.width, sides);
    visitor.integer({"length", "Its size from back to front, in tiles."}, rule.length, sides);
    visitor.flag({"stretch", "Whether it may grow, to be centred or to fill its place."},
                 rule.stretch);
    visitor.integer({"gap", "The tiles between two of them, or between one and next_to."}, rule.gap,
                    {0, 16});
    visitor.optional_integer({"max_count", "The most in one room. If absent, as many as fit."},
                             rule.max_count, {1, 1000});
    visitor.number({"chance", "The chance that a place which suits gets one."}, rule.chance,
                   {0, 1});
    visitor.flag({"blocks", "Whether it cannot be walked on."}, rule.blocks);
    visitor.integer({"light", "The radius of its light in tiles, or 0 for none."}, rule.light,
                    {0, 100});
    visitor.text({"color", "The colour of its light, as #rrggbb."}, rule.color);
}

/// The rooms that a purpose suits, by their outline.
enum class PurposeShape : std::uint8_t { built, rectangle, round, pillared, cave, any };

/// What a room may be furnished as.
struct Purpose {
    std::string name{};                ///< Such as `library`. It becomes the room's `purpose`.
    int weight = 1;                    ///< Relative to the others. At 0 it is a last resort.
    std::vector<std::string> roles{};  ///< Of the rooms that it is for, and has first call on.
    PurposeShape shape = PurposeShape::built;  ///< Of the rooms that it suits.
    int min_tiles = 0;                         ///< Of the smallest room that it suits.
    std::optional<int> max_tiles{};            ///< Of the largest.
    int min_doors = 0;                         ///< The fewest ways in, with or without a door.
    std::optional<int> max_doors{};            ///< The most; 1 for a dead end.
    std::optional<int> max_count{};            ///< The most such rooms on a map.
    int min_depth = 0;                         ///< The first floor that has it.
    std::optional<int> max_depth{};            ///< The last floor that has it.
    /// Placed in order. A room with no space for the first gets another purpose. If empty, the row
    /// is the built-in purpose of its name, with the fields that are set here.
    std::vector<Furnishing> props{};

    friend bool operator==(const Purpose&, const Purpose&) = default;
};

inline void describe(OptionVisitor& visitor, Purpose& row) {
    constexpr Range<int> million{0, 1'000'000};
    constexpr Range<int> depths{0, 1'000'000'000};
    visitor.text({"name", "What the room is, such as library."}, row.name);
    visitor.integer({"weight", "How often it is drawn. At 0, only when nothing else fits."},
                    row.weight, {0, 10'000});
    visitor.texts({"roles", "The roles of the rooms that it is for. It has first call on them."},
                  row.roles);
    visitor.choice_of(
        {"shape", "The rooms that it suits. Built rooms are all but caves."}, row.shape,
        std::array<std::string_view, 6>{"built", "rectangle", "round", "pillared", "cave", "any"});
    visitor.integer({"min_tiles", "The size of the smallest room that it suits."}, row.min_tiles,
                    million);
    visitor.optional_integer({"max_tiles", "The size of the largest."}, row.max_tiles, million);
    visitor.integer({"min_doors", "The fewest ways into the room, with or without a door."},
                    row.min_doors, million);
    visitor.optional_integer({"max_doors", "The most ways in: 1 for a dead end."}, row.max_doors,
                             million);
    visitor.optional_integer({"max_count", "The most such rooms on a map."}, row.max_count,
                             million);
    visitor.integer({"min_depth", "The first floor that has it. With no depth, the floor is 0."},
                    row.min_depth, depths);
    visitor.optional_integer({"max_depth", "The last floor that has it."}, row.max_depth, depths);
    visitor.list_of({"props",
                     "What to place, in order. The first must fit. If absent, those of the "
                     "built-in purpose of this name."},
                    row.props, 32);
}

struct Furnish {
    static constexpr Option kind{"furnish", "A purpose for each room, and props to match.", "1.1"};
    static constexpr int latest_version = 1;
    static constexpr int phase = 50;

    std::vector<Purpose> table{};  ///< If empty, `built_in_table()`.
    int version = 1;               ///< Of the algorithm, up to `latest_version`.

    /// Tombs, libraries, barracks and so on, to start a table from.
    static std::vector<Purpose> built_in_table();

    friend bool operator==(const Furnish&, const Furnish&) = default;
};

inline void describe(OptionVisitor& visitor, Furnish& options) {
    visitor.list_of(
        {"table", "The purposes that rooms may have. If absent, all the built-in ones."},
        options.table, 128);
}

namespace detail {
std::unique_ptr<PassAlgorithm> algorithm_of(const Furnish& options);
}  // namespace detail

}  // namespace undercroft
