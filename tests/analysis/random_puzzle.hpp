#pragma once

// Small maps with every kind of barrier, for the checker to be judged on.

#include <random>
#include <string>
#include <vector>

#include "support/oracle.hpp"

namespace undercroft::test {

class PuzzleMaker {
public:
    explicit PuzzleMaker(unsigned seed) : random_(seed) {}

    /// Noise, with doors and keys anywhere at all: on the border, side by side, under each other.
    Dungeon noise() {
        begin(between(2, 7), between(1, 4));
        const int walls = between(0, 30);
        const int doors = between(15, 45);
        for (int i = 0; i < parts_.width * parts_.height; ++i) {
            const Point tile{i % parts_.width, i / parts_.width};
            if (parts_.tiles[i] != Tile::wall || (i > 0 && chance(walls))) continue;
            parts_.tiles[i] = Tile::floor;
            if (i > 0 && chance(terrain_)) {
                add_terrain(tile);
            } else if (parts_.doors.size() < 8 && chance(doors)) {
                add_wide_door(tile, static_cast<Direction>(between(0, 3)));
            }
        }
        return finish(between(0, 4));
    }

    /// Rooms of two tiles in a grid, with a barrier, a gap or a wall between each two.
    Dungeon rooms() {
        const int columns = between(2, 4);
        const int rows = between(2, 3);
        begin(3 * columns - 1, 3 * rows - 1);
        const int walls = between(0, 25);
        const int gaps = between(10, 60);
        for (int i = 0; i < columns * rows; ++i) {
            const Point room{i % columns * 3, i / columns * 3};
            for (const Point offset : {Point{0, 0}, Point{1, 0}, Point{0, 1}, Point{1, 1}}) {
                if (offset != Point{1, 1} || chance(50)) tile_at(room + offset) = Tile::floor;
            }
            for (const Direction way : {Direction::east, Direction::south}) {
                const Point gap = room + step_of(way) * 2;
                if (gap.x >= parts_.width || gap.y >= parts_.height || chance(walls)) continue;
                if (tile_at(gap) != Tile::wall) continue;  // A wide door has reached it.
                tile_at(gap) = Tile::floor;
                if (chance(gaps)) continue;
                if (chance(terrain_)) {
                    add_terrain(gap);
                } else {
                    add_wide_door(gap, static_cast<Direction>(int(way) ^ (chance(40) ? 2 : 0)));
                }
            }
        }
        return finish(between(0, 1));
    }

    std::vector<std::string> brought_keys() {
        std::vector<std::string> keys;
        while (chance(15)) keys.push_back(any_tag());
        return keys;
    }

private:
    int between(int low, int high) {
        return low + static_cast<int>(random_() % static_cast<unsigned>(high - low + 1));
    }
    bool chance(int percent) { return between(0, 99) < percent; }
    int often_or_never(int most) { return chance(30) ? 0 : between(0, most); }
    std::string any_tag() {
        if (chance(small_)) return "small";
        return std::vector<std::string>{"red", "green", "blue"}[between(0, 2)];
    }
    Tile& tile_at(Point tile) { return parts_.tiles[tile.y * parts_.width + tile.x]; }

    void begin(int width, int height) {
        parts_ = {.width = width, .height = height};
        parts_.tiles.assign(width * height, Tile::wall);
        parts_.terrain_grid.assign(width * height, no_terrain);
        parts_.terrains = {{.name = "lava", .blocks = true, .needs = "red"},
                           {.name = "chasm", .blocks = true, .needs = "blue"},
                           {.name = "acid", .blocks = true}};
        tags_.clear();
        small_ = often_or_never(100);
        terrain_ = often_or_never(20);
        secret_ = often_or_never(30);
        latch_ = often_or_never(70);
        one_way_ = chance(15) ? 0 : between(15, 70);
    }

    void add_terrain(Point tile) {
        const int terrain = between(0, 2);
        tile_at(tile) = Tile::obstacle;
        parts_.terrain_grid[tile.y * parts_.width + tile.x] = terrain;
        if (terrain < 2) tags_.push_back(parts_.terrains[terrain].needs);
        if (chance(15)) parts_.props.push_back({{tile.x, tile.y, 1, 1}, "statue", {}, chance(70)});
    }

    /// It widens to the east or south, over walls.
    void add_wide_door(Point tile, Direction way) {
        Door door{tile, chance(secret_)};
        if (chance(one_way_)) door.one_way = way;
        door.latch = door.one_way && chance(latch_);
        if (chance(door.one_way ? 15 : 75)) door.key = tags_.emplace_back(any_tag());
        if (chance(30)) door.group = static_cast<int>(parts_.doors.size());
        const Point along = step_of(way).x == 0 ? Point{1, 0} : Point{0, 1};
        do {
            tile_at(door.position) = Tile::door;
            parts_.doors.push_back(door);
            door.position = door.position + along;
        } while (door.group && Rect{0, 0, parts_.width, parts_.height}.contains(door.position) &&
                 tile_at(door.position) == Tile::wall && chance(60));
    }

    /// Most locks get a key, often near the entrance, so that many maps can be won.
    Dungeon finish(int stray_keys) {
        std::vector<Point> open;
        for (int i = 0; i < parts_.width * parts_.height; ++i) {
            if (is_walkable(parts_.tiles[i])) open.push_back({i % parts_.width, i / parts_.width});
        }
        const int last = static_cast<int>(open.size()) - 1;
        parts_.entrance = open[between(0, chance(50) ? last : last / 8)];
        parts_.exit = open[between(0, last)];
        for (; stray_keys > 0; --stray_keys) tags_.push_back(any_tag());
        for (const std::string& tag : tags_) {
            if (parts_.markers.size() == 6 || chance(15)) continue;
            parts_.markers.push_back({open[between(0, chance(50) ? last : last / 4)], "key", tag});
        }
        return *Dungeon::from_parts(parts_);
    }

    std::mt19937 random_;
    DungeonParts parts_;
    std::vector<std::string> tags_;  // Of the locks so far.
    // Each in percent.
    int small_ = 0;
    int terrain_ = 0;
    int secret_ = 0;
    int latch_ = 0;
    int one_way_ = 0;
};

}  // namespace undercroft::test
