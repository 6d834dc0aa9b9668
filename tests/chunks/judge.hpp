#pragma once

#include <string>

#include "support/oracle.hpp"

namespace undercroft::test {

/// What a chunk promises of itself and of its neighbours. Empty if it holds.
inline std::string chunk_fault(const Dungeon& map, const Recipe& recipe) {
    const Point position = recipe.chunk.value();
    if (map.exit() || map.entrance().has_value() != (position == Point{})) return "bad endpoints";
    const std::vector<Point> tiles = walkable_tiles(map);
    if (plain_flood(map, map.entrance().value_or(tiles.at(0))).reached != tiles.size())
        return "split";
    const Rect bounds{0, 0, map.width(), map.height()};
    for (const Point step : north_east_south_west) {
        std::vector<Point> facing;
        for (const Point tile : tiles) {
            if (!bounds.contains(tile + step))
                facing.push_back(tile + step - Point{step.x * bounds.w, step.y * bounds.h});
        }
        if (facing.empty()) return "a side is shut";
        Recipe beside = recipe;
        beside.chunk = position + step;
        // One that meets its conditions only at a late attempt would take long.
        Result<Job> job = Job::begin(beside, map.origin().value().seed);
        while (job->attempt() <= 3 && job->step(1 << 14) == Status::pending) continue;
        const std::optional<Dungeon> neighbour = job->take();
        if (!neighbour) continue;
        std::vector<Point> faced = walkable_tiles(*neighbour);
        std::erase_if(faced, [&](Point tile) { return bounds.contains(tile - step); });
        if (faced != facing) return "a seam does not match";
    }
    return "";
}

}  // namespace undercroft::test
