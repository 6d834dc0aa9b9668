#include "analysis/regions.hpp"

#include <utility>

#include "algorithms/disjoint_sets.hpp"

namespace undercroft::detail::analysis {

int Regions::place_at(Point tile) const {
    if (const int area = areas.label_at(tile); area != nowhere) return area;
    const auto found =
        std::partition_point(locks.gates.begin(), locks.gates.end(), [tile](const Gate& other) {
            const Point at = other.door->position;
            return std::pair(at.y, at.x) < std::pair(tile.y, tile.x);
        });
    if (found == locks.gates.end() || found->door->position != tile) return nowhere;
    return areas.count + static_cast<int>(found - locks.gates.begin());
}

Task<Regions> find_regions(Work& work, const Map& map) {
    Regions regions;
    regions.locks = co_await list_locks(work, map);
    const std::vector<Gate>& gates = regions.locks.gates;

    BitPlane open = co_await pack_walkable(work, map.tiles());
    co_await work.each(gates.size(), [&](std::size_t i) { open.reset(gates[i].door->position); });
    regions.areas = co_await label_components(work, open);

    regions.sides.reserve(gates.size());
    co_await work.each(gates.size(), [&](std::size_t i) {
        std::array<int, 4>& sides = regions.sides.emplace_back();
        for (std::size_t side = 0; side < sides.size(); ++side) {
            sides[side] = regions.place_at(gates[i].door->position + directions[side]);
        }
        return 32;
    });
    co_return regions;
}

Task<int> count_components(Work& work, const Regions& regions) {
    int count = regions.places();
    if (regions.sides.empty()) co_return count;
    DisjointSets sets(count);
    co_await sets.reset(work);
    co_await work.each(static_cast<int>(regions.sides.size()), [&](int gate) {
        for (const int side : regions.sides[gate]) {
            if (side != nowhere && sets.unite(regions.areas.count + gate, side)) --count;
        }
        return 6;
    });
    co_return count;
}

}  // namespace undercroft::detail::analysis
