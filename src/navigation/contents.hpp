#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "undercroft/navigator.hpp"

namespace undercroft::detail::navigation {

/// Finds what lies at a tile without a look at the rest of the map.
class Contents {
public:
    explicit Contents(const Dungeon& dungeon);

    /// Sets the room, the prop and the markers.
    void describe(Point tile, TileInfo& info) const;

private:
    /// Indices into one of the map's lists, in the order of their tiles.
    struct ByTile {
        ByTile() = default;
        explicit ByTile(std::vector<std::pair<int, int>> tiles_and_items);
        [[nodiscard]] std::span<const int> at(int tile) const;

        std::vector<int> tiles, items;
    };

    int width_;
    std::vector<std::int32_t> rooms_;
    ByTile props_, markers_;
};

}  // namespace undercroft::detail::navigation
