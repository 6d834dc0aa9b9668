// A room is where a 3x3 square can slide about: corridors and doorways are too narrow for it.

#include <algorithm>
#include <cstdint>
#include <limits>
#include <vector>

#include "algorithms/components.hpp"
#include "algorithms/infer.hpp"
#include "core/lists.hpp"

namespace undercroft::detail {
namespace room_finding {

/// A longer space that is two tiles wide is a corridor.
constexpr int longest_closet = 6;

/// An area that may be a room.
struct Region {
    Rect bounds{};
    std::int64_t area = 0;
    std::int64_t doubled_x = 0;  // Summed over its tiles, as is the next.
    std::int64_t doubled_y = 0;
    int corners = 0;  // Convex ones.
    Point center{};
    int center_distance = std::numeric_limits<int>::max();  // Until it has floor.
    std::int32_t room = no_room;

    void add_run(int y, int begin, int end) {
        if (area == 0) bounds = {begin, y, end - begin, 1};
        bounds = spanning({std::min(bounds.x, begin), std::min(bounds.y, y)},
                          {std::max(bounds.right(), end) - 1, std::max(bounds.bottom() - 1, y)});
        area += end - begin;
        doubled_x += (end - begin) * (begin + end);
        doubled_y += (end - begin) * (2 * y + 1);
    }

