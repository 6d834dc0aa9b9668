#include "io/formats/ink/bridges.hpp"

#include <array>

namespace undercroft::io::writing {
namespace {

/// How well a line through a tile of a bridge serves as the way over it: most if it comes to a bank
/// at both ends, and then the longer the better.
int merit_as_way(const TileView& tiles, const TerrainView& terrain, Point tile, Point step) {
    constexpr int farthest = 12;
    int merit = 0;
    for (const Point way : {step, step * -1}) {
        Point at = tile + way;
        int length = 0;
        for (; length < farthest && tiles.is_open(at) && terrain.at(at) == terrain.at(tile);
             ++length) {
            at = at + way;
        }
        merit += length + (is_walkable(tiles.at(at)) ? 2 * farthest : 0);
    }
    return merit;
}

}  // namespace

std::vector<int> terrain_under_bridges(const Dungeon& map) {
    const TileView tiles(map);
    const TerrainView terrain(map);
    std::vector<bool> is_deck;
    for (const Terrain& kind : map.terrains()) {
        is_deck.push_back(sign_of(kind).look->edge == Edge::rails);
    }
    const auto on_deck = [&](Point p) {
        return tiles.bounds().contains(p) && terrain.at(p) != no_terrain && is_deck[terrain.at(p)];
    };
    std::vector<int> under(map.tiles().size(), no_terrain);
    for_each_tile(tiles.bounds(), [&](Point p) {
        if (!on_deck(p)) under[tiles.index_of(p)] = terrain.at(p);
    });
    // Terrain spreads under the decks from their sides, and what blocks goes first.
    for (const bool blocking : {true, false}) {
        std::vector<Point> reached;
        const auto spread_from = [&](Point from) {
            for (const Direction side : all_directions) {
                const Point to = from + step_of(side);
                if (!on_deck(to) || under[tiles.index_of(to)] != no_terrain) continue;
                under[tiles.index_of(to)] = under[tiles.index_of(from)];
                reached.push_back(to);
            }
        };
        for_each_tile(tiles.bounds(), [&](Point p) {
            const int index = terrain.at(p);
            if (index == no_terrain || is_deck[index]) return;
            if (map.terrains()[index].blocks == blocking) spread_from(p);
        });
        for (std::size_t next = 0; next < reached.size();) spread_from(reached[next++]);
    }
    return under;
}

void draw_bridge(const Dungeon& map, std::span<const Point> deck, Color color, Canvas& canvas) {
    const TileView tiles(map);
    const TerrainView terrain(map);
    Figure boards;
    Figure joints;
    Figure rails;
    Figure posts;
    for (const Point tile : deck) {
        const auto add = [tile](Figure& figure, std::string_view design, Direction facing) {
            for (Line& line : figure_of(design, {middle_of(tile), tile_units, facing})) {
                figure.push_back(std::move(line));
            }
        };
        const bool eastward =
            merit_as_way(tiles, terrain, tile, {1, 0}) > merit_as_way(tiles, terrain, tile, {0, 1});
        add(boards, "R-50 -50 50 50", Direction::south);
        add(joints, "M-50 -50L50 -50M-50 -25L50 -25M-50 0L50 0M-50 25L50 25M-50 50L50 50",
            eastward ? Direction::east : Direction::south);
        for (const Direction side : all_directions) {
            if (!is_obstacle(tiles.at(tile + step_of(side)))) continue;
            add(rails, "M-50 47L50 47", side);
            add(posts, "O-50 47 10O50 47 10", side);
        }
    }
    canvas.fill(boards, color);
    canvas.stroke(joints, tile_units * 3 / 100, inks::faded_pen);
    canvas.stroke(rails, tile_units * 10 / 100, inks::pen);
    canvas.fill(posts, inks::pen);
}

}  // namespace undercroft::io::writing
