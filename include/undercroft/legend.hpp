#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "undercroft/options.hpp"
#include "undercroft/parts.hpp"
#include "undercroft/result.hpp"

namespace undercroft {

/// What a character of a drawing is made of.
enum class LegendTile : std::uint8_t {
    automatic,  ///< A door if secret or locked, an obstacle if its terrain blocks, or else floor.
    floor,
    wall,
    obstacle,
    door,
    opening,  ///< Wall through which a corridor may enter.
    outside,  ///< No part of the room.
};

/// The symbol of the legend entry that stands for every character not listed.
inline constexpr std::string_view other_symbols = "others";

/// What a character of a drawing stands for.
struct LegendEntry {
    std::string symbol{};  ///< One character, in UTF-8, or `other_symbols`.
    std::string kind{};    ///< Of a marker on the tile; empty for none.
    std::string tag{};     ///< Of that marker.
    LegendTile tile = LegendTile::automatic;
    Terrain terrain{};    ///< None if its name is empty.
    bool secret = false;  ///< Of a door.
    std::string key{};    ///< The tag of the key that opens a door; empty if it is not locked.

    /// Never `automatic`.
    [[nodiscard]] LegendTile effective_tile() const {
        if (tile != LegendTile::automatic) return tile;
        if (secret || !key.empty()) return LegendTile::door;
        return terrain.blocks ? LegendTile::obstacle : LegendTile::floor;
    }

    friend bool operator==(const LegendEntry&, const LegendEntry&) = default;
};

inline void describe(OptionVisitor& visitor, Terrain& terrain) {
    visitor.text({"name", "The terrain's name, such as water or lava."}, terrain.name);
    visitor.flag({"blocks", "Whether it cannot be walked on."}, terrain.blocks);
    visitor.integer({"cost", "The price of a step onto it, where floor is 1."}, terrain.cost,
                    {1, max_terrain_cost});
    visitor.text({"needs", "The tag of the key whose holder may cross it though it blocks."},
                 terrain.needs);
}

inline void describe(OptionVisitor& visitor, LegendEntry& entry) {
    visitor.text({"kind", "The marker's kind, such as monster or treasure."}, entry.kind);
    visitor.text({"tag", "The marker's tag, such as lich."}, entry.tag);
    visitor.choice_of({"tile",
                       "What the tile is. With auto, a door if it is secret or has a key, an "
                       "obstacle if its terrain blocks, and otherwise floor.",
                       "1.1"},
                      entry.tile,
                      std::array<std::string_view, 7>{"auto", "floor", "wall", "obstacle", "door",
                                                      "opening", "outside"});
    visitor.group({"terrain", "The ground on the tile.", "1.1"}, OptionGroup::of(entry.terrain));
    visitor.flag({"secret", "Whether the door is secret.", "1.1"}, entry.secret);
    visitor.text({"key", "The tag of the key that opens the door.", "1.1"}, entry.key);
}

inline constexpr std::size_t max_legend_entries = 256;

/// Whether an entry's fields agree with each other. Its symbol is not looked at.
Result<void> check_legend_entry(const LegendEntry& entry);

}  // namespace undercroft
