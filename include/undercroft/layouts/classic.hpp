#pragma once

// The layouts of the Python program `dungeon_gen.py`, with the same tiles and rooms for every seed.
// They promise only what it does: a border may be open, and a map may be split or solid wall.

#include "undercroft/bsp_tree.hpp"
#include "undercroft/options.hpp"

namespace undercroft {

/// `generate_dungeon`.
struct Classic {
    static constexpr Option kind{
        "classic", "The Python generator's dungeon: rooms, L corridors, A* corridors and doors."};
    static constexpr int latest_version = 1;
    static constexpr int min_side = 8;
    /// The time that its searches take grows with the square of the area.
    static constexpr int max_tiles = 1 << 20;
    static constexpr int max_wall_cost = 1000;

    int min_leaf = BspOptions{}.min_leaf;  ///< The least side of a plot, in tiles.
    int min_room = BspOptions{}.min_room;  ///< The least side of a room, in tiles.
    int margin = BspOptions{}.margin;      ///< Tiles between a room and the edge of its plot.
    bool connect_all = true;               ///< Dig L corridors between the rooms.
    int wall_cost = 8;                     ///< Of a step through rock, where floor is 1.
    int version = 1;                       ///< Of the algorithm, up to `latest_version`.

    friend bool operator==(const Classic&, const Classic&) = default;
};

inline void describe(OptionVisitor& visitor, Classic& options) {
    describe_bsp(visitor, options);
    visitor.flag({"connect_all", "Dig L corridors first. The A* corridors join every room anyway."},
                 options.connect_all);
    visitor.integer({"wall_cost",
                     "What a step through rock costs an A* corridor, where a step on floor costs "
                     "1. Larger values dig less."},
                    options.wall_cost, {1, Classic::max_wall_cost});
}

/// `generate_bsp_rooms`.
struct ClassicRooms {
    static constexpr Option kind{"classic-rooms",
                                 "The Python generator's rooms and L corridors, without doors."};
    static constexpr int latest_version = 1;
    static constexpr int min_side = 8;

    int min_leaf = BspOptions{}.min_leaf;  ///< The least side of a plot, in tiles.
    int min_room = BspOptions{}.min_room;  ///< The least side of a room, in tiles.
    int margin = BspOptions{}.margin;      ///< Tiles between a room and the edge of its plot.
    bool connect_all = true;               ///< Dig L corridors between the rooms.
    int version = 1;                       ///< Of the algorithm, up to `latest_version`.

    friend bool operator==(const ClassicRooms&, const ClassicRooms&) = default;
};

inline void describe(OptionVisitor& visitor, ClassicRooms& options) {
    describe_bsp(visitor, options);
    visitor.flag({"connect_all", "Join the rooms with L corridors. Without them the map is split."},
                 options.connect_all);
}

/// `cellular_automata_cave`.
struct ClassicCave {
    static constexpr Option kind{
        "classic-cave", "The Python generator's cave: the largest open part of smoothed noise."};
    static constexpr int latest_version = 1;
    static constexpr int min_side = 8;

    double fill = 0.45;      ///< The share of wall before smoothing, from 0 to 1.
    int iters = 4;           ///< Rounds of smoothing.
    int wall_threshold = 5;  ///< Walls, of the eight neighbours, that make a wall.
    int version = 1;         ///< Of the algorithm, up to `latest_version`.

    friend bool operator==(const ClassicCave&, const ClassicCave&) = default;
};

inline void describe(OptionVisitor& visitor, ClassicCave& options) {
    visitor.number({"fill", "The share of wall before smoothing: more gives tighter caves."},
                   options.fill, {0, 1});
    visitor.integer({"iters", "Rounds of smoothing: more gives rounder walls."}, options.iters,
                    {0, 1000});
    visitor.integer(
        {"wall_threshold", "A tile becomes wall when this many of its eight neighbours are walls."},
        options.wall_threshold, {0, 8});
}

namespace detail {
std::unique_ptr<LayoutAlgorithm> algorithm_of(const Classic& options);
std::unique_ptr<LayoutAlgorithm> algorithm_of(const ClassicRooms& options);
std::unique_ptr<LayoutAlgorithm> algorithm_of(const ClassicCave& options);
}  // namespace detail

}  // namespace undercroft
