#include "io/formats/picture/picture.hpp"
#include "io/formats/things.hpp"

namespace undercroft::io::writing {
namespace {

Rect tiles_in_units(Point first, int count = 1) {
    return {first.x * tile_units, first.y * tile_units, count * tile_units, tile_units};
}

void draw_plain_tiles(const Dungeon& map, Canvas& canvas) {
    const TileView terrain(map);
    for (int y = 0; y < map.height(); ++y) {
        for_each_run(
            map.width(),
            [&](int x) {
                return terrain.walkable({x, y});
            },
            [&](int x, int count) {
                canvas.block(tiles_in_units({x, y}, count), floor_color);
            });
    }
}

void draw_plain_doors(const Dungeon& map, Canvas& canvas) {
    for (const Door& door : map.doors()) {
        canvas.begin_group("door", title_of(door));
        canvas.block(tiles_in_units(door.position), door.secret ? secret_color : door_color);
        if (!door.key.empty()) {
            const Stamp stamp{middle_of(door.position)};
            canvas.fill(figure_of("O0 0 46", stamp), wall_color);
            canvas.fill(figure_of("O0 0 34", stamp), key_color(door.key).color);
        }
        canvas.end_group();
    }
}

void draw_plain_markers(const Dungeon& map, Canvas& canvas) {
    for (const Marker& marker : map.markers()) {
        const Stamp stamp{middle_of(marker.position)};
        canvas.begin_group("marker", title_of(marker));
        if (marker.kind == key_kind) {
            canvas.fill(figure_of("M0 -50L50 0L0 50L-50 0Z", stamp), wall_color);
            canvas.fill(figure_of("M0 -38L38 0L0 38L-38 0Z", stamp), marker_color(marker));
        } else {
            canvas.fill(figure_of("O0 0 36", stamp), marker_color(marker));
        }
        canvas.end_group();
    }
}

void draw_plain_stairs(std::optional<Point> tile, bool up, Canvas& canvas) {
    if (!tile) return;
    canvas.begin_group(up ? "entrance" : "exit", up ? "Entrance" : "Exit");
    canvas.block(tiles_in_units(*tile), up ? entrance_color : exit_color);
    const std::string_view arrow = up ? "M0 -36L36 30L-36 30Z" : "M0 36L-36 -30L36 -30Z";
    canvas.fill(figure_of(arrow, {middle_of(*tile)}), floor_color);
    canvas.end_group();
}

}  // namespace

Picture plain_picture(const Dungeon& whole, const ExportOptions& options) {
    return {{whole.width(), whole.height(), options.tile_size.value_or(plain_tile_size)},
            wall_color,
            [map = pictured(whole, options)](Canvas& canvas) {
                draw_plain_tiles(map, canvas);
                draw_plain_doors(map, canvas);
                draw_plain_markers(map, canvas);
                draw_plain_stairs(map.exit(), false, canvas);
                draw_plain_stairs(map.entrance(), true, canvas);
            }};
}

}  // namespace undercroft::io::writing
