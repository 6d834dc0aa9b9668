#include "io/formats/portals.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <tuple>

#include "undercroft/toolbox.hpp"
#include "undercroft/views.hpp"

namespace undercroft::io::writing {
namespace {

/// Moved from the middle of the door by `shift`, in half tiles.
Portal portal_across(const WholeDoor& door, Point shift) {
    const Rect tiles = door.tiles;
    const Point middle = Point{2 * tiles.x + tiles.w, 2 * tiles.y + tiles.h} + shift;
    const Point arm = door.upright ? Point{0, tiles.h} : Point{tiles.w, 0};
    return {middle - arm, middle + arm, door.door};
}

/// How the players come to each tile.
class Approaches {
public:
    explicit Approaches(const Dungeon& map)
        : tiles_(map),
          seen_(player_view(map)),
          steps_without_secrets_(steps_from_entrance(without_spoilers(map))),
          steps_(steps_from_entrance(map)) {}

    [[nodiscard]] bool is_seen(Point tile) const { return TileView(seen_).is_open(tile); }

    /// Lower for a tile that they know of sooner. Where they cannot walk, the steps are highest.
    [[nodiscard]] auto rank(Point tile) const {
        const auto steps_in = [&](const std::vector<std::int32_t>& steps) {
            const bool known = !steps.empty() && tiles_.is_open(tile);
            return static_cast<std::uint32_t>(known ? steps[tiles_.index_of(tile)] : unreached);
        };
        return std::tuple(!is_seen(tile), steps_in(steps_without_secrets_), steps_in(steps_));
    }

private:
    static std::vector<std::int32_t> steps_from_entrance(const Dungeon& map) {
        if (!map.entrance()) return {};
        return *distance_map(grid_of(map), *map.entrance());
    }

    TileView tiles_;
    Dungeon seen_;
    std::vector<std::int32_t> steps_without_secrets_;
    std::vector<std::int32_t> steps_;
};

}  // namespace

std::vector<Portal> portals_of(const Dungeon& map) {
    std::vector<Portal> portals;
    std::vector<Portal> far_faces;
    std::optional<Approaches> approaches;
    for (const WholeDoor& door : whole_doors(map)) {
        const Point at = door.door->position;
        if (!door.door->secret || at == map.entrance()) {
            portals.push_back(portal_across(door, {}));
            continue;
        }
        if (!approaches) approaches.emplace(map);
        Point near_side = step_of(door.facing());
        if (approaches->rank(at - near_side) < approaches->rank(at + near_side)) {
            near_side = near_side * -1;
        }
        portals.push_back(portal_across(door, near_side));
        if (approaches->is_seen(at - near_side)) {
            far_faces.push_back(portal_across(door, near_side * -1));
        }
    }
    portals.insert(portals.end(), far_faces.begin(), far_faces.end());
    return portals;
}

}  // namespace undercroft::io::writing
