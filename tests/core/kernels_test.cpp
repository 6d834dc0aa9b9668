// Each kernel that works on 64 tiles at once, against the obvious version.

#include <bit>

#include "algorithms/bridges.hpp"
#include "algorithms/components.hpp"
#include "algorithms/smooth.hpp"
#include "algorithms/wide_flood.hpp"
#include "core/random.hpp"
#include "support/oracle.hpp"
#include "support/property.hpp"

namespace undercroft::test {
namespace {

using detail::BitPlane;
using detail::Work;

/// Noise, at a width near a multiple of 64.
Dungeon pick_noise(int floor_percent) {
    DungeonParts parts{.width = 64 * pick(1, 2) + pick(-2, 2), .height = pick(1, 12)};
    detail::Random random(static_cast<std::uint64_t>(pick_seed()));
    parts.tiles.resize(parts.width * parts.height);
    for (Tile& tile : parts.tiles) {
        tile = random.below(100) < floor_percent ? Tile::floor : Tile::wall;
    }
    return *Dungeon::from_parts(parts);
}

BitPlane packed(Work& work, const Dungeon& map) {
    return work.finish(pack_walkable(work, {map.tiles().data(), map.width(), map.height()}));
}

std::vector<Tile> unpacked(Work& work, const BitPlane& plane) {
    std::vector<Tile> tiles(plane.width() * plane.height(), Tile::door);
    work.finish(unpack_floor(work, plane, {tiles.data(), plane.width(), plane.height()}));
    return tiles;
}

/// Each tile's component, numbered in reading order, or -1.
std::vector<int> plain_labels(const Dungeon& map) {
    std::vector<int> labels(map.tiles().size(), -1);
    int count = 0;
    for (const Point first : walkable_tiles(map)) {
        if (labels[index_of(map, first)] >= 0) continue;
        const std::vector<int> distances = plain_flood(map, first).distances;
        for (std::size_t i = 0; i < labels.size(); ++i) {
            if (distances[i] >= 0) labels[i] = count;
        }
        ++count;
    }
    return labels;
}

TEST(Kernels, RandomGivesSplitMix64sPublishedOutputs) {
    detail::Random random(1234567);
    EXPECT_EQ(random.next(), 6457827717110365317U);
    EXPECT_EQ(random.next(), 3203168211198807973U);
    EXPECT_EQ(random.next(), 9817491932198370423U);
}

TEST(Kernels, RandomBitsComeUpAtTheirShare) {
    detail::Random random(1);
    for (const double share : {0.0, 0.01, 0.3, 0.5, 0.55, 0.99, 1.0}) {
        int set = 0;
        for (int i = 0; i < 4000; ++i) set += std::popcount(random.bits(detail::Share(share)));
        EXPECT_NEAR(set / 256000.0, share, share == 0 || share == 1 ? 0 : 0.004);
    }
}

TEST(Kernels, PackAndUnpackKeepEveryTile) {
    for_all(40, [] {
        Work work;
        const Dungeon map = pick_noise(50);
        const BitPlane plane = packed(work, map);
        for (int y = -1; y <= map.height(); ++y) {
            for (int x = -1; x <= map.width(); ++x) {
                if (plane.test({x, y}) != walkable(map, {x, y})) RC_FAIL("a bit is wrong");
            }
        }
        RC_ASSERT(unpacked(work, plane) == std::vector(map.tiles().begin(), map.tiles().end()));
    });
}

TEST(Kernels, SmoothingCountsNeighbours) {
    for_all(100, [] {
        Work work;
        const Dungeon map = pick_noise(pick(20, 80));
        const detail::SmoothingRule rule{pick(0, 9), pick(0, 1) == 1, pick(0, 1)};
        const BitPlane floor = packed(work, map);
        BitPlane next = packed(work, map);
        work.finish(smooth(work, floor, next, rule));

        const int margin = rule.solid_margin;
        const Rect free{margin, margin, map.width() - 2 * margin, map.height() - 2 * margin};
        std::vector<Tile> expected;
        for (int i = 0; i < map.width() * map.height(); ++i) {
            const Point p{i % map.width(), i / map.width()};
            int walls = 0;
            for (int n = 0; n < 9; ++n) {
                const bool votes = n != 4 || rule.counts_self;
                if (votes && !walkable(map, p + Point{n % 3 - 1, n / 3 - 1})) ++walls;
            }
            const bool open = free.contains(p) && walls < rule.wall_threshold;
            expected.push_back(open ? Tile::floor : Tile::wall);
        }
        RC_ASSERT(unpacked(work, next) == expected);
    });
}

TEST(Kernels, ComponentsAreThoseOfAPlainFlood) {
    for_all(40, [] {
        Work work;
        const Dungeon map = pick_noise(pick(40, 100));
        const BitPlane plane = packed(work, map);
        const detail::Components found = work.finish(label_components(work, plane));
        std::vector<int> labels(map.tiles().size(), -1);
        for (int y = 0; y < map.height(); ++y) {
            for (int run = found.row_starts[y]; run < found.row_starts[y + 1]; ++run) {
                std::fill_n(&labels[index_of(map, {found.begin(run), y})],
                            found.end(run) - found.begin(run), found.labels[run]);
            }
        }
        RC_ASSERT(labels == plain_labels(map));
    });
}

TEST(Kernels, WideSweepsEndWhereAPlainFloodDoes) {
    for_all(300, [] {
        Work work;
        const Dungeon map = pick_noise(pick(60, 100));
        const std::vector<Point> tiles = walkable_tiles(map);
        const Point from = tiles[pick(0, static_cast<int>(tiles.size()) - 1)];
        const BitPlane plane = packed(work, map);
        const detail::Sweep sweep = work.finish(sweep_wide(work, plane, from));
        const PlainFlood expected = plain_flood(map, from);
        RC_ASSERT(sweep.farthest == expected.farthest);
        RC_ASSERT(static_cast<std::size_t>(sweep.reached) == expected.reached);
    });
}

/// The walls dug by a minimum tree of tunnels that share no tile, by Prim's algorithm on tiles.
int least_digging(const Dungeon& map) {
    const std::vector<Point> tiles = walkable_tiles(map);
    std::vector<int> nearest(tiles.size(), INT32_MAX);
    int total = 0;
    for (std::size_t joined = 0, last = 0; joined + 1 < tiles.size(); ++joined) {
        nearest[last] = -1;
        const Point from = tiles[last];
        for (std::size_t i = 0; i < tiles.size(); ++i) {
            if (nearest[i] < 0) continue;
            nearest[i] = std::min(nearest[i], detail::manhattan(from, tiles[i]));
            if (nearest[last] < 0 || nearest[i] < nearest[last]) last = i;
        }
        total += nearest[last] - 1;
    }
    return total;
}

TEST(Kernels, BridgesJoinEveryComponentAndDigNoMoreThanAMinimumTree) {
    for_all(100, [] {
        Work work;
        const Dungeon map = pick_noise(pick(2, 15));
        const BitPlane plane = packed(work, map);
        const detail::Components components = work.finish(label_components(work, plane));
        RC_PRE(components.count > 0);
        DungeonParts parts{map.width(), map.height(), unpacked(work, plane)};
        const detail::Tiles tiles{parts.tiles.data(), parts.width, parts.height};
        work.finish(dig_shortest_bridges(work, plane, components, tiles));

        const Dungeon joined = *Dungeon::from_parts(parts);
        const std::vector<Point> floor = walkable_tiles(joined);
        RC_ASSERT(plain_flood(joined, floor.front()).reached == floor.size());
        const auto dug = static_cast<int>(floor.size() - walkable_tiles(map).size());
        RC_ASSERT(dug <= least_digging(map));
    });
}

}  // namespace
}  // namespace undercroft::test
