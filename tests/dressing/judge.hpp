#pragma once

// What `terrain` and `furnish` promise, judged from the maps before and after them. Each function
// gives the first broken promise, or nothing. It shares no code with the library.

#include <cmath>
#include <map>
#include <set>

#include "support/oracle.hpp"

namespace undercroft::test {

/// A map with its grids at hand.
struct Ground {
    const Dungeon& map;
    std::vector<std::int32_t> rooms = map.room_grid();
    std::vector<std::int32_t> terrains = map.terrain_grid();

    [[nodiscard]] int area() const { return map.width() * map.height(); }
    [[nodiscard]] Point point(int index) const {
        return {index % map.width(), index / map.width()};
    }
    [[nodiscard]] bool has(Point p) const {
        return Rect{0, 0, map.width(), map.height()}.contains(p);
    }
    [[nodiscard]] Tile tile(Point p) const {
        return has(p) ? map.tiles()[index_of(map, p)] : Tile::wall;
    }
    [[nodiscard]] bool is_open(Point p) const {
        return tile(p) == Tile::floor || tile(p) == Tile::door;
    }
    [[nodiscard]] int room(Point p) const {
        return rooms.empty() || !has(p) ? no_room : rooms[index_of(map, p)];
    }
    [[nodiscard]] bool is_drawn(Point p) const {
        return room(p) != no_room && !map.rooms()[room(p)].name.empty();
    }
    [[nodiscard]] const Terrain* terrain(Point p) const {
        const int index = terrains.empty() ? no_terrain : terrains[index_of(map, p)];
        return index == no_terrain ? nullptr : &map.terrains()[index];
    }
    [[nodiscard]] bool is(Point p, std::string_view name) const {
        return terrain(p) != nullptr && terrain(p)->name == name;
    }
    /// A door, or a tile between two walls that is just outside a room.
    [[nodiscard]] bool is_doorway(Point p) const {
        if (tile(p) != Tile::floor || room(p) != no_room) return tile(p) == Tile::door;
        return std::any_of(north_east_south_west.begin(), north_east_south_west.end(),
                           [&](Point step) {
                               const Point side{step.y, step.x};
                               return room(p + step) != no_room && is_open(p + step) &&
                                      tile(p + side) == Tile::wall && tile(p - side) == Tile::wall;
                           });
    }

    template <class Test>
    [[nodiscard]] int count(Test test) const {
        int found = 0;
        for (int i = 0; i < area(); ++i) found += test(point(i)) ? 1 : 0;
        return found;
    }

