#pragma once

#include <vector>

#include "passes/openings.hpp"

namespace undercroft::detail::passes::dressing {

/// The fewest tiles in a body of terrain.
inline constexpr int least_body = 10;

inline bool is_laid_at(const Landform& row, int depth) {
    return row.share > 0 && depth >= row.min_depth && depth <= row.max_depth.value_or(depth);
}

inline Error too_many_terrains() {
    return unsatisfiable("table", "a map holds at most " + std::to_string(max_terrains) +
                                      " kinds of terrain; use fewer rows");
}

/// The level as the rows so far would leave it. Nothing reaches the map before `commit`, so a pass
/// that fails has nothing to undo.
struct Canvas {
    struct Layer {
        Terrain terrain;
        BitPlane tiles;
    };

    Level& level;
    Work& work;
    BitPlane in_room{};
    BitPlane open{};   // Walkable, and no doorway. No piece of it may be split.
    BitPlane bare{};   // Floor that may take terrain.
    BitPlane rock{};   // Wall that a river may take.
    BitPlane fixed{};  // Floor that must stay walkable.
    std::vector<Layer> layers{};
    std::vector<Marker> markers{};

    /// `has_crossings` if a row has `needs`. Such terrain must be no way round a later door, or a
    /// lock's wall could cut off the very key that it needs.
    static Task<Canvas> survey(Level& level, bool has_crossings);

    [[nodiscard]] Task<BitPlane> blank() const {
        return clear_plane(work, level.map.width, level.map.height);
    }
    /// A tidy layout's corridors are bridged whole, so that none ends in nothing.
    [[nodiscard]] bool is_kept_corridor(Point p) const {
        return level.is_tidy() && open.test(p) && !in_room.test(p);
    }
    [[nodiscard]] bool may_block(Point p) const {
        return bare.test(p) && !fixed.test(p) && !is_kept_corridor(p);
    }

    /// Keeps the tiles' walkable neighbours walkable.
    Task<> fix_shores(const BitPlane& tiles);
    /// Drops a layer with no tiles.
    Task<> add_layer(Terrain terrain, BitPlane tiles);
    Task<> commit();
};

}  // namespace undercroft::detail::passes::dressing
