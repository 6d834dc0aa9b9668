#include "undercroft/legend.hpp"

#include "core/parts_check.hpp"
#include "text/errors.hpp"

namespace undercroft {

Result<void> check_legend_entry(const LegendEntry& entry) {
    using detail::bad_input;
    const LegendTile tile = entry.effective_tile();
    const bool has_terrain = entry.terrain != Terrain{};
    if (entry.kind.empty()) {
        if (!entry.tag.empty())
            return bad_input("", "needs a kind for its tag, such as \"monster\"");
        if (entry.tile == LegendTile::automatic && tile == LegendTile::floor && !has_terrain) {
            return bad_input("", "needs a kind, such as \"monster\", or a tile, such as \"wall\"");
        }
    } else if (tile != LegendTile::floor) {
        return bad_input("kind", "a marker stands on floor; name an obstacle by its terrain");
    }
    if (tile != LegendTile::door && (entry.secret || !entry.key.empty())) {
        return bad_input(entry.secret ? "secret" : "key", "needs \"tile\": \"door\"");
    }
    if (!has_terrain) return {};
    if (auto ok = detail::check_terrain(entry.terrain); !ok)
        return detail::error_within("terrain", ok.error());
    if (tile == (entry.terrain.blocks ? LegendTile::obstacle : LegendTile::floor)) return {};
    return bad_input("terrain", "terrain that blocks lies on an obstacle, and any other on floor");
}

}  // namespace undercroft
