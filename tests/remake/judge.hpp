#pragma once

// What a reroll promises, judged from the two maps alone. Each function gives the first broken
// promise, or nothing.

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "soak/puzzle.hpp"
#include "support/oracle.hpp"
#include "support/tidy.hpp"
#include "undercroft/check.hpp"

namespace undercroft::test {

/// `pick(low, high)` draws a number.
template <class Pick>
Selection random_part(const Dungeon& map, Pick pick) {
    Selection part{.keep = pick(0, 2) == 0};
    if (!map.rooms().empty() && pick(0, 1) == 0) {
        for (int left = pick(1, 3); left > 0; --left)
            part.rooms.push_back(pick(0, static_cast<int>(map.rooms().size()) - 1));
        return part;
    }
    part.area.w = pick(map.width() / 3, map.width() * 2 / 3);
    part.area.h = pick(map.height() / 3, map.height() * 2 / 3);
    part.area.x = pick(0, map.width() - part.area.w);
    part.area.y = pick(0, map.height() - part.area.h);
    return part;
}

/// Row by row, the tiles that a reroll may change. It is generous about corridors among rooms.
inline std::vector<bool> remade_tiles(const Dungeon& map, const Selection& part) {
    const std::vector<std::int32_t> rooms = map.room_grid();
    std::vector<bool> remade(map.tiles().size());
    std::vector<bool> stays(map.rooms().size(), !part.keep && !part.rooms.empty());
    for (const int room : part.rooms) stays[room] = part.keep;
    for (int i = 0; i < std::ssize(remade); ++i) {
        const Point tile{i % map.width(), i / map.width()};
        remade[i] = !part.rooms.empty() || part.area.contains(tile) != part.keep;
        if (!remade[i] && !rooms.empty() && rooms[i] != no_room) stays[rooms[i]] = true;
    }
    for (int i = 0; i < std::ssize(rooms); ++i) {
        if (rooms[i] == no_room || !stays[rooms[i]]) continue;
        remade[i] = false;
        // Its doors stay with it.
        for (const Point step : north_east_south_west) {
            const Point next = Point{i % map.width(), i / map.width()} + step;
            if (walkable(map, next) && rooms[index_of(map, next)] == no_room)
                remade[index_of(map, next)] = false;
        }
    }
    return remade;
}

/// Outside the part, only rock may change, and only to a passage. `dug` counts those tiles.
inline std::string outside_fault(const Dungeon& before, const Dungeon& after, const Selection& part,
                                 int& dug) {
    const std::vector<bool> remade = remade_tiles(before, part);
    const auto terrain_at = [](const Dungeon& map, Point tile) {
        const int terrain = *map.terrain_at(tile);
        return terrain == no_terrain ? Terrain{} : map.terrains()[terrain];
    };
    for (int i = 0; i < std::ssize(remade); ++i) {
        const Point tile{i % before.width(), i / before.width()};
        if (remade[i]) continue;
        if (before.tiles()[i] == Tile::wall && after.tiles()[i] == Tile::floor) {
            ++dug;
        } else if (before.tiles()[i] != after.tiles()[i] ||
                   terrain_at(before, tile) != terrain_at(after, tile)) {
            return "a tile changed at " + std::to_string(tile.x) + "," + std::to_string(tile.y);
        }
    }
    const auto outside = [&](auto things, auto place_of) {
        std::vector<typename decltype(things)::value_type> kept;
        for (const auto& thing : things) {
            if (!remade[index_of(before, place_of(thing))]) kept.push_back(thing);
        }
        return kept;
    };
    const auto position = [](const auto& thing) { return thing.position; };
    const auto corner = [](const Prop& prop) { return Point{prop.bounds.x, prop.bounds.y}; };
    if (outside(before.doors(), position) != outside(after.doors(), position))
        return "a door changed";
    if (outside(before.markers(), position) != outside(after.markers(), position))
        return "a marker changed";
    if (outside(before.props(), corner) != outside(after.props(), corner)) return "a prop changed";
    for (const Room& room : before.rooms()) {
        if (!remade[index_of(before, room.center)] && std::ranges::count(after.rooms(), room) == 0)
            return "a room changed";
    }
    for (const auto end : {&Dungeon::entrance, &Dungeon::exit}) {
        const bool is_fixed =
            after.origin()->recipe.depth || !remade[index_of(before, *(before.*end)())];
        if (is_fixed && (before.*end)() != (after.*end)()) return "a stair moved";
    }
    return "";
}

/// Each key, each lock, and whether the exit can be reached without each kind of key.
inline std::multiset<std::string> puzzle_of(const Dungeon& map) {
    std::multiset<std::string> facts;
    std::set<std::string> tags;
    std::set<int> wide;
    for (const Door& door : map.doors()) {
        if (door.group && !wide.insert(*door.group).second) continue;
        if (door.one_way) facts.insert(door.latch ? "latch" : "one way");
        if (door.key.empty()) continue;
        facts.insert("lock " + door.key);
        tags.insert(door.key);
    }
    for (const Marker& marker : map.markers()) {
        if (marker.kind == key_kind) facts.insert("key " + marker.tag);
    }
    for (const Point tile : walkable_tiles(map)) {
        if (*map.tile(tile) == Tile::obstacle)
            tags.insert(map.terrains()[*map.terrain_at(tile)].needs);
    }
    const Puzzle puzzle(map);
    for (const std::string& tag : tags)
        facts.insert((puzzle.needs(tag) ? "needed " : "spare ") + tag);
    return facts;
}

inline std::string reroll_fault(const Dungeon& before, const Dungeon& after, const Selection& part,
                                int& dug) {
    if (!Dungeon::from_parts(after.parts())) return "its parts disagree";
    if (std::string fault = outside_fault(before, after, part, dug); !fault.empty()) return fault;
    if (plain_flood(after, after.entrance().value()).reached != walkable_tiles(after).size())
        return "split";
    if (after.entrance() == after.exit()) return "the stairs share a tile";
    std::set<int> marked;
    for (const Marker& marker : after.markers()) {
        if (!marked.insert(index_of(after, marker.position)).second)
            return "two markers share a tile";
    }
    const std::multiset<std::string> was = puzzle_of(before);
    const std::multiset<std::string> is = puzzle_of(after);
    for (const std::string& fact : was) {
        if (was.count(fact) != is.count(fact)) return "it differs in: " + fact;
    }
    return was == is ? Puzzle(after).play_fault() : "it has more keys or locks";
}

/// Passes may add to a map, and lock or hide its plain doors, but take nothing from it.
inline std::string loss_of(const Dungeon& before, const Dungeon& after) {
    if (before.entrance() != after.entrance() || before.exit() != after.exit()) return "the stairs";
    for (const Marker& marker : before.markers()) {
        if (std::ranges::count(after.markers(), marker) != 1) return "a marker";
    }
    for (const Prop& prop : before.props()) {
        if (std::ranges::count(after.props(), prop) != 1) return "a prop";
    }
    for (const Door& door : before.doors()) {
        const bool is_plain = !door.secret && door.key.empty() && !door.one_way;
        if (is_plain ? *after.tile(door.position) != Tile::door
                     : std::ranges::count(after.doors(), door) != 1)
            return "a door";
    }
    for (int i = 0; i < std::ssize(before.tiles()); ++i) {
        const Point tile{i % before.width(), i / before.width()};
        const int terrain = *before.terrain_at(tile);
        if (terrain != no_terrain && *after.terrain_at(tile) != terrain) return "terrain";
    }
    std::multiset<std::string> was = puzzle_of(before);
    // A new lock may make a key needed.
    std::erase_if(was, [](const std::string& fact) { return fact.starts_with("spare "); });
    return std::ranges::includes(puzzle_of(after), was) ? "" : "a lock, or the need for it";
}

/// Of a recipe that starts from a map.
inline std::string remade_fault(const Dungeon& map, const Recipe& recipe) {
    const Dungeon& before = *recipe.given_map();
    int dug = 0;
    if (recipe.reroll.map.get() != nullptr) {
        std::string fault = reroll_fault(before, map, recipe.reroll.part, dug);
        const Halls* halls = std::get_if<Halls>(&recipe.layout);
        if (!fault.empty() || halls == nullptr || before.rooms().empty()) return fault;
        const auto flaw = [halls](const Dungeon& of) {
            return untidy(of, halls->corridor_width, halls->door_width);
        };
        const bool is_bare = before.terrains().empty() && before.props().empty();
        return is_bare && map.terrains().empty() && map.props().empty() && flaw(before).empty()
                   ? flaw(map)
                   : "";
    }
    const std::string loss = loss_of(before, map);
    return loss.empty() ? Puzzle(map).play_fault() : "the passes took away " + loss;
}

}  // namespace undercroft::test
