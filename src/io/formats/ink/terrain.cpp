#include "io/formats/ink/terrain.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "io/formats/ink/bridges.hpp"

namespace undercroft::io::writing {
namespace {

constexpr int shore_width = 22;
constexpr Color ripple_color = 0x3f7ba6;
constexpr Color crust_color = 0x8c2a14;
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
template <class Covers>
Line natural_shore(const Line& loop, const TileView& tiles, Covers covers) {
    const Line corners = corners_along(loop);
    const std::size_t count = corners.size();
    Line shore;
    for (std::size_t i = 0; i < count; ++i) {
        const Point corner = corners[i];
        const Point pull = corners[(i + count - 1) % count] + corners[(i + 1) % count] - corner * 2;
        const Point eased =
            corner * tile_units + pull * (tile_units / 6) + jitter_at(corner, 7, tile_units / 14);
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

/// Cuts an edge into pieces of about `pitch`, and calls `visit(from, to, inward)` for each. The
/// last is a vector of `reach` toward the terrain, which lies on the edge's right.
template <class Visit>
void for_each_piece(const Line& edge, int pitch, int reach, Visit visit) {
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
            visit(edge[i - 1] + along(length * n / count),
                  edge[i - 1] + along(length * (n + 1) / count), turned_right(along(reach)));
        }
    }
}

/// Wedges of uneven length that point over the edge, the shortest `least` hundredths of `longest`.
void draw_wedges(const Line& edge, int pitch, int longest, int least, Color color, Canvas& canvas) {
    Figure wedges;
    for_each_piece(edge, pitch, longest, [&](Point from, Point to, Point inward) {
        const int share = least + static_cast<int>(noise_at(from, 8) >> 8) % (101 - least);
        const Point tip = (to - from) * 50 + inward * share;
        wedges.push_back({from, to, from + Point{tip.x / 100, tip.y / 100}, from});
    });
    canvas.fill(wedges, color);
}

void draw_ripples(const Line& edge, int tile_size, Canvas& canvas) {
    Figure dashes;
    int piece = 0;
    for_each_piece(edge, tile_size / 4, tile_size / 6, [&](Point from, Point to, Point inward) {
        const int place = piece++ % 6;
        if (place == 0) dashes.push_back({from + inward});
        if (place < 4) dashes.back().push_back(to + inward);
    });
    canvas.stroke(dashes, tile_size * 3 / 100, ripple_color);
}

void draw_area(const Figure& shores, const Sign& sign, int tile_size, Canvas& canvas) {
    const Edge edge = sign.look->edge;
    canvas.fill(shores, sign.color());
    for (const Line& shore : shores) {
        if (edge == Edge::ripples) draw_ripples(shore, tile_size, canvas);
        if (edge == Edge::crust) {
            draw_wedges(shore, tile_size / 4, tile_size / 6, 20, crust_color, canvas);
        }
        if (edge == Edge::cliff) {
            draw_wedges(shore, tile_size / 4, tile_size * 42 / 100, 45, cliff_color, canvas);
        }
    }
    if (edge != Edge::none) canvas.stroke(shores, shore_width * tile_size / tile_units, inks::pen);
}

}  // namespace

InkedTerrain::InkedTerrain(const Dungeon& map, bool smooth)
    : map_(map), terrains_(map.terrains()), areas_(terrains_.size()) {
    if (terrains_.empty()) return;
    const TileView tiles(map);
    const TerrainView terrain(map);
    const std::vector<int> under = terrain_under_bridges(map);
    const auto label_at = [&](Point p) { return under[tiles.index_of(p)]; };
    auto outlines = traced_outlines(tiles.bounds(), terrains_.size(), label_at);
    std::vector<const Look*> looks;
    looks.reserve(terrains_.size());
    for (const Terrain& kind : terrains_) looks.push_back(sign_of(kind).look);
    std::set<const Look*> underlaid;
    for (int i = 0; i < std::ssize(outlines); ++i) {
        // A rim of shallows is not a string of puddles, but one lake with the deep drawn on it.
        const bool underlies = looks[i]->depth > 0 && !terrains_[i].blocks &&
                               !outlines[i].empty() && underlaid.insert(looks[i]).second;
        const auto covers = [&](Point tile) {
            const int other = label_at(tile);
            return other == i ||
                   (underlies && other != no_terrain && looks[other]->depth > looks[i]->depth);
        };
        if (underlies) {
            const auto covered = [&](Point p) { return covers(p) ? 0 : -1; };
            outlines[i] = traced_outlines(tiles.bounds(), 1, covered).front();
        }
        for (const Line& loop : outlines[i]) {
            areas_[i].shores.push_back(smooth ? natural_shore(loop, tiles, covers)
                                              : square_shore(loop));
        }
        order_.push_back(i);
    }
    std::stable_sort(order_.begin(), order_.end(),
                     [&](int a, int b) { return looks[a]->depth < looks[b]->depth; });
    // Every other tile has the pattern, and so has one with no such neighbour.
    for_each_tile(tiles.bounds(), [&](Point p) {
        const int index = terrain.at(p);
        if (index == no_terrain) return;
        const auto same = [&](Point step) {
            return tiles.bounds().contains(p + step) && terrain.at(p + step) == index;
        };
        const bool alone = !same({-1, 0}) && !same({1, 0}) && !same({0, -1}) && !same({0, 1});
        const bool dense = looks[index]->edge == Edge::none || looks[index]->edge == Edge::rails;
        if ((p.x + p.y) % 2 == 0 || alone || dense) areas_[index].patterned.push_back(p);
    });
}

void InkedTerrain::draw(bool blocking, const SymbolTable& symbols, Canvas& canvas) const {
    for (const int i : order_) {
        const Sign sign = sign_of(terrains_[i]);
        if (terrains_[i].blocks != blocking || sign.look->edge == Edge::rails) continue;
        canvas.begin_group("terrain", terrains_[i].name);
        draw_area(areas_[i].shores, sign, tile_units, canvas);
        for (const Point tile : areas_[i].patterned) {
            const Point at = middle_of(tile) + jitter_at(tile, 9, tile_units / 8);
            const Direction way = drawn_facing(*sign.look, tile, Direction::south, TileView(map_));
            symbols.draw(sign, {at, tile_units, way}, canvas);
        }
        canvas.end_group();
    }
}

void InkedTerrain::draw_bridges(Canvas& canvas) const {
    for (std::size_t i = 0; i < areas_.size(); ++i) {
        const Sign sign = sign_of(terrains_[i]);
        if (sign.look->edge != Edge::rails) continue;
        canvas.begin_group("terrain", terrains_[i].name);
        draw_bridge(map_, areas_[i].patterned, sign.color(), canvas);
        canvas.end_group();
    }
}

void draw_swatch(const Sign& sign, Stamp stamp, Canvas& canvas) {
    if (sign.look->edge == Edge::rails) return;
    constexpr std::string_view blob = "M0 -52Q52 -52 52 0Q52 52 0 52Q-52 52 -52 0Q-52 -52 0 -52";
    draw_area(figure_of(blob, stamp), sign, stamp.size * 2 / 3, canvas);
}

}  // namespace undercroft::io::writing
