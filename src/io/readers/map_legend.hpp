#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "undercroft/drawn_rooms.hpp"
#include "undercroft/dungeon.hpp"

namespace undercroft::io::reading {

/// A user's legend, checked against the kind of map that it is for.
class MapLegend {
public:
    enum class Keys : std::uint8_t { characters, numbers };

    /// `entries` must outlive it. The paths of errors start at `legend`.
    static Result<MapLegend> of(const std::vector<LegendEntry>& entries, Keys keys);

    // Each gives null for a key that is not listed.
    [[nodiscard]] const LegendEntry* find(std::string_view character) const;
    [[nodiscard]] const LegendEntry* find(std::int64_t number) const;
    [[nodiscard]] const LegendEntry* others() const { return others_; }

private:
    [[nodiscard]] const LegendEntry* entry_of(std::int64_t key) const;

    /// Sorted. A character's key is its bytes as a number.
    std::vector<std::pair<std::int64_t, const LegendEntry*>> listed_;
    const LegendEntry* others_ = nullptr;
};

/// On a whole map, an opening and the outside are wall.
Tile tile_of(const LegendEntry& entry);

/// Whether painting it only sets the tile.
bool is_plain(const LegendEntry& entry);

/// Sets a tile, which must be in `parts.tiles` already, and adds the entry's terrain, door, marker
/// or endpoint. Paint a tile once. `symbol` is the tag of the marker of `others`. The terrain grid
/// may be left shorter than the tiles, and `read_map_file` completes it.
Result<void> paint(DungeonParts& parts, Point point, const LegendEntry& entry,
                   std::string_view symbol);

}  // namespace undercroft::io::reading
