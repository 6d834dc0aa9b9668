#include "io/formats/ink/terrain.hpp"

#include <algorithm>
#include <optional>

namespace undercroft::io::writing {
namespace {

constexpr int shore_width = 22;
constexpr Color cliff_color = 0xcfc6b4;

/// Where a shore passes a corner of the tile grid, by which tiles meet there. It sinks into a wall,
/// so that no floor shows where a cave's wall bulges, but holds to the post of a doorway. Empty in
/// the open.
template <class Covers>
std::optional<Point> held_by_walls(Point corner, const TileView& tiles, Covers covers) {
    Point into_walls;
    int walls = 0;
    int covered = 0;
    for (const Point offset : {Point{0, 0}, Point{-1, 0}, Point{0, -1}, Point{-1, -1}}) {
        if (tiles.is_open(corner + offset)) {
            covered += covers(corner + offset) ? 1 : 0;
        } else {
            ++walls;
            into_walls = into_walls + offset * 2 + Point{1, 1};
        }
    }
    if (walls == 0) return {};
    const int depth = walls == 1 && covered < 3 ? 0 : tile_units * 45 / 100;
    return corner * tile_units + step_toward({}, into_walls) * depth;
}

/// Corners in the open are pulled toward their neighbours and shaken. Then all are cut, twice.
Line natural_shore(const Line& loop, const TileView& tiles, const TerrainView& terrain) {
    const auto covers = [&](Point tile) { return terrain.at(tile) == terrain.at(loop.front()); };
    const Line corners = corners_along(loop);
    const std::size_t count = corners.size();
    Line shore;
    for (std::size_t i = 0; i < count; ++i) {
        const Point corner = corners[i];
        const Point pull = corners[(i + count - 1) % count] + corners[(i + 1) % count] - corner * 2;
        const Point eased =
            corner * tile_units + pull * (tile_units / 12) + jitter_at(corner, 7, tile_units / 14);
        shore.push_back(held_by_walls(corner, tiles, covers).value_or(eased));
    }
    for (int round = 0; round < 2; ++round) {
        Line cut;
        for (std::size_t i = 0; i < shore.size(); ++i) {
            const Point next = shore[(i + 1) % shore.size()];
            const Point quarter{(next.x - shore[i].x) / 4, (next.y - shore[i].y) / 4};
            cut.push_back(shore[i] + quarter);
            cut.push_back(next - quarter);
        }
        shore = std::move(cut);
    }
    shore.push_back(shore.front());
    return shore;
}

Line square_shore(const Line& loop) {
    Line shore = loop;
    for (Point& corner : shore) corner = corner * tile_units;
    return shore;
}

/// Wedges of uneven length that point over the edge, which has the drop on its right.
void draw_hachures(const Line& edge, int longest, Canvas& canvas) {
    const int pitch = longest * 6 / 10;
    Figure wedges;
    for (std::size_t i = 1; i < edge.size(); ++i) {
        const Point run = edge[i] - edge[i - 1];
        const std::int64_t length =
            square_root(std::int64_t{run.x} * run.x + std::int64_t{run.y} * run.y);
        if (length == 0) continue;
        const auto along = [&](std::int64_t distance) {
            return Point{static_cast<int>(run.x * distance / length),
                         static_cast<int>(run.y * distance / length)};
        };
        const std::int64_t count = std::max<std::int64_t>(length / pitch, 1);
        for (std::int64_t n = 0; n < count; ++n) {
            const Point from = edge[i - 1] + along(length * n / count);
            const Point to = edge[i - 1] + along(length * (n + 1) / count);
            const int depth = longest * static_cast<int>(45 + noise_at(from, 8) % 56) / 100;
            const Point tip = from + along(length / count / 2) + turned_right(along(depth));
            wedges.push_back({from, to, tip, from});
        }
    }
    canvas.fill(wedges, cliff_color);
}

void draw_area(const Figure& shores, const Sign& sign, int tile_size, Canvas& canvas) {
    canvas.fill(shores, sign.color());
    if (sign.look->cliff > 0) {
        for (const Line& edge : shores) {
            draw_hachures(edge, sign.look->cliff * tile_size / 100, canvas);
        }
    }
    canvas.stroke(shores, shore_width * tile_size / tile_units, inks::pen);
}

}  // namespace

InkedTerrain::InkedTerrain(const Dungeon& map, bool smooth)
    : terrains_(map.terrains()), areas_(terrains_.size()) {
    if (terrains_.empty()) return;
    const TileView tiles(map);
    const TerrainView terrain(map);
    const auto outlines = traced_outlines(tiles.bounds(), terrains_.size(), terrain.labels());
    for (std::size_t i = 0; i < outlines.size(); ++i) {
        for (const Line& loop : outlines[i]) {
            areas_[i].shores.push_back(smooth ? natural_shore(loop, tiles, terrain)
                                              : square_shore(loop));
        }
    }
    // Every other tile has the pattern, and so has one with no such neighbour.
    for_each_tile(tiles.bounds(), [&](Point p) {
        const int index = terrain.at(p);
        if (index == no_terrain) return;
        const auto same = [&](Point step) {
            return tiles.bounds().contains(p + step) && terrain.at(p + step) == index;
        };
        const bool alone = !same({-1, 0}) && !same({1, 0}) && !same({0, -1}) && !same({0, 1});
        if ((p.x + p.y) % 2 == 0 || alone) areas_[index].patterned.push_back(p);
    });
}

void InkedTerrain::draw(bool blocking, const SymbolTable& symbols, Canvas& canvas) const {
    for (std::size_t i = 0; i < areas_.size(); ++i) {
        if (terrains_[i].blocks != blocking) continue;
        const Sign sign = sign_of(terrains_[i]);
        canvas.begin_group("terrain", terrains_[i].name);
        draw_area(areas_[i].shores, sign, tile_units, canvas);
        for (const Point tile : areas_[i].patterned) {
            symbols.draw(sign, {middle_of(tile) + jitter_at(tile, 9, tile_units / 12)}, canvas);
        }
        canvas.end_group();
    }
}

void draw_swatch(const Sign& sign, Stamp stamp, Canvas& canvas) {
    constexpr std::string_view blob = "M0 -52Q52 -52 52 0Q52 52 0 52Q-52 52 -52 0Q-52 -52 0 -52";
    draw_area(figure_of(blob, stamp), sign, stamp.size * 2 / 3, canvas);
}

}  // namespace undercroft::io::writing
