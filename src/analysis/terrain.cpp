#include "analysis/terrain.hpp"

#include <bit>

#include "algorithms/disjoint_sets.hpp"
#include "analysis/regions.hpp"

namespace undercroft::detail::analysis {
namespace {

using RoomGrid = GridView<const std::int32_t>;

/// The map may have no rooms, and so no grid.
int room_of_tile(RoomGrid rooms, Point tile) {
    return rooms.cells == nullptr ? no_room : rooms[tile];
}

Word exactly_one(Word a, Word b, Word c, Word d) { return (a ^ b ^ c ^ d) & ~((a & b) | (c & d)); }

/// Calls `body` for the tile of each set bit, and counts them.
template <class Body>
int each_tile_in(Word bits, int y, int word, Body body) {
    int count = 0;
    for (; bits != 0; bits &= bits - 1, ++count) {
        body(Point{word * word_bits + std::countr_zero(bits), y});
    }
    return count;
}

Task<int> count_dead_ends(Work& work, const BitPlane& open, RoomGrid rooms) {
    int count = 0;
    co_await open.each_word(work, [&](int y, int word) {
        const Word* at = open.row(y) + word;
        const Word ends = *at & exactly_one(west_of(at), east_of(at), open.row(y - 1)[word],
                                            open.row(y + 1)[word]);
        return 2 + each_tile_in(ends, y, word, [&](Point tile) {
                   count += room_of_tile(rooms, tile) == no_room ? 1 : 0;
               });
    });
    co_return count;
}

/// Nobody walks between two walls that meet at a corner, so they are one mass.
Task<DisjointSets> merge_at_corners(Work& work, const BitPlane& walls, const Components& pieces) {
    DisjointSets masses(pieces.count);
    co_await masses.reset(work);
    co_await walls.each_word(work, [&](int y, int word) {
        const Word* at = walls.row(y) + word;
        const Word* above = walls.row(y - 1) + word;
        const auto merge = [&](Word corners, int dx) {
            return each_tile_in(*at & ~*above & corners, y, word, [&](Point tile) {
                masses.unite(pieces.label_at(tile), pieces.label_at(tile + Point{dx, -1}));
            });
        };
        const int western = merge(west_of(above) & ~west_of(at), -1);
        const int eastern = merge(east_of(above) & ~east_of(at), 1);
        return 2 + 16 * (western + eastern);
    });
    co_return masses;
}

/// Counts the masses of wall that a player can walk round, other than those inside one room.
Task<int> count_loops(Work& work, const BitPlane& walls, ConstTiles tiles, RoomGrid rooms) {
    const Components pieces = co_await label_components(work, walls);
    DisjointSets masses = co_await merge_at_corners(work, walls, pieces);

    // What surrounds each mass: one room's floor so far, or one of these.
    static constexpr int several_places = no_room;
    static constexpr int unknown = -2;
    static constexpr int map_edge = -3;
    Buffer<int> surroundings(pieces.count);
    co_await work.fill(surroundings.span(), unknown);
    co_await pieces.each_run(work, [&](int y, int run) {
        int& around = surroundings[masses.find(pieces.labels[run])];
        const int begin = pieces.begin(run);
        const int end = pieces.end(run);
        if (y == 0 || y == tiles.height - 1 || begin == 0 || end == tiles.width) around = map_edge;
        if (around == map_edge || around == several_places) return 2;
        for (const Point tile :
             {Point{begin - 1, y}, Point{end, y}, Point{begin, y - 1}, Point{begin, y + 1}}) {
            if (tiles[tile] != Tile::floor) continue;
            const int room = room_of_tile(rooms, tile);
            around = around == unknown || around == room ? room : several_places;
        }
        return 6;
    });

    int loops = 0;
    co_await work.each(pieces.count, [&](int piece) {
        const int around = surroundings[piece];
        if (masses.find(piece) == piece && (around == several_places || around == unknown)) ++loops;
    });
    co_return loops;
}

}  // namespace

Task<int> count_walls(Work& work, ConstTiles tiles) {
    int walls = 0;
    co_await work.spans(tiles.bounds(), [tiles, &walls](int y, int begin, int end) {
        walls += static_cast<int>(std::count(tiles.row(y) + begin, tiles.row(y) + end, Tile::wall));
        return 1 + (end - begin) / 8;
    });
    co_return walls;
}

Task<Topology> measure_terrain(Work& work, const Map& map) {
    Buffer<std::int32_t> painted;
    RoomGrid rooms = map.room_grid();
    if (!map.rooms.empty() && map.room_cells.empty()) {
        painted = Buffer<std::int32_t>(map.cells.size());
        const GridView<std::int32_t> grid{painted.data(), map.width, map.height};
        co_await paint_room_bounds(work, map, grid);
        rooms = grid;
    }
    if (map.rooms.empty()) rooms.cells = nullptr;

    Topology terrain;
    BitPlane plane = co_await pack_walkable(work, map.tiles());
    terrain.dead_ends = co_await count_dead_ends(work, plane, rooms);
    co_await plane.each_word(work, [&plane](int y, int word) {
        plane.row(y)[word] ^= column_mask(word, 0, plane.width());
        return 1;
    });
    terrain.loops = co_await count_loops(work, plane, map.tiles(), rooms);
    co_return terrain;
}

}  // namespace undercroft::detail::analysis
