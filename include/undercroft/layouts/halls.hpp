#pragma once

#include <string>
#include <vector>

#include "undercroft/drawn_rooms.hpp"
#include "undercroft/options.hpp"
#include "undercroft/room_shapes.hpp"

namespace undercroft {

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
    describe_drawings(visitor, options.legend, options.prefabs);
}

namespace detail {
std::unique_ptr<LayoutAlgorithm> algorithm_of(const Halls& options);
}  // namespace detail

}  // namespace undercroft
