#include "analysis/topology.hpp"

#include "algorithms/components.hpp"
#include "algorithms/disjoint_sets.hpp"
#include "analysis/ground.hpp"
#include "core/lists.hpp"

namespace undercroft::detail::analysis {
namespace {

Word exactly_one(Word a, Word b, Word c, Word d) { return (a ^ b ^ c ^ d) & ~((a & b) | (c & d)); }

Task<int> count_dead_ends(Work& work, const BitPlane& passable, ConstTiles tiles,
                          const RoomLookup& rooms) {
    const auto ends = [&passable](int y, int word) {
        const Word* at = passable.row(y) + word;
        return *at & exactly_one(west_of(at), east_of(at), passable.row(y - 1)[word],
                                 passable.row(y + 1)[word]);
    };
    int count = 0;
    co_await passable.each_tile(work, ends, cost::tile, [&](Point tile) {
        count += is_walkable(tiles[tile]) && rooms.at(tile) == no_room ? 1 : 0;
    });
    co_return count;
}

/// Nobody walks between two blocked tiles that meet at a corner, so they are one mass.
Task<DisjointSets> merge_at_corners(Work& work, const BitPlane& blocked, const Components& pieces) {
    DisjointSets masses(pieces.count);
    co_await masses.reset(work);
    for (int dx = -1; dx <= 1; dx += 2) {
        const auto corners = [&blocked, dx](int y, int word) {
            const Word* at = blocked.row(y) + word;
            const Word* above = blocked.row(y - 1) + word;
            const Word aside =
                dx < 0 ? west_of(above) & ~west_of(at) : east_of(above) & ~east_of(at);
            return *at & ~*above & aside;
        };
        co_await blocked.each_tile(work, corners, 2 * cost::lookup, [&](Point tile) {
            masses.unite(pieces.label_at(tile), pieces.label_at(tile + Point{dx, -1}));
        });
    }
    co_return masses;
}

/// Each mass of blocked tiles that is clear of the map's edge has a way right round it: the tiles
/// that touch it at a side or a corner. That way is a loop unless it keeps to one room. Doors are
/// passed over, since a drawn room's inner doors are in no room.
Task<int> count_loops(Work& work, const BitPlane& blocked, ConstTiles tiles,
                      const RoomLookup& rooms) {
    const Components pieces = co_await label_components(work, blocked);
    DisjointSets masses = co_await merge_at_corners(work, blocked, pieces);

    // What surrounds each mass: one room so far, or one of these.
    static constexpr int several_places = no_room;
    static constexpr int unknown = -2;
    static constexpr int map_edge = -3;
    Buffer<int> surroundings = co_await filled<int>(work, pieces.count, unknown);
    co_await pieces.each_run(work, [&](int y, int run) {
        if (y == 0 || y == tiles.height - 1 || pieces.begin(run) == 0 ||
            pieces.end(run) == tiles.width) {
            surroundings[masses.find(pieces.labels[run])] = map_edge;
        }
    });

    for (int y = 0; y < pieces.rows(); ++y) {
        for (int run = pieces.row_starts[y]; run < pieces.row_starts[y + 1]; ++run) {
            co_await work.spend(cost::entry);
            int& around = surroundings[masses.find(pieces.labels[run])];
            if (around == map_edge || around == several_places) continue;
            const Rect row{pieces.begin(run), y, pieces.end(run) - pieces.begin(run), 1};
            const Rect ring = inflated(row, 1);
            co_await work.each_tile(ring, cost::entry, [&](Point tile) {
                if (blocked.test(tile) || tiles[tile] == Tile::door) return;
                const int room = rooms.at(tile);
                around = around == unknown || around == room ? room : several_places;
            });
        }
    }

    int loops = 0;
    co_await work.each(pieces.count, [&](int piece) {
        const int around = surroundings[piece];
        if (masses.find(piece) == piece && (around == several_places || around == unknown)) ++loops;
    });
    co_return loops;
}

}  // namespace

Task<Topology> measure_topology(Work& work, const Map& map) {
    const RoomLookup rooms = co_await RoomLookup::of(work, map);
    BitPlane plane = co_await pack_passable(work, map);
    Topology topology;
    topology.dead_ends = co_await count_dead_ends(work, plane, map.tiles(), rooms);
    co_await plane.each_word(work, [&plane](int y, int word) {
        plane.row(y)[word] ^= column_mask(word, 0, plane.width());
    });
    topology.loops = co_await count_loops(work, plane, map.tiles(), rooms);
    co_return topology;
}

}  // namespace undercroft::detail::analysis
