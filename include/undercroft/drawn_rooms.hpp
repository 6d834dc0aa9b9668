#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "undercroft/legend.hpp"
#include "undercroft/options.hpp"

namespace undercroft {

inline constexpr std::size_t max_prefabs = 4096;

/// A room that the user drew.
struct Prefab {
    std::string name{};                 ///< Carried by the room in the map.
    std::vector<std::string> rows{};    ///< The drawing, in UTF-8, one character a tile.
    std::string role = "normal";        ///< `start`, `boss` and `exit` hold an endpoint.
    int count = 1;                      ///< Exactly how many; if 0 or with `max_count`, the fewest.
    std::vector<LegendEntry> legend{};  ///< Comes before the layout's.
    bool rotate = true;                 ///< It may be given quarter turns.
    bool mirror = true;                 ///< It may be mirrored.
    int weight = 1;                     ///< Relative to the other drawings.
    std::optional<int> max_count{};     ///< The most that drawing by weight may give.
    int min_depth = 0;                  ///< The first floor that has it.
    std::optional<int> max_depth{};     ///< The last floor that has it.
    std::string pool{};                 ///< What a flow's room asks for it by.
    bool repair = false;                ///< Join floor that is sealed off, instead of refusing it.
    bool secret = false;                ///< It is a dead end behind a secret door.
    bool never_secret = false;          ///< No secret door is on the way to it.
    std::string art{};  ///< A Tiled map to lay over it. Generation does not read it.

    friend bool operator==(const Prefab&, const Prefab&) = default;
};

inline void describe(OptionVisitor& visitor, Prefab& prefab) {
    constexpr Range<int> depths{0, 1'000'000'000};
    visitor.text({"name", "The name that the room carries in the map."}, prefab.name);
    visitor.drawing({"rows",
                     "The drawing: # wall, . floor, + an opening in the outline or a door inside "
                     "it, a space for outside, and the legend's characters."},
                    prefab.rows);
    visitor.text({"role",
                  "The room's role, in any words. A start room holds the entrance, and a boss or "
                  "exit room the exit."},
                 prefab.role);
    visitor.integer({"count",
                     "Exactly how many times the room is placed. If it is 0, or there is a "
                     "max_count, more may be drawn by weight."},
                    prefab.count, {0, 1000});
    visitor.table_of({"legend", "What this drawing's characters stand for."}, prefab.legend,
                     &LegendEntry::symbol, max_legend_entries);
    visitor.flag({"rotate", "Allow quarter turns."}, prefab.rotate);
    visitor.flag({"mirror", "Allow the mirror image."}, prefab.mirror);
    visitor.integer({"weight", "How often it is drawn, relative to the others.", "1.1"},
                    prefab.weight, {0, 10'000});
    visitor.optional_integer(
        {"max_count", "The most that drawing by weight may bring it to.", "1.1"}, prefab.max_count,
        {0, 1'000'000});
    visitor.integer(
        {"min_depth", "The first floor that has it. With no depth, the floor is 0.", "1.1"},
        prefab.min_depth, depths);
    visitor.optional_integer({"max_depth", "The last floor that has it.", "1.1"}, prefab.max_depth,
                             depths);
    visitor.text({"pool", "The name by which a flow's room asks for such a drawing.", "1.1"},
                 prefab.pool);
    visitor.flag({"repair",
                  "Join floor that is sealed off through the fewest walls, with secret doors where "
                  "they fit.",
                  "1.1"},
                 prefab.repair);
    visitor.flag({"secret", "Make it a dead end behind a secret door.", "1.1"}, prefab.secret);
    visitor.flag({"never_secret", "Keep secret doors off the way to it.", "1.1"},
                 prefab.never_secret);
    visitor.text({"art",
                  "The layers that tmx and tmj lay over the room, as the text of a Tiled map. A "
                  "file from Tiled fills it in.",
                  "1.1"},
                 prefab.art);
}

namespace detail {

/// The options of every layout that takes drawn rooms.
inline void describe_drawings(OptionVisitor& visitor, std::vector<LegendEntry>& legend,
                              std::vector<Prefab>& prefabs) {
    visitor.table_of({"legend",
                      "What the characters of all the drawings stand for. The key others stands "
                      "for every character not listed.",
                      "1.1"},
                     legend, &LegendEntry::symbol, max_legend_entries);
    visitor.list_of({"prefabs", "Rooms of your own drawing."}, prefabs, max_prefabs);
}

}  // namespace detail

}  // namespace undercroft
