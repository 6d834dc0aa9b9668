#pragma once

// What a recipe promises of its map. Each function gives the first broken promise, or nothing.

#include <algorithm>
#include <cstdlib>
#include <string>
#include <vector>

#include "analysis/player.hpp"
#include "soak/puzzle.hpp"
#include "support/oracle.hpp"
#include "support/tidy.hpp"
#include "undercroft/classic.hpp"

namespace undercroft::test {

inline bool is_classic(const Recipe& recipe) {
    return kind_name(recipe.layout).starts_with("classic");
}

/// A classic map may be split or empty, if it says so.
inline std::string classic_fault(const Dungeon& map) {
    const std::vector<Point> tiles = walkable_tiles(map);
    const bool whole = tiles.size() >= 2 && plain_flood(map, tiles[0]).reached == tiles.size();
    if (whole == split_advice(map).has_value()) return "the warning does not match the map";
    if (whole && (!map.entrance() || !map.exit() || map.entrance() == map.exit()))
        return "bad endpoints";
    return "";
}

inline std::string doors_fault(const Dungeon& map, const Recipe& recipe) {
    if (std::count(map.tiles().begin(), map.tiles().end(), Tile::door) != std::ssize(map.doors())) {
        return "doors and door tiles differ in number";
    }
    const auto is_door = [&map](Point p) {
        return walkable(map, p) && map.tiles()[index_of(map, p)] == Tile::door;
    };
    for (const Door& door : map.doors()) {
        const Point at = door.position;
        if (!is_door(at)) return "a door is not on a door tile";
        if (std::holds_alternative<Classic>(recipe.layout))
            continue;  // It places its own, loosely.
        if (at == map.entrance() || at == map.exit()) return "a door is on the stairs";
        const auto open = [&](int side) { return walkable(map, at + north_east_south_west[side]); };
        if (open(0) != open(2) || open(1) != open(3) || open(0) == open(1)) {
            return "a door is not between two walls";
        }
        for (const Point step : {Point{1, 0}, Point{1, 1}, Point{0, 1}, Point{-1, 1}}) {
            if (is_door(at + step)) return "doors touch";
        }
    }
    return "";
}

inline std::string locks_fault(const Dungeon& map, const Recipe& recipe) {
    int colours = 0;
    int small = 0;
    for (const Pass& pass : recipe.passes) {
        if (const auto* locks = std::get_if<Locks>(&pass)) {
            (locks->keys == Keys::small ? small : colours) += locks->count;
        }
    }
    const bool plain = std::all_of(map.doors().begin(), map.doors().end(), [](const Door& door) {
        return !door.secret && door.key.empty();
    });
    if (plain && colours + small == 0) return "";
    if (!map.entrance() || !map.exit())
        return colours + small == 0 ? "" : "locks without endpoints";
    return Puzzle(map).fault(colours, small);
}

/// `distances` are from the entrance. Markers in drawn rooms may be the drawing's own.
inline std::string spawn_fault(const Dungeon& map, const Recipe& recipe, const Spawn& spawn,
                               const std::vector<int>& distances) {
    std::vector<Point> placed;
    int perhaps_drawn = 0;
    for (const Marker& marker : map.markers()) {
        if (marker.kind != spawn.kind || marker.tag != spawn.tag) continue;
        const int room = *map.room_at(marker.position);
        if (room != no_room && !map.rooms()[room].name.empty()) {
            ++perhaps_drawn;
            continue;
        }
        const std::string role = room == no_room ? "corridor" : map.rooms()[room].role;
        if (!spawn.roles.empty() && std::count(spawn.roles.begin(), spawn.roles.end(), role) == 0) {
            return "is in a place of the wrong role";
        }
        const int distance = distances[index_of(map, marker.position)];
        if (distance >= 0 && distance < spawn.min_distance) return "is too near the entrance";
        for (const Point other : placed) {
            const Point gap = other - marker.position;
            if (gap.x * gap.x + gap.y * gap.y < spawn.spacing * spawn.spacing) return "is crowded";
        }
        placed.push_back(marker.position);
    }
    const int depth = recipe.depth.value_or(0);
    if (depth < spawn.min_depth || depth > spawn.max_depth.value_or(depth)) {
        return placed.empty() ? "" : "is on the wrong floor";
    }
    const auto count = static_cast<int>(placed.size());
    if (count + perhaps_drawn < spawn.count.value_or(0)) return "falls short of its count";
    return count > spawn.max_count.value_or(spawn.count.value_or(count)) ? "exceeds its count" : "";
}

inline std::string markers_fault(const Dungeon& map, const Recipe& recipe) {
    std::vector<bool> taken(map.tiles().size());
    for (const Marker& marker : map.markers()) {
        const int index = index_of(map, marker.position);
        if (map.tiles()[index] != Tile::floor) return "a marker is not on floor";
        if (marker.position == map.entrance() || marker.position == map.exit())
            return "a marker is on the stairs";
        if (taken[index]) return "two markers share a tile";
        taken[index] = true;
    }
    for (const Pass& pass : recipe.passes) {
        const auto* populate = std::get_if<Populate>(&pass);
        if (populate == nullptr || !map.entrance()) continue;
        const std::vector<int> distances = plain_flood(map, map.entrance().value()).distances;
        for (const Spawn& spawn : populate->table) {
            const std::string fault = spawn_fault(map, recipe, spawn, distances);
            if (!fault.empty()) return spawn.kind + " " + spawn.tag + " " + fault;
        }
    }
    return "";
}

inline std::string halls_fault(const Dungeon& map, const Recipe& recipe) {
    const auto* halls = std::get_if<Halls>(&recipe.layout);
    if (halls == nullptr) return "";
    const auto name_at = [&map](std::optional<Point> tile) {
        const int room = *map.room_at(tile.value());
        return room == no_room ? "" : map.rooms()[room].name;
    };
    for (const Prefab& prefab : halls->prefabs) {
        const auto named = [&prefab](const Room& room) { return room.name == prefab.name; };
        if (std::count_if(map.rooms().begin(), map.rooms().end(), named) != prefab.count) {
            return "the wrong number of " + prefab.name;
        }
        if (prefab.role == "start" && name_at(map.entrance()) != prefab.name)
            return "the start room lacks the entrance";
        if (prefab.role == "boss" && name_at(map.exit()) != prefab.name)
            return "the boss room lacks the exit";
    }
    if (*halls == Halls{} && recipe.width == 80 && recipe.height == 50 &&
        (map.rooms().size() < 10 || walkable_tiles(map).size() < 1200)) {
        return "default halls are too sparse";
    }
    return untidy(map, halls->corridor_width);
}

inline std::string stairs_fault(const Dungeon& map, const Recipe& recipe) {
    if (!recipe.depth) return "";
    const Point up = map.entrance().value();
    const Point down = map.exit().value();
    if ((up.x & up.y & down.x & down.y & 1) == 0) return "stairs are on an even coordinate";
    if (std::abs(up.x - down.x) + std::abs(up.y - down.y) < (map.width() + map.height()) / 4) {
        return "stairs are too near each other";
    }
    const Recipe below{.width = map.width(), .height = map.height(), .depth = *recipe.depth + 1};
    return generate(below, map.origin().value().seed)->entrance() == down ? ""
                                                                          : "stairs do not line up";
}

/// The library's own checker must agree, and its walkthrough must work.
inline std::string report_fault(const Dungeon& map, const Recipe& recipe) {
    const CheckReport report = check(map);
    for (const std::string& condition : recipe.require) {
        if (!Condition::parse(condition)->holds(report.stats)) return condition + " is not met";
    }
    if (split_advice(map)) return "";
    if (!report.passed() || !report.walkthrough) return "the checker says: " + report.reason;
    const PlainFlood flood = plain_flood(map, map.entrance().value());
    if (report.stats.path_length != flood.distances[index_of(map, map.exit().value())]) {
        return "wrong path_length";
    }
    return walkthrough_fault(map, *report.walkthrough);
}

inline std::string map_fault(const Dungeon& map, const Recipe& recipe) {
    if (map.width() != recipe.width || map.height() != recipe.height) return "wrong size";
    std::string fault = is_classic(recipe) ? classic_fault(map) : broken_promise(map);
    for (const auto next : {doors_fault, locks_fault, markers_fault, halls_fault, stairs_fault}) {
        if (fault.empty()) fault = next(map, recipe);
    }
    return fault;
}

}  // namespace undercroft::test