    /// As masons build: with few corners, or balanced about a middle line.
    [[nodiscard]] bool is_regular() const {
        return corners <= 8 || doubled_x == area * (bounds.x + bounds.right()) ||
               doubled_y == area * (bounds.y + bounds.bottom());
    }
    /// No more ragged than a circle, so one chamber and not a whole cave.
    [[nodiscard]] bool is_compact() const {
        return corners <= 2 * std::min(bounds.w, bounds.h) + 4;
    }
    [[nodiscard]] bool has_floor() const {
        return center_distance != std::numeric_limits<int>::max();
    }
};

/// A plane made word by word from `rule(word above, word, word below)`.
template <class Rule>
Task<BitPlane> filtered(Work& work, const BitPlane& plane, Rule rule) {
    BitPlane result = co_await clear_plane(work, plane.width(), plane.height());
    co_await plane.each_word(work, [&](int y, int word) {
        const Word* here = plane.row(y) + word;
        result.row(y)[word] = rule(here - plane.stride(), here, here + plane.stride());
        return cost::neighbours;
    });
    co_return result;
}

Word all_three(const Word* word) { return west_of(word) & *word & east_of(word); }
Word any_of_three(const Word* word) { return west_of(word) | *word | east_of(word); }

/// Floor and obstacles.
Task<BitPlane> pack_ground(Work& work, const Map& map) {
    BitPlane ground = co_await pack_walkable(work, map.tiles());
    const BitPlane obstacles = co_await pack_obstacles(work, map.tiles());
    if (!obstacles.empty()) {
        co_await ground.each_word(
            work, [&](int y, int word) { ground.row(y)[word] |= obstacles.row(y)[word]; });
    }
    co_await work.each_of(map.doors, cost::entry,
                          [&](const Door& door) { ground.reset(door.position); });
    co_return ground;
}

/// The tiles under any 3x3 square of ground. A pillar that stands alone counts as ground.
Task<BitPlane> open_ground(Work& work, const BitPlane& ground) {
    const auto over_pillars = [](const Word* above, const Word* here, const Word* below) {
        return *here | (all_three(above) & west_of(here) & east_of(here) & all_three(below));
    };
    const auto eroded = [](const Word* above, const Word* here, const Word* below) {
        return all_three(above) & all_three(here) & all_three(below);
    };
    const auto dilated = [](const Word* above, const Word* here, const Word* below) {
        return any_of_three(above) | any_of_three(here) | any_of_three(below);
    };
    using Rule = Word (*)(const Word*, const Word*, const Word*);
    const BitPlane filled_in = co_await filtered<Rule>(work, ground, over_pillars);
    const BitPlane middles = co_await filtered<Rule>(work, filled_in, eroded);
    co_return co_await filtered<Rule>(work, middles, dilated);
}

/// Whether it is all ground, with only walls and a few doors around it.
bool is_closet(Rect space, const BitPlane& ground, ConstTiles tiles) {
    int doors = 0;
    for (int y = space.y - 1; y <= space.bottom(); ++y) {
        for (int x = space.x - 1; x <= space.right(); ++x) {
            const bool is_corner =
                !space.contains(Point{x, space.y}) && !space.contains(Point{space.x, y});
            if (is_corner) continue;
            if (ground.test({x, y}) != space.contains(Point{x, y})) return false;
            if (tiles.bounds().contains(Point{x, y}) && tiles[Point{x, y}] == Tile::door) ++doors;
        }
    }
    // Four are the two wide doors of a wide corridor.
    return doors >= 1 && doors < 4;
}

/// Adds the rectangles behind doors that are too narrow for the square.
Task<> add_closets(Work& work, const BitPlane& ground, ConstTiles tiles, BitPlane& open) {
    const auto top_left_corners = [&](int y, int word) {
        const Word* here = ground.row(y) + word;
        const Word* below = here + ground.stride();
        return *here & east_of(here) & *below & east_of(below) & ~west_of(here) &
               ~here[-ground.stride()] & ~open.row(y)[word];
    };
    co_await ground.each_tile(work, top_left_corners, cost::trial, [&](Point corner) {
        Rect space{corner.x, corner.y, 2, 2};
        while (space.w < longest_closet && ground.test({space.right(), corner.y})) ++space.w;
        while (space.h < longest_closet && ground.test({corner.x, space.bottom()})) ++space.h;
        if (!is_closet(space, ground, tiles)) return;
        for (int y = space.y; y < space.bottom(); ++y) open.set_run(y, space.x, space.right());
    });
}

Task<std::vector<Region>> measure_regions(Work& work, const BitPlane& open,
                                          const Components& parts) {
    std::vector<Region> regions;
    regions.reserve(static_cast<std::size_t>(parts.count));
    co_await parts.each_run(work, [&](int y, int run) {
        if (parts.labels[run] == std::ssize(regions)) regions.emplace_back();
        Region& region = regions[parts.labels[run]];
        region.add_run(y, parts.begin(run), parts.end(run));
        for (const int x : {parts.begin(run), parts.end(run) - 1}) {
            region.corners += (open.test({x, y - 1}) ? 0 : 1) + (open.test({x, y + 1}) ? 0 : 1);
        }
        return cost::trial;
    });
    co_return regions;
}

/// In a cave, a few chambers are regular by chance, but hold little of the open ground.
Task<bool> looks_built(Work& work, const Map& map, const std::vector<Region>& regions) {
    std::int64_t regular = 0;
    std::int64_t all = 0;
    co_await work.each_of(regions, cost::entry, [&](const Region& region) {
        regular += region.is_regular() ? region.area : 0;
        all += region.area;
    });
    co_return all > 0 && (!map.doors.empty() || 3 * regular >= all);
}

/// The one region beside a tile, or else `no_room`.
std::int32_t region_beside(GridView<const std::int32_t> grid, Point tile) {
    std::int32_t found = no_room;
    for (const Point step : directions) {
        const std::int32_t next = grid.bounds().contains(tile + step) ? grid[tile + step] : no_room;
        if (next != no_room && found != no_room && next != found) return no_room;
        found = std::max(found, next);
    }
    return found;
}

/// Gives each region the leftover ground that lies wholly along it: niches, and the tips of a
/// round room.
Task<> add_niches(Work& work, const BitPlane& leftover, GridView<std::int32_t> grid,
                  std::vector<Region>& regions) {
    constexpr std::int32_t unseen = -2;
    const Components pieces = co_await label_components(work, leftover);
    Buffer<std::int32_t> owners = co_await filled<std::int32_t>(work, pieces.count, unseen);
    co_await pieces.each_run(work, [&](int y, int run) {
        std::int32_t& owner = owners[pieces.labels[run]];
        int x = pieces.begin(run);
        for (; x < pieces.end(run) && owner != no_room; ++x) {
            const std::int32_t beside = region_beside(grid, {x, y});
            owner = owner == unseen || owner == beside ? beside : no_room;
        }
        return cost::entry + cost::neighbours * (x - pieces.begin(run));
    });
    co_await pieces.each_run(work, [&](int y, int run) {
        const std::int32_t owner = owners[pieces.labels[run]];
        if (owner == no_room) return cost::entry;
        regions[owner].add_run(y, pieces.begin(run), pieces.end(run));
        std::fill(grid.row(y) + pieces.begin(run), grid.row(y) + pieces.end(run), owner);
        return cost::entry + cost::scan(pieces.end(run) - pieces.begin(run));
    });
}

/// Turns the regions of the grid into the map's rooms.
Task<> make_rooms(Work& work, Map& map, std::vector<Region>& regions) {
    const ConstTiles tiles = map.tiles();
    const GridView<std::int32_t> grid = map.room_grid();
    co_await work.each_tile(tiles.bounds(), cost::tile, [&regions, tiles, grid](Point tile) {
        if (grid[tile] == no_room || tiles[tile] != Tile::floor) return;
        Region& region = regions[grid[tile]];
        const Point off = tile - region.bounds.center();
        if (off.x * off.x + off.y * off.y >= region.center_distance) return;
        region.center_distance = off.x * off.x + off.y * off.y;
        region.center = tile;
    });
    map.rooms.reserve(regions.size());
    co_await work.each_of(regions, cost::record, [&map](Region& region) {
        if (!region.has_floor()) return;
        region.room = static_cast<std::int32_t>(map.rooms.size());
        map.rooms.push_back({.bounds = region.bounds, .center = region.center});
    });
    co_await work.each_tile(tiles.bounds(), cost::tile, [&regions, tiles, grid](Point tile) {
        if (grid[tile] == no_room) return;
        grid[tile] = is_room_ground(tiles[tile]) ? regions[grid[tile]].room : no_room;
    });
    if (map.rooms.empty()) map.room_cells = {};
}

}  // namespace room_finding

Task<> infer_rooms(Work& work, Map& map) {
    using namespace room_finding;
    if (!map.rooms.empty()) co_return;
    BitPlane ground = co_await pack_ground(work, map);
    BitPlane open = co_await open_ground(work, ground);
    co_await add_closets(work, ground, map.tiles(), open);
    const Components parts = co_await label_components(work, open);
    std::vector<Region> regions = co_await measure_regions(work, open, parts);
    const bool is_built = co_await looks_built(work, map, regions);
    if (!is_built) co_return;

    map.room_cells = co_await filled<std::int32_t>(work, map.cells.size(), no_room);
    const GridView<std::int32_t> grid = map.room_grid();
    co_await parts.each_run(work, [&](int y, int run) {
        const Region& region = regions[parts.labels[run]];
        if (!region.is_regular() && !region.is_compact()) return cost::entry;
        std::fill(grid.row(y) + parts.begin(run), grid.row(y) + parts.end(run), parts.labels[run]);
        return cost::entry + cost::scan(parts.end(run) - parts.begin(run));
    });
    co_await ground.each_word(work,
                              [&](int y, int word) { ground.row(y)[word] &= ~open.row(y)[word]; });
    co_await add_niches(work, ground, grid, regions);
    co_await make_rooms(work, map, regions);
}

}  // namespace undercroft::detail
