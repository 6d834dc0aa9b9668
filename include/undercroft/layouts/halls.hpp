#pragma once

#include <string>
#include <vector>

#include "undercroft/options.hpp"

namespace undercroft {

/// How often each shape of room is tried, relative to the others.
struct ShapeWeights {
    int rectangle = 6;
    int round = 2;
    int cross = 2;
    int l_shape = 2;
    int pillared = 2;
    int cavern = 1;

    friend bool operator==(const ShapeWeights&, const ShapeWeights&) = default;
};

inline void describe(OptionVisitor& visitor, ShapeWeights& weights) {
    constexpr Range<int> range{0, 100};
    visitor.integer({"rectangle", "Plain rectangles."}, weights.rectangle, range);
    visitor.integer({"round", "Round rooms."}, weights.round, range);
    visitor.integer({"cross", "Crosses."}, weights.cross, range);
    visitor.integer({"l_shape", "L-shaped rooms."}, weights.l_shape, range);
    visitor.integer({"pillared", "Halls with rows of pillars."}, weights.pillared, range);
    visitor.integer({"cavern", "Rough caverns."}, weights.cavern, range);
}

/// A character of a drawing that stands for floor with a marker on it.
struct LegendEntry {
    std::string symbol{};  ///< One character, in UTF-8.
    std::string kind{};
    std::string tag{};

    friend bool operator==(const LegendEntry&, const LegendEntry&) = default;
};

inline void describe(OptionVisitor& visitor, LegendEntry& entry) {
    visitor.text({"kind", "The marker's kind, such as monster or treasure."}, entry.kind);
    visitor.text({"tag", "The marker's tag, such as lich."}, entry.tag);
}

/// A room that the user drew.
struct Prefab {
    std::string name{};
    std::vector<std::string> rows{};
    std::string role = "normal";
    int count = 1;
    std::vector<LegendEntry> legend{};
    bool rotate = true;
    bool mirror = true;

    friend bool operator==(const Prefab&, const Prefab&) = default;
};

inline void describe(OptionVisitor& visitor, Prefab& prefab) {
    visitor.text({"name", "The name that the room carries in the map."}, prefab.name);
    visitor.drawing({"rows",
                     "The drawing: # wall, . floor, + where a corridor may attach, a space for "
                     "outside, and the legend's characters."},
                    prefab.rows);
    visitor.text({"role",
                  "The room's role, in any words. A start room holds the entrance, and a boss or "
                  "exit room the exit."},
                 prefab.role);
    visitor.integer({"count", "Exactly how many times the room is placed."}, prefab.count,
                    {0, 1000});
    visitor.table_of({"legend", "Characters that stand for floor with a marker."}, prefab.legend,
                     &LegendEntry::symbol, 256);
    visitor.flag({"rotate", "Allow quarter turns."}, prefab.rotate);
    visitor.flag({"mirror", "Allow the mirror image."}, prefab.mirror);
}

struct Halls {
    static constexpr Option kind{"halls",
                                 "Rooms of many shapes, joined by short corridors and doorways."};
    static constexpr int latest_version = 1;
    static constexpr int min_side = 15;

    double density = 0.5;
    int min_room_size = 3;
    int max_room_size = 13;
    int corridor_width = 1;
    ShapeWeights shapes{};
    std::vector<Prefab> prefabs{};
    int version = 1;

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
    visitor.list_of({"prefabs", "Rooms of your own drawing."}, options.prefabs, 256);
}

}  // namespace undercroft
