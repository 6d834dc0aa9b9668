#include "io/formats/picture/marks.hpp"
#include "io/formats/picture/picture.hpp"

namespace undercroft::io::writing {
namespace {

Rect tiles_in_units(Rect tiles) {
    return {tiles.x * tile_units, tiles.y * tile_units, tiles.w * tile_units, tiles.h * tile_units};
}

void draw_plain_ground(const Dungeon& map, Canvas& canvas) {
    const TileView tiles(map);
    for_each_labelled_run(
        tiles.bounds(), [&tiles](Point p) { return tiles.is_open(p) ? 0 : -1; },
        [&canvas](int /*label*/, Rect run) { canvas.block(tiles_in_units(run), floor_color); });
    if (map.terrains().empty()) return;

    const TerrainView terrain(map);
    const auto areas = merged_rectangles(tiles.bounds(), map.terrains().size(), terrain.labels());
    for (std::size_t i = 0; i < areas.size(); ++i) {
        const Color color = sign_of(map.terrains()[i]).color();
        canvas.begin_group("terrain", map.terrains()[i].name);
        for (const Rect area : areas[i]) canvas.block(tiles_in_units(area), color);
        canvas.end_group();
    }
}

void draw_plain_thing(const Drawable& thing, Canvas& canvas) {
    canvas.begin_group(thing.type, thing.title);
    for (const Sign& sign : thing.signs) {
        if (sign.look->plain_tile != paint::none) {
            canvas.block(tiles_in_units(thing.tiles),
                         resolved(sign.look->plain_tile, sign.color()));
        }
        draw_marks(sign.look->plain, sign.color(), stamp_over(thing.tiles, thing.facing), canvas);
    }
    canvas.end_group();
}

}  // namespace

Picture plain_picture(const Dungeon& whole, const ExportOptions& options) {
    return {{whole.width(), whole.height(), options.tile_size.value_or(plain_tile_size)},
            wall_color,
            [map = pictured(whole, options)](Canvas& canvas) {
                draw_plain_ground(map, canvas);
                for_each_drawable(map,
                                  [&](const Drawable& thing) { draw_plain_thing(thing, canvas); });
            }};
}

}  // namespace undercroft::io::writing
