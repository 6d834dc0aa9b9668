#include "io/formats/ink/drawing.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "io/formats/ink/hatching.hpp"
#include "io/formats/ink/inks.hpp"
#include "io/formats/ink/walls.hpp"
#include "io/formats/picture/picture.hpp"
#include "io/formats/things.hpp"

namespace undercroft::io::writing {
namespace {

/// Below this many pixels to a tile, thin lines would only be noise.
constexpr int least_detailed_size = 6;

/// Light falls from the north-west.
void draw_shadows(const Figure& walls, Canvas& canvas) {
    constexpr int depth = tile_units * 11 / 100;
    Figure moved = walls;
    for (Line& loop : moved) {
        for (Point& point : loop) point = point + Point{depth, depth};
    }
    canvas.stroke(moved, 2 * depth + inks::wall_width / 2, inks::shadow);
}

bool winds_around_rock(const Line& small_loop) {
    int area = 0;
    for (std::size_t i = 1; i < small_loop.size(); ++i) {
        const Point a = small_loop[i - 1] - small_loop[0];
        const Point b = small_loop[i] - small_loop[0];
        area += a.x * b.y - a.y * b.x;
    }
    return area < 0;
}

/// Rock that is narrower than a tile has no room for hatching, so it is filled.
void draw_pillars(const Figure& walls, Canvas& canvas) {
    for (const Line& loop : walls) {
        const auto is_near = [&](Point p) {
            return std::max(std::abs(p.x - loop[0].x), std::abs(p.y - loop[0].y)) <
                   tile_units * 3 / 4;
        };
        if (std::all_of(loop.begin(), loop.end(), is_near) && winds_around_rock(loop)) {
            canvas.fill({loop}, inks::pillar);
        }
    }
}

/// Lines overshoot, to reach walls that bulge; the floor clips them.
void draw_grid(const TileView& terrain, Canvas& canvas) {
    for (const bool upright : {false, true}) {
        const auto point = [upright](int u, int v) { return upright ? Point{v, u} : Point{u, v}; };
        const Point size = point(terrain.bounds().w, terrain.bounds().h);
        for (int v = 0; v <= size.y; ++v) {
            Figure lines;
            for_each_run(
                size.x,
                [&](int u) {
                    return terrain.walkable(point(u, v - 1)) && terrain.walkable(point(u, v));
                },
                [&](int u, int count) {
                    const Point overshoot = point(tile_units / 2, 0);
                    lines.push_back({point(u, v) * tile_units - overshoot,
                                     point(u + count, v) * tile_units + overshoot});
                });
            canvas.stroke(lines, 12, inks::grid);
        }
    }
}

/// Pebbles and cracks at the foot of some walls.
void draw_rubble(const TileView& terrain, Canvas& canvas) {
    constexpr std::array<std::string_view, 4> designs{
        "M-28 -26L-14 -30L-6 -20L-12 -10L-26 -12ZM6 -24L14 -26L16 -17L8 -15Z",
        "M8 -30L24 -28L27 -15L14 -10L5 -18ZM-12 -22L-10 -22M-2 -2L0 -2",
        "M-10 -50L-2 -28L-14 -10L-8 10M-2 -28L14 -18L18 -4",
        "M-22 -24L-12 -28L-8 -18L-18 -15ZM8 -26L10 -26M20 -14L22 -14M-2 -6L0 -6"};
    for (int y = 0; y < terrain.bounds().h; ++y) {
        Figure marks;
        for (int x = 0; x < terrain.bounds().w; ++x) {
            const std::uint32_t noise = noise_at({x, y}, 6);
            if (noise % 7 != 0 || terrain.at({x, y}) != Tile::floor) continue;
            const bool transposed = (noise >> 8 & 1) != 0;
            const int side = (noise >> 9 & 1) != 0 ? 1 : -1;
            const Point away = transposed ? Point{side, 0} : Point{0, side};
            if (terrain.walkable(Point{x, y} - away) || !terrain.walkable(Point{x, y} + away)) {
                continue;
            }
            const Stamp stamp{middle_of({x, y}), side * tile_units, transposed};
            for (Line& line : figure_of(designs[noise >> 10 & 3], stamp)) {
                marks.push_back(std::move(line));
            }
        }
        canvas.stroke(marks, 13, inks::faded_pen);
    }
}

/// Each number goes as near to its room's centre as it can without covering anything.
void draw_room_numbers(const Dungeon& map, const TileView& terrain, Canvas& canvas) {
    std::vector<bool> occupied(map.tiles().size());
    for (const Marker& marker : map.markers()) occupied[terrain.index_of(marker.position)] = true;
    for (const std::optional<Point> stairs : {map.entrance(), map.exit()}) {
        if (stairs) occupied[terrain.index_of(*stairs)] = true;
    }
    const auto is_taken = [&](Point p) {
        return terrain.at(p) != Tile::floor || occupied[terrain.index_of(p)];
    };
    int number = 0;
    for (const Room& room : map.rooms()) {
        Point best = room.center;
        int least = std::numeric_limits<int>::max();
        for (int y = -2; y <= 2; ++y) {
            for (int x = -2; x <= 2; ++x) {
                const Point p = room.center + Point{x, y};
                if (!room.bounds.contains(p) || is_taken(p)) continue;
                int crowding = 0;
                for (const int row : {p.y - 1, p.y, p.y + 1}) {
                    for (const int column : {p.x - 1, p.x, p.x + 1})
                        crowding += is_taken({column, row}) ? (row == p.y ? 4 : 2) : 0;
                }
                const int cost = x * x + y * y + crowding;
                if (cost < least) {
                    least = cost;
                    best = p;
                }
            }
        }
        canvas.begin_group("room", title_of(room));
        canvas.text({std::to_string(++number), middle_of(best), tile_units * 72 / 100, inks::pen,
                     true, true});
        canvas.end_group();
    }
}

void draw_doors(const Dungeon& map, const SymbolTable& symbols, Canvas& canvas) {
    const TileView terrain(map);
    for (const Door& door : map.doors()) {
        Stamp stamp{middle_of(door.position), tile_units, terrain.is_upright_door(door.position)};
        canvas.begin_group("door", title_of(door));
        if (!door.secret || !door.key.empty()) draw_symbol(symbols.of(door), stamp, canvas);
        if (door.secret && !door.key.empty()) {
            stamp = {stamp.origin - Point{1, 1} * (tile_units * 2 / 5), tile_units * 2 / 3};
        }
        if (door.secret) draw_symbol({Sign::secret_door}, stamp, canvas);
        canvas.end_group();
    }
}

void draw_symbol_on(Point tile, Symbol symbol, std::string_view type, std::string_view title,
                    Canvas& canvas) {
    canvas.begin_group(type, title);
    draw_symbol(symbol, {middle_of(tile)}, canvas);
    canvas.end_group();
}

}  // namespace

void draw_inked_map(const Dungeon& map, const SymbolTable& symbols, InkChoices choices,
                    Canvas& canvas) {
    const TileView terrain(map);
    const Figure walls = choices.smooth ? smooth_walls(map) : square_walls(terrain);
    const bool detailed = choices.tile_size >= least_detailed_size;

    canvas.stroke(walls, tile_units * 26 / 10, inks::far_rock);
    canvas.stroke(walls, tile_units * 14 / 10, inks::rock);
    if (detailed) draw_hatching(terrain, canvas);
    canvas.fill_and_clip(walls, inks::floor);
    if (detailed) {
        draw_shadows(walls, canvas);
        if (choices.grid) draw_grid(terrain, canvas);
        draw_rubble(terrain, canvas);
    }
    canvas.end_clip();
    draw_pillars(walls, canvas);
    canvas.stroke(walls, inks::wall_width, inks::pen);

    draw_doors(map, symbols, canvas);
    if (map.exit()) draw_symbol_on(*map.exit(), {Sign::exit}, "exit", "Exit", canvas);
    if (map.entrance()) {
        draw_symbol_on(*map.entrance(), {Sign::entrance}, "entrance", "Entrance", canvas);
    }
    for (const Marker& marker : map.markers()) {
        draw_symbol_on(marker.position, symbols.of(marker), "marker", title_of(marker), canvas);
    }
    if (choices.numbers) draw_room_numbers(map, terrain, canvas);
}

Picture inked_battle_map(const Dungeon& whole, const ExportOptions& options) {
    const InkChoices choices{false, options.grid, numbers_rooms(options),
                             options.tile_size.value_or(battle_tile_size)};
    return {{whole.width(), whole.height(), choices.tile_size},
            inks::paper,
            [map = pictured(whole, options), choices](Canvas& canvas) {
                draw_inked_map(map, SymbolTable(map), choices, canvas);
            }};
}

}  // namespace undercroft::io::writing
