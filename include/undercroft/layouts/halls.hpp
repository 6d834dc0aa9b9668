#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "undercroft/drawn_rooms.hpp"
#include "undercroft/options.hpp"
#include "undercroft/room_shapes.hpp"

namespace undercroft {

/// Where the entrance and the exit stand.
enum class StairPlacement : std::uint8_t {
    farthest,  ///< On the tiles farthest apart, which are mostly corners.
    center,    ///< In the middle of their rooms.
    wall,      ///< At the middle of a wall that has no doorway.
    edge,      ///< The entrance ends a corridor from the map's edge; the exit is as for `center`.
};

struct Halls {
    static constexpr Option kind{"halls",
                                 "Rooms of many shapes, joined by short corridors and doorways."};
    static constexpr int latest_version = 1;
    static constexpr int min_side = 15;

    double density = 0.5;    ///< From 0, long corridors, to 1, wall-to-wall rooms.
    int min_room_size = 3;   ///< In tiles, on each side.
    int max_room_size = 13;  ///< In tiles, on each side.
    int corridor_width = 1;  ///< In tiles, from 1 to 3.
    ShapeWeights shapes{};
    std::vector<Prefab> prefabs{};      ///< Rooms of your own drawing.
    int version = 1;                    ///< Of the algorithm, up to `latest_version`.
    std::vector<LegendEntry> legend{};  ///< For all the drawings.
    double drawn_share = 0;  ///< Of the rooms that no `count` asks for: those drawn by weight.
    std::optional<int> min_rooms{};  ///< The fewest rooms.
    std::optional<int> max_rooms{};  ///< The most. If absent, rooms fill the map.
    int door_width = 1;              ///< In tiles, from 1 to 3. Corridors are at least as wide.
    double symmetry = 0;             ///< From 0 to 1, where wings mirror each other.
    StairPlacement stairs = StairPlacement::farthest;  ///< Of the entrance and the exit.

    friend bool operator==(const Halls&, const Halls&) = default;
};

inline void describe(OptionVisitor& visitor, Halls& options) {
    visitor.number(
        {"density", "How closely rooms are packed: 0 gives long corridors, 1 wall-to-wall rooms."},
        options.density, {0, 1});
    visitor.integer({"min_room_size", "The least width and height of a room."},
                    options.min_room_size, {3, 48});
    visitor.integer({"max_room_size", "The greatest width and height of a room."},
                    options.max_room_size, {3, 48});
    visitor.integer({"corridor_width", "The width of corridors, which narrow at each doorway."},
                    options.corridor_width, {1, 3});
    visitor.group({"shapes", "How often each shape of room is tried, relative to the others."},
                  OptionGroup::of(options.shapes));
    detail::describe_drawings(visitor, options.legend, options.prefabs);
    visitor.number({"drawn_share",
                    "The share of rooms, besides those that a count asks for, that are prefabs "
                    "drawn by weight. At 1 every room is a drawing.",
                    "1.1"},
                   options.drawn_share, {0, 1});
    constexpr Range<int> rooms{2, 1'000'000};
    visitor.optional_integer({"min_rooms", "The fewest rooms.", "1.1"}, options.min_rooms, rooms);
    visitor.optional_integer(
        {"max_rooms", "The most rooms, which stay together. If absent, rooms fill the map.", "1.1"},
        options.max_rooms, rooms);
    visitor.integer(
        {"door_width", "The width of doorways, and the least width of corridors.", "1.1"},
        options.door_width, {1, 3});
    visitor.number(
        {"symmetry", "How often a room's wings mirror each other and its doorways are centred.",
         "1.1"},
        options.symmetry, {0, 1});
    visitor.choice_of({"stairs",
                       "Where the entrance and the exit stand: on the tiles farthest apart, in the "
                       "middle of a room or of its wall, or with a way in from the map's edge.",
                       "1.1"},
                      options.stairs,
                      std::array<std::string_view, 4>{"farthest", "center", "wall", "edge"});
}

namespace detail {
std::unique_ptr<LayoutAlgorithm> algorithm_of(const Halls& options);
}  // namespace detail

}  // namespace undercroft
