#pragma once

#include <string>
#include <vector>

#include "undercroft/options.hpp"

namespace undercroft {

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

}  // namespace undercroft
