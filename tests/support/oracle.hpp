#pragma once

// The plainest way to answer questions about a map. It shares no code with the library.

#include <algorithm>
#include <array>
#include <queue>
#include <string>
#include <vector>

#include "undercroft/undercroft.hpp"

namespace undercroft::test {

inline constexpr std::array<Point, 4> north_east_south_west{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

inline int index_of(const Dungeon& map, Point p) { return p.y * map.width() + p.x; }

/// For a player with every key. False off the map.
inline bool walkable(const Dungeon& map, Point p) {
    if (p.x < 0 || p.y < 0 || p.x >= map.width() || p.y >= map.height()) return false;
    const Tile tile = map.tiles()[index_of(map, p)];
    if (tile != Tile::obstacle) return tile != Tile::wall;
    const int terrain = *map.terrain_at(p);
    return terrain != no_terrain && !map.terrains()[terrain].needs.empty();
}

/// In reading order.
inline std::vector<Point> walkable_tiles(const Dungeon& map) {
    std::vector<Point> tiles;
    for (int y = 0; y < map.height(); ++y) {
        for (int x = 0; x < map.width(); ++x) {
            if (walkable(map, {x, y})) tiles.push_back({x, y});
        }
    }
    return tiles;
}

struct PlainFlood {
    std::vector<int> distances;  // -1 where it did not reach.
    std::size_t reached = 0;
    Point farthest;  // The first visited among the farthest.
};

inline PlainFlood plain_flood(const Dungeon& map, Point from) {
    PlainFlood flood{std::vector<int>(map.tiles().size(), -1), 0, from};
    flood.distances[index_of(map, from)] = 0;
    std::queue<Point> queue({from});
    for (; !queue.empty(); queue.pop()) {
        const Point at = queue.front();
        const int distance = flood.distances[index_of(map, at)];
        ++flood.reached;
        if (distance > flood.distances[index_of(map, flood.farthest)]) flood.farthest = at;
        for (const Point step : north_east_south_west) {
            const Point next = at + step;
            if (!walkable(map, next) || flood.distances[index_of(map, next)] >= 0) continue;
            flood.distances[index_of(map, next)] = distance + 1;
            queue.push(next);
        }
    }
    return flood;
}

/// What every layout but the classic ones promises. Empty if it holds.
inline std::string broken_promise(const Dungeon& map) {
    const std::vector<Point> tiles = walkable_tiles(map);
    for (const Point p : tiles) {
        if (!Rect{1, 1, map.width() - 2, map.height() - 2}.contains(p)) return "open border";
    }
    const Point nowhere{-1, -1};
    const Point entrance = map.entrance().value_or(nowhere);
    const Point exit = map.exit().value_or(nowhere);
    if (!walkable(map, entrance) || !walkable(map, exit) || entrance == exit)
        return "bad endpoints";
    if (plain_flood(map, entrance).reached != tiles.size()) return "split";
    for (const Room& room : map.rooms()) {
        if (!walkable(map, room.center)) return "a room's centre is a wall";
    }
    return "";
}

/// For failure messages.
inline std::string sketch(const Dungeon& map) {
    std::string text = "\n";
    for (int y = 0; y < map.height(); ++y) {
        for (int x = 0; x < map.width(); ++x) {
            const Point p{x, y};
            const char tile = ".#+*"[static_cast<int>(map.tiles()[index_of(map, p)])];
            text += p == map.entrance() ? '<' : p == map.exit() ? '>' : tile;
        }
        text += '\n';
    }
    return text;
}

}  // namespace undercroft::test
