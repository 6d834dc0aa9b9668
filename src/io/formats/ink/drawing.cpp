#include "io/formats/ink/drawing.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "io/formats/ink/hatching.hpp"
#include "io/formats/ink/terrain.hpp"
#include "io/formats/picture/black_ink.hpp"
#include "io/formats/picture/picture.hpp"
#include "io/formats/titles.hpp"

namespace undercroft::io::writing {
namespace {

/// Below this many pixels to a tile, thin lines would only be noise.
constexpr int least_detailed_size = 6;
constexpr int wall_width = 68;

/// Light falls from the north-west.
void draw_shadows(const Figure& walls, Canvas& canvas) {
    constexpr int depth = tile_units * 11 / 100;
    Figure moved = walls;
    for (Line& loop : moved) {
        for (Point& point : loop) point = point + Point{depth, depth};
    }
    canvas.stroke(moved, 2 * depth + wall_width / 2, inks::shadow);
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

/// Lines overshoot, to reach walls that bulge; the floor clips them. With no grey to draw them
/// in, they are dotted.
void draw_grid(const TileView& tiles, bool dotted, Canvas& canvas) {
    for (const bool upright : {false, true}) {
        const auto point = [upright](int u, int v) { return upright ? Point{v, u} : Point{u, v}; };
        const Point size = point(tiles.bounds().w, tiles.bounds().h);
        for (int v = 0; v <= size.y; ++v) {
            Figure lines;
            for_each_run(
                size.x,
                [&](int u) { return tiles.is_open(point(u, v - 1)) && tiles.is_open(point(u, v)); },
                [&](int u, int count) {
                    const Point overshoot = point(tile_units / 2, 0);
                    const Point start = point(u, v) * tile_units - overshoot;
                    if (!dotted) {
                        lines.push_back({start, point(u + count, v) * tile_units + overshoot});
                        return;
                    }
                    for (int dot = 0; dot <= 4 * (count + 1); ++dot) {
                        const Point at = start + point(dot * tile_units / 4, 0);
                        lines.push_back({at - point(6, 0), at + point(6, 0)});
                    }
                });
            canvas.stroke(lines, 12, dotted ? inks::pen : inks::grid);
        }
    }
}

/// Pebbles and cracks at the foot of some walls.
void draw_rubble(const TileView& tiles, Canvas& canvas) {
    constexpr std::array<std::string_view, 4> designs{
        "M-28 -26L-14 -30L-6 -20L-12 -10L-26 -12ZM6 -24L14 -26L16 -17L8 -15Z",
        "M8 -30L24 -28L27 -15L14 -10L5 -18ZM-12 -22L-10 -22M-2 -2L0 -2",
        "M-10 -50L-2 -28L-14 -10L-8 10M-2 -28L14 -18L18 -4",
        "M-22 -24L-12 -28L-8 -18L-18 -15ZM8 -26L10 -26M20 -14L22 -14M-2 -6L0 -6"};
    for (int y = 0; y < tiles.bounds().h; ++y) {
        Figure marks;
        for (int x = 0; x < tiles.bounds().w; ++x) {
            const std::uint32_t noise = noise_at({x, y}, 6);
            if (noise % 7 != 0 || !is_floor(tiles.at({x, y}))) continue;
            const auto facing = static_cast<Direction>(noise >> 8 & 3);
            const Point away = step_of(facing);
            if (tiles.is_open(Point{x, y} - away) || !tiles.is_open(Point{x, y} + away)) {
                continue;
            }
            const Stamp stamp{middle_of({x, y}), tile_units, facing};
            for (Line& line : figure_of(designs[noise >> 10 & 3], stamp)) {
                marks.push_back(std::move(line));
            }
        }
        canvas.stroke(marks, 13, inks::faded_pen);
    }
}

void draw_number(const std::string& digits, Point at, int badge, Canvas& canvas) {
    if (badge == 0) {
        canvas.text({digits, at, tile_units * 72 / 100, inks::pen, true, true});
        return;
    }
    const Figure disc{circle(at, badge)};
    canvas.fill(disc, inks::paper);
    canvas.stroke(disc, badge / 7, inks::accent);
    const int height = badge * 34 / (10 * static_cast<int>(digits.size()) + 20);
    canvas.text({digits, at, height, inks::accent, true, true});
}

/// Each number goes as near to its room's centre as it can without covering anything.
void draw_room_numbers(const Dungeon& map, const TileView& tiles, int badge, Canvas& canvas) {
    std::vector<bool> occupied(map.tiles().size());
    for (const Marker& marker : map.markers()) occupied[tiles.index_of(marker.position)] = true;
    for (const std::optional<Point> stairs : {map.entrance(), map.exit()}) {
        if (stairs) occupied[tiles.index_of(*stairs)] = true;
    }
    for (const Prop& prop : map.props()) {
        for_each_tile(prop.bounds, [&](Point p) { occupied[tiles.index_of(p)] = true; });
    }
    const TerrainView terrain(map);
    const auto is_taken = [&](Point p) {
        return !is_floor(tiles.at(p)) || occupied[tiles.index_of(p)];
    };
    constexpr int reach = 4;
    constexpr int cost_of_terrain = 20;
    int number = 0;
    for (const Room& room : map.rooms()) {
        Point best = room.center;
        int least = std::numeric_limits<int>::max();
        for (int y = -reach; y <= reach; ++y) {
            for (int x = -reach; x <= reach; ++x) {
                const Point p = room.center + Point{x, y};
                if (!room.bounds.contains(p) || is_taken(p)) continue;
                int crowding = terrain.at(p) != no_terrain ? cost_of_terrain : 0;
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
        canvas.begin_group("room", title_of(room) + lines_of(room.notes));
        draw_number(std::to_string(++number), middle_of(best), badge, canvas);
        canvas.end_group();
    }
}

/// A pale pool around each light. Its real reach would cover the room.
void draw_glows(const Dungeon& map, Canvas& canvas) {
    for (const int ring : {1, 2}) {
        for (const Prop& prop : map.props()) {
            if (!prop.light) continue;
            const Stamp stamp = stamp_over(prop.bounds, prop.facing);
            const int body = std::min(stamp.tiles.x, stamp.tiles.y) * tile_units / 2;
            canvas.fill({circle(stamp.origin, body + tile_units * (100 - 40 * ring) / 100)},
                        mixed(inks::floor, color_in(prop.light->color), ring, 8));
        }
    }
}

/// All that lies on the floor, which clips it.
void draw_ground(const Dungeon& map, const Figure& walls, const SymbolTable& symbols,
                 InkChoices choices, Canvas& canvas) {
    const TileView tiles(map);
    const bool detailed = choices.tile_size >= least_detailed_size;
    const InkedTerrain terrain(map, choices.smoothing != Smoothing::none);
    if (!choices.monochrome) draw_glows(map, canvas);
    if (detailed) {
        if (!choices.monochrome) draw_shadows(walls, canvas);
        draw_rubble(tiles, canvas);
    }
    terrain.draw(false, symbols, canvas);
    if (detailed && choices.grid) draw_grid(tiles, choices.monochrome, canvas);
    terrain.draw(true, symbols, canvas);
    terrain.draw_bridges(canvas);
}

}  // namespace

void draw_inked_map(const Dungeon& map, const SymbolTable& symbols, InkChoices choices,
                    Canvas& canvas) {
    const TileView tiles(map);
    const Walls built(map, choices.smoothing);
    const Figure& walls = built.lines();

    if (!choices.monochrome) {
        canvas.stroke(walls, tile_units * 26 / 10, inks::far_rock);
        canvas.stroke(walls, tile_units * 14 / 10, inks::rock);
    }
    if (choices.tile_size >= least_detailed_size) draw_hatching(tiles, canvas);
    canvas.fill_and_clip(walls, inks::floor);
    draw_ground(map, walls, symbols, choices, canvas);
    canvas.end_clip();
    draw_pillars(walls, canvas);
    canvas.stroke(walls, wall_width, inks::pen);

    for_each_drawable(map, [&](const Drawable& thing) {
        canvas.begin_group(thing.type, thing.title);
        Stamp stamp = stamp_over(thing.tiles, thing.facing);
        if (thing.type == "prop") stamp.origin = stamp.origin + built.shift_to_fit(thing.tiles);
        if (thing.signs.front().look->form.pose == Pose::any_way) {
            stamp.origin = stamp.origin + jitter_at(stamp.origin, 11, tile_units / 9);
        }
        for (const Sign& sign : thing.signs) symbols.draw(sign, stamp, canvas);
        canvas.end_group();
    });
    if (choices.numbers) draw_room_numbers(map, tiles, choices.badge, canvas);
}

Picture inked_battle_map(const Dungeon& whole, const ExportOptions& options, int tile_size) {
    const bool spoilers = options.notes && options.spoilers;
    const InkChoices choices{.smoothing = battle_map_smoothing(options),
                             .monochrome = options.monochrome,
                             .grid = options.grid,
                             .numbers = spoilers && numbers_rooms(options),
                             .tile_size = tile_size};
    return {{whole.width(), whole.height(), tile_size},
            inks::paper,
            [map = spoilers ? whole : without_spoilers(whole), choices](Canvas& canvas) {
                BlackInk black(canvas);
                draw_inked_map(map, SymbolTable(map), choices, choices.monochrome ? black : canvas);
            }};
}

}  // namespace undercroft::io::writing
