#include "io/formats/foundry/barriers.hpp"

#include <algorithm>

#include "io/formats/portals.hpp"

namespace undercroft::io::writing::foundry {
namespace {

void add_doors(const Dungeon& map, const Walls& drawn, std::vector<Wall>& walls) {
    constexpr int half = tile_units / 2;
    for (const Portal& portal : portals_of(map)) {
        walls.push_back({drawn.moved(portal.from * half), drawn.moved(portal.to * half), true,
                         portal.door->secret ? DoorType::secret : DoorType::door,
                         !portal.door->key.empty()});
    }
    // A wall's direction affects sight too, so the door is whole and a second wall stops the way
    // back. A latch is a secret door, for the game master to open, with its icon clear of the
    // other.
    for (const WholeDoor& whole : whole_doors(map)) {
        if (!whole.door->one_way) continue;
        const Point ahead = step_of(*whole.door->one_way);
        const Point middle = stamp_over(whole.tiles, whole.facing()).origin +
                             ahead * (whole.door->latch ? tile_units * 2 / 5 : 0);
        const Point arm = turned_left(ahead) * (whole.width() * half);
        walls.push_back({middle - arm, middle + arm, false,
                         whole.door->latch ? DoorType::secret : DoorType::none, false, true});
    }
}

/// Where an obstacle meets ground that a token may be on. A crossing is a door, locked until the
/// party has what it needs.
void add_obstacles(const Dungeon& map, std::vector<Wall>& walls) {
    enum Ground : std::uint8_t { walkable, crossing, obstacle, rock };
    const TileView tiles(map);
    const TerrainView terrain(map);
    const auto ground_at = [&](Point p) {
        if (!is_obstacle(tiles.at(p))) return tiles.is_open(p) ? walkable : rock;
        const int kind = terrain.at(p);
        return kind != no_terrain && !map.terrains()[kind].needs.empty() ? crossing : obstacle;
    };
    for (const bool upright : {false, true}) {
        const auto point = [upright](int u, int v) { return upright ? Point{v, u} : Point{u, v}; };
        const Point size = point(map.width(), map.height());
        const auto edge_at = [&](Point p) {
            const Ground before = ground_at(point(p.x, p.y - 1));
            const Ground after = ground_at(point(p.x, p.y));
            const Ground harder = std::max(before, after);
            return before == after || harder == rock ? -1 : static_cast<int>(harder);
        };
        for_each_labelled_run({0, 0, size.x, size.y}, edge_at, [&](int ground, Rect run) {
            walls.push_back(
                {point(run.x, run.y) * tile_units, point(run.right(), run.y) * tile_units, false,
                 ground == crossing ? DoorType::door : DoorType::none, ground == crossing});
        });
    }
}

}  // namespace

std::vector<Wall> walls_of(const Dungeon& map, const Walls& drawn) {
    std::vector<Wall> walls;
    for (const Line& loop : drawn.lines()) {
        for (std::size_t i = 1; i < loop.size(); ++i) walls.push_back({loop[i - 1], loop[i]});
    }
    add_doors(map, drawn, walls);
    add_obstacles(map, walls);
    return walls;
}

}  // namespace undercroft::io::writing::foundry
