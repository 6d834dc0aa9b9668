#pragma once

#include <gmock/gmock.h>

#include <functional>

#include "support/oracle.hpp"
#include "support/recipes.hpp"

namespace undercroft::test {

/// Steps from `from` to each tile, or -1, for a player who cannot enter `blocked` tiles.
inline std::vector<int> steps_avoiding(const Dungeon& map, Point from,
                                       const std::vector<Point>& blocked) {
    DungeonParts parts{map.width(), map.height(), {map.tiles().begin(), map.tiles().end()}};
    for (const Point tile : blocked) parts.tiles[index_of(map, tile)] = Tile::wall;
    return plain_flood(*Dungeon::from_parts(parts), from).distances;
}

inline std::vector<Point> doors_where(const Dungeon& map,
                                      const std::function<bool(const Door&)>& test) {
    std::vector<Point> found;
    for (const Door& door : map.doors()) {
        if (test(door)) found.push_back(door.position);
    }
    return found;
}

inline std::vector<Point> secret_doors(const Dungeon& map) {
    return doors_where(map, &Door::secret);
}

inline std::vector<Point> markers_of(const Dungeon& map, std::string_view kind) {
    std::vector<Point> found;
    for (const Marker& marker : map.markers()) {
        if (marker.kind == kind) found.push_back(marker.position);
    }
    return found;
}

inline int open_sides(const Dungeon& map, Point tile) {
    int count = 0;
    for (const Point step : north_east_south_west) count += walkable(map, tile + step) ? 1 : 0;
    return count;
}

inline Recipe halls_with(std::vector<Pass> passes) {
    return {.layout = Halls{}, .passes = std::move(passes)};
}

/// A room with no wall to spare, a marker and a key that opens nothing.
inline Prefab drawn_cell() {
    return {.name = "cell",
            .rows = {"##+##", "#...#", "+.k.#", "#..c#", "#####"},
            .role = "jail",
            .legend = {{"k", "key", "rusty"}, {"c", "captive", ""}}};
}

/// Any layout, at a size that has space for passes.
inline Recipe pick_level() {
    Recipe recipe{.width = pick(30, 70), .height = pick(24, 44)};
    const bool loops = pick(0, 1) == 1;
    Halls halls = pick_halls();
    halls.max_room_size = pick(6, 12);
    const std::vector<Layout> layouts{
        halls,   halls,     halls,          Rooms{.loops = loops}, Maze{.loops = loops},
        Caves{}, Classic{}, ClassicRooms{}, ClassicCave{}};
    recipe.layout = layouts[pick(0, static_cast<int>(layouts.size()) - 1)];
    if (!kind_name(recipe.layout).starts_with("classic") && pick(0, 2) == 0)
        recipe.depth = pick(0, 9);
    return recipe;
}

inline void expect_refusal(const Recipe& recipe, const std::string& path,
                           const std::string& words) {
    const Result<void> verdict = validate(recipe);
    ASSERT_FALSE(verdict) << path;
    EXPECT_EQ(verdict.error().code, ErrorCode::bad_input);
    EXPECT_EQ(verdict.error().path, path);
    EXPECT_THAT(verdict.error().message,
                testing::AllOf(testing::StartsWith(path + ": "), testing::HasSubstr(words)));
}

}  // namespace undercroft::test