    /// Numbers from 1 the pieces of the tiles that pass the test. Other tiles get 0.
    template <class Test>
    [[nodiscard]] std::vector<int> pieces(Test test) const {
        std::vector<int> numbers(area());
        int last = 0;
        for (int i = 0; i < area(); ++i) {
            if (numbers[i] != 0 || !test(point(i))) continue;
            numbers[i] = ++last;
            for (std::vector<Point> stack{point(i)}; !stack.empty();) {
                const Point at = stack.back();
                stack.pop_back();
                for (const Point step : north_east_south_west) {
                    const Point next = at + step;
                    if (!has(next) || numbers[index_of(map, next)] != 0 || !test(next)) continue;
                    numbers[index_of(map, next)] = last;
                    stack.push_back(next);
                }
            }
        }
        return numbers;
    }
    template <class Test>
    [[nodiscard]] int count_pieces(Test test) const {
        const std::vector<int> numbers = pieces(test);
        return *std::max_element(numbers.begin(), numbers.end());
    }
};

inline std::string at_tile(std::string_view fault, Point p) {
    return std::string(fault) + " at " + std::to_string(p.x) + "," + std::to_string(p.y);
}

/// What lay together between doorways still does, and every doorway can still be passed.
inline std::string splitting_fault(const Ground& before, const Ground& after) {
    const std::vector<int> old =
        before.pieces([&](Point p) { return walkable(before.map, p) && !before.is_doorway(p); });
    const std::vector<int> now =
        after.pieces([&](Point p) { return walkable(after.map, p) && !before.is_doorway(p); });
    std::map<int, int> became;
    for (int i = 0; i < after.area(); ++i) {
        const Point p = after.point(i);
        if (old[i] != 0 && now[i] != 0 && became.emplace(old[i], now[i]).first->second != now[i])
            return at_tile("floor is cut off", p);
        if (!before.is_doorway(p)) continue;
        if (after.tile(p) != before.tile(p)) return at_tile("a doorway is changed", p);
        for (const Point step : north_east_south_west) {
            if (before.is_open(p + step) ? !after.is_open(p + step)
                                         : after.tile(p + step) != before.tile(p + step)) {
                return at_tile("a tile by a doorway is changed", p);
            }
        }
    }
    for (const Room& room : after.map.rooms()) {
        if (!after.is_open(room.center)) return at_tile("a room's centre is blocked", room.center);
    }
    const Result<Dungeon> again = Dungeon::from_parts(after.map.parts());
    return again ? "" : again.error().message;
}

/// The recipe has one pass, with rows of different names.
inline std::string terrain_fault(const Dungeon& bare, const Dungeon& map, const Recipe& recipe) {
    const Ground before{bare};
    const Ground after{map};
    const bool may_dig = std::holds_alternative<Caves>(recipe.layout) ||
                         std::holds_alternative<Rooms>(recipe.layout);
    for (int i = 0; i < after.area(); ++i) {
        const Point p = after.point(i);
        if (after.terrain(p) == nullptr) {
            if (after.tile(p) != before.tile(p)) return at_tile("a bare tile is changed", p);
            continue;
        }
        if (before.terrain(p) != nullptr) continue;
        if (before.is_doorway(p) || before.is_drawn(p) || p == map.entrance() || p == map.exit())
            return at_tile("terrain covers a doorway, a drawn room or a stair", p);
        if (!Rect{1, 1, map.width() - 2, map.height() - 2}.contains(p)) return "open border";
        if (!may_dig && walkable(map, p) && !before.is_open(p)) return at_tile("a new way", p);
    }
    const int floor = before.count([&](Point p) { return before.is_open(p); });
    const int depth = recipe.depth.value_or(0);
    for (const Landform& row : std::get<TerrainPass>(recipe.passes[0]).table) {
        const auto is_own = [&](Point p) { return after.is(p, row.name); };
        const int tiles = after.count(is_own);
        const bool laid = depth >= row.min_depth && depth <= row.max_depth.value_or(depth);
        const double wanted = laid ? row.share * floor : 0;
        if (std::abs(tiles - wanted) > wanted / 4) return row.name + " misses its share";
        const int bodies = after.count_pieces(
            [&](Point p) { return is_own(p) || (row.bridges && after.is(p, bridge_terrain)); });
        const int bridges =
            after.count_pieces([&](Point p) { return after.is(p, bridge_terrain); });
        if (tiles < 10 * (bodies - bridges)) return row.name + " is in small bodies";
        if (wanted == 0 || row.needs.empty()) continue;
        const std::vector<int> dry = after.pieces([&](Point p) { return after.is_open(p); });
        const int home = dry[index_of(map, map.entrance().value())];
        std::set<std::string> in_reach;
        std::set<std::string> guarded;
        for (const Marker& marker : map.markers()) {
            const bool near = dry[index_of(map, marker.position)] == home;
            (near ? in_reach : guarded).insert(marker.kind + marker.tag);
        }
        if (!in_reach.contains("key" + row.needs)) return row.name + " lacks its key";
        if (!row.prize.empty() && !guarded.contains(row.prize)) return row.name + " guards nothing";
    }
    return splitting_fault(before, after);
}

/// `bare` is the map without its last pass, which is `furnish`.
inline std::string furnish_fault(const Dungeon& bare, const Dungeon& map) {
    const Ground before{bare};
    const Ground after{map};
    std::vector<const Prop*> props(after.area());
    for (const Prop& prop : map.props()) {
        const Rect bounds = prop.bounds;
        for (int i = 0; i < bounds.w * bounds.h; ++i) {
            const Point p{bounds.x + i % bounds.w, bounds.y + i / bounds.w};
            if (std::exchange(props[index_of(map, p)], &prop) != nullptr)
                return at_tile("props overlap", p);
            if (before.tile(p) != Tile::floor || p == map.entrance() || p == map.exit())
                return at_tile("a prop is off the floor", p);
            if (prop.blocks && before.is_drawn(p)) return at_tile("a drawn room is blocked", p);
            if (after.room(p) != after.room({bounds.x, bounds.y})) return "a prop is in two rooms";
            for (const Point step : north_east_south_west) {
                if (before.is_doorway(p + step)) return at_tile("a prop is before a doorway", p);
            }
        }
    }
    for (const Marker& marker : map.markers()) {
        if (props[index_of(map, marker.position)] != nullptr) return "a marker is buried";
    }
    for (int i = 0; i < after.area(); ++i) {
        const bool blocked = props[i] != nullptr && props[i]->blocks;
        if (map.tiles()[i] != (blocked ? Tile::obstacle : bare.tiles()[i]))
            return at_tile("a tile does not match its prop", after.point(i));
    }
    return splitting_fault(before, after);
}

/// The map that only the first passes would have made, if it can be made again.
inline std::optional<Dungeon> with_first_passes(const Dungeon& map, std::size_t count) {
    const Origin origin = map.origin().value();
    Recipe recipe = origin.recipe;
    Floor* floor = recipe.floors.empty() ? nullptr : &recipe.floors[recipe.depth.value()];
    (floor != nullptr && floor->passes ? *floor->passes : recipe.passes).resize(count);
    recipe.require.clear();
    // Stairs come from the seed itself, and all else from the attempt's.
    const Result<Dungeon> earlier =
        generate(recipe, recipe.depth ? origin.seed : origin.effective_seed);
    if (!earlier || earlier->origin().value().effective_seed != origin.effective_seed)
        return std::nullopt;
    return *earlier;
}

/// Judges a `terrain` that is the first pass, and the first `furnish`.
inline std::string dressing_fault(const Dungeon& map, const Recipe& recipe) {
    for (std::size_t i = 0; i < recipe.passes.size(); ++i) {
        const bool is_terrain = i == 0 && std::holds_alternative<TerrainPass>(recipe.passes[i]);
        if (!is_terrain && !std::holds_alternative<Furnish>(recipe.passes[i])) continue;
        const std::optional<Dungeon> before = with_first_passes(map, i);
        const std::optional<Dungeon> after =
            i + 1 == recipe.passes.size() ? map : with_first_passes(map, i + 1);
        if (!before || !after || !map.entrance()) continue;
        std::string fault =
            is_terrain ? terrain_fault(*before, *after, recipe) : furnish_fault(*before, *after);
        if (!fault.empty() || !is_terrain) return fault;
    }
    return "";
}

}  // namespace undercroft::test
