#pragma once

// What `populate` promises. Each function gives the first broken promise, or nothing.

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "analysis/rules.hpp"
#include "support/oracle.hpp"

namespace undercroft::test {

using Pack = std::vector<Point>;

/// A row's markers. One with no group is a pack of its own.
inline std::vector<Pack> packs_of(const Dungeon& map, const Spawn& spawn) {
    std::vector<Pack> packs;
    std::optional<int> last_group;
    for (const Marker& marker : map.markers()) {
        if (marker.kind != spawn.kind || marker.tag != spawn.tag) continue;
        if (!marker.group || marker.group != last_group) packs.emplace_back();
        packs.back().push_back(marker.position);
        last_group = marker.group;
    }
    return packs;
}

inline bool stands_at(const Dungeon& map, Point tile, SpawnPlace where) {
    const auto is_wall = [&](Point step) {
        const Result<Tile> beside = map.tile(tile + step);
        return !beside || *beside == Tile::wall;
    };
    const int room = *map.room_at(tile);
    switch (where) {
        case SpawnPlace::wall:
            return std::ranges::any_of(north_east_south_west, is_wall);
        case SpawnPlace::corner:
            return (is_wall({1, 0}) || is_wall({-1, 0})) && (is_wall({0, 1}) || is_wall({0, -1}));
        case SpawnPlace::center:
            if (map.rooms().empty()) return std::ranges::none_of(north_east_south_west, is_wall);
            if (room == no_room) return false;
            return std::abs(map.rooms()[room].center.x - tile.x) +
                       std::abs(map.rooms()[room].center.y - tile.y) <=
                   1;
        default:
            return true;
    }
}

inline std::string pack_fault(const Dungeon& map, const Spawn& spawn, const Pack& pack) {
    const auto size = std::ssize(pack);
    if (size < spawn.min_group || size > spawn.max_group.value_or(spawn.min_group))
        return "is in a pack of the wrong size";
    for (auto member = pack.begin() + 1; member != pack.end(); ++member) {
        const auto touches = [&](Point other) {
            return std::abs(other.x - member->x) + std::abs(other.y - member->y) == 1;
        };
        if (std::none_of(pack.begin(), member, touches)) return "stands apart from its pack";
        if (*map.room_at(*member) != *map.room_at(pack[0])) return "is in a pack of two rooms";
    }
    if (!stands_at(map, pack[0], spawn.at)) return "does not stand where it should";
    if (spawn.guards.empty()) return "";
    for (const Point member : pack) {
        const std::vector<int> steps = plain_flood(map, member).distances;
        const auto is_guarded = [&](const Marker& marker) {
            return marker.kind == spawn.guards && steps[index_of(map, marker.position)] <= 4;
        };
        if (std::ranges::none_of(map.markers(), is_guarded)) return "guards nothing";
    }
    return "";
}

/// `distances` are from the entrance. Markers in drawn rooms may be the drawing's own.
inline std::string spawn_fault(const Dungeon& map, const Recipe& recipe, const Spawn& spawn,
                               const std::vector<int>& distances) {
    std::vector<Point> placed;
    std::map<int, int> in_room;
    int perhaps_drawn = 0;
    for (const Pack& pack : packs_of(map, spawn)) {
        const Point first = pack[0];
        const int room = *map.room_at(first);
        if (room != no_room && !map.rooms()[room].name.empty()) {
            ++perhaps_drawn;
            continue;
        }
        if (std::string fault = pack_fault(map, spawn, pack); !fault.empty()) return fault;
        if (room != no_room && ++in_room[room] > spawn.max_per_room.value_or(INT32_MAX))
            return "is too often in one room";
        const std::string role = room == no_room ? "corridor" : map.rooms()[room].role;
        if (!spawn.roles.empty() && std::count(spawn.roles.begin(), spawn.roles.end(), role) == 0) {
            return "is in a place of the wrong role";
        }
        const int distance = distances[index_of(map, first)];
        if (distance >= 0 && distance < spawn.min_distance) return "is too near the entrance";
        for (const Point other : placed) {
            const Point gap = other - first;
            if (gap.x * gap.x + gap.y * gap.y < spawn.spacing * spawn.spacing) return "is crowded";
        }
        placed.push_back(first);
    }
    const int depth = recipe.depth.value_or(0);
    if (depth < spawn.min_depth || depth > spawn.max_depth.value_or(depth)) {
        return placed.empty() ? "" : "is on the wrong floor";
    }
    // A half may round either way.
    const double asked =
        spawn.count.value_or(0) + spawn.count_per_depth * (depth - spawn.min_depth);
    const auto count = static_cast<double>(placed.size());
    const double most = spawn.max_count.value_or(INT32_MAX);
    if (count + perhaps_drawn < std::min(asked - 0.51, most)) return "falls short of its count";
    const bool is_exact = spawn.count && !spawn.max_count;
    return count > (is_exact ? asked + 0.51 : most) ? "exceeds its count" : "";
}

/// Where a player gets to who picks up keys, and never steps on a `shunned` tile.
inline std::vector<bool> reach_without(const Dungeon& map, const std::vector<bool>& shunned) {
    const Board board(map, {}, false);
    std::set<std::string> held{""};
    for (;;) {
        std::vector<bool> reached(shunned.size());
        reached[index_of(map, map.entrance().value())] = true;
        for (std::vector<Point> stack{map.entrance().value()}; !stack.empty();) {
            const Point from = stack.back();
            stack.pop_back();
            for (const Point step : north_east_south_west) {
                const Point to = from + step;
                if (!board.passable(to) || !held.contains(board.needs(to))) continue;
                if (shunned[index_of(map, to)] || reached[index_of(map, to)]) continue;
                reached[index_of(map, to)] = true;
                stack.push_back(to);
            }
        }
        const std::size_t known = held.size();
        for (const Marker& marker : map.markers()) {
            if (marker.kind == key_kind && reached[index_of(map, marker.position)])
                held.insert(marker.tag);
        }
        if (held.size() == known) return reached;
    }
}

inline std::string avoidance_fault(const Dungeon& map, const Populate& populate) {
    if (!map.exit() || std::ranges::none_of(populate.table, &Spawn::avoidable)) return "";
    std::vector<bool> shunned(map.tiles().size());
    const std::vector<bool> before = reach_without(map, shunned);
    for (const Spawn& spawn : populate.table) {
        for (const Pack& pack : spawn.avoidable ? packs_of(map, spawn) : std::vector<Pack>{}) {
            for (const Point member : pack) shunned[index_of(map, member)] = true;
        }
    }
    const std::vector<bool> after = reach_without(map, shunned);
    const auto is_cut_off = [&](Point tile) {
        return before[index_of(map, tile)] && !after[index_of(map, tile)];
    };
    for (const Marker& marker : map.markers()) {
        if (marker.kind == key_kind && is_cut_off(marker.position)) return "a hazard bars a key";
    }
    return is_cut_off(map.exit().value()) ? "a hazard bars the exit" : "";
}

inline std::string markers_fault(const Dungeon& map, const Recipe& recipe) {
    std::vector<bool> taken(map.tiles().size());
    for (const Marker& marker : map.markers()) {
        if (marker.kind == goal_kind) continue;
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
        if (std::string fault = avoidance_fault(map, *populate); !fault.empty()) return fault;
    }
    return "";
}

}  // namespace undercroft::test
