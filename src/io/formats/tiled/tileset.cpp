#include "io/formats/tiled/tileset.hpp"

#include <algorithm>

#include "io/formats/output.hpp"
#include "io/formats/picture/marks.hpp"
#include "io/formats/picture/raster.hpp"
#include "io/png_stamp.hpp"

namespace undercroft::io::writing::tileset {
namespace {

constexpr Color joint_color = 0xd6cdb8;
constexpr Color rim_color = 0x787388;
constexpr Color brick_color = 0x555064;
constexpr Color mortar_color = 0x3a3646;
constexpr Color plank_color = 0x6b4020;
constexpr Color iron_color = 0x8f98a3;
constexpr Color brass_color = 0xf2c94c;

/// Paints one tile, on a grid of 16 by 16.
struct Brush {
    Canvas& canvas;
    bool transposed = false;

    void operator()(int x, int y, int w, int h, Color color) const {
        constexpr int dot = tile_units / 16;
        if (transposed) {
            std::swap(x, y);
            std::swap(w, h);
        }
        canvas.block({x * dot, y * dot, w * dot, h * dot}, color);
    }
};

void paint_floor(const Brush& brush) {
    brush(0, 0, 16, 16, floor_color);
    brush(0, 15, 16, 1, joint_color);
    brush(15, 0, 1, 16, joint_color);
    brush(3, 4, 2, 1, joint_color);
    brush(11, 11, 1, 1, joint_color);
}

/// Seen from a little to the south, so that side shows its bricks.
void paint_wall(const Brush& brush, Neighbours walls) {
    const auto open = [walls](int side) { return (walls >> side & 1) == 0; };
    brush(0, 0, 16, 16, wall_color);
    if (open(0)) brush(0, 0, 16, 2, rim_color);
    if (open(2)) brush(14, 0, 2, 16, rim_color);
    if (open(6)) brush(0, 0, 2, 16, rim_color);
    if (open(1)) brush(14, 0, 2, 2, rim_color);
    if (open(7)) brush(0, 0, 2, 2, rim_color);
    if (open(3)) brush(14, 9, 2, 7, rim_color);
    if (open(5)) brush(0, 9, 2, 7, rim_color);
    if (!open(4)) return;
    brush(0, 9, 16, 2, rim_color);
    brush(0, 11, 16, 5, brick_color);
    brush(0, 13, 16, 1, mortar_color);
    for (const int x : {3, 11}) {
        brush(x, 11, 1, 2, mortar_color);
        brush(x + 4, 14, 1, 2, mortar_color);
    }
}

void paint_door(const Brush& brush, int id) {
    brush(0, 4, 16, 8, id == secret_door ? mortar_color : plank_color);
    if (id == secret_door) {
        for (const int x : {0, 6, 12}) brush(x, 5, 4, 6, secret_color);
        return;
    }
    for (const int x : {1, 6, 11}) brush(x, 5, 4, 6, id == door ? door_color : iron_color);
    if (id == locked_door) brush(6, 6, 4, 4, brass_color);
}

void paint_stairs(const Brush& brush, bool up) {
    brush(0, 0, 16, 16, up ? entrance_color : exit_color);
    for (int step = 0; step < 4; ++step) {
        const int inset = 2 + (up ? 3 - step : step) * 3 / 2;
        brush(inset, 1 + 4 * step, 16 - 2 * inset, 2, floor_color);
    }
}

void paint_fixed_tile(Canvas& canvas, int id) {
    paint_floor({canvas});
    if (id >= first_wall) {
        paint_wall({canvas}, wall_neighbours[id - first_wall]);
    } else if (id >= entrance) {
        paint_stairs({canvas}, id == entrance);
    } else if (id >= door) {
        const bool upright = (id - door) % 2 == 1;
        paint_door({canvas, upright}, upright ? id - 1 : id);
    }
}

void paint_sign(Canvas& canvas, const Sign& sign, Direction facing, Rect whole) {
    const Look& look = *sign.look;
    if (look.subject >= Subject::terrain) Brush{canvas}(0, 0, 16, 16, sign.color());
    // A door fills its tile, so its rule goes on it and not beside it.
    if (look.subject == Subject::door_rule) {
        draw_marks(look.plain, sign.color(), {middle_of({}), tile_units * 2 / 3, facing}, canvas);
    } else {
        draw_marks(look.ink, sign.color(), stamp_over(whole, facing), canvas);
    }
}

}  // namespace

int wall_id(int neighbours) {
    const auto* found =
        std::find(wall_neighbours.data(), &wall_neighbours.back(), visible(neighbours));
    return first_wall + static_cast<int>(found - wall_neighbours.data());
}

Tileset::Tileset(const Dungeon& map) {
    const std::span<const Tile> tiles = map.tiles();
    const bool extended = map.is_last_floor() || !map.terrains().empty() || !map.props().empty() ||
                          std::any_of(tiles.begin(), tiles.end(), is_obstacle) ||
                          std::any_of(map.doors().begin(), map.doors().end(),
                                      [](const Door& each) { return each.one_way.has_value(); });
    if (extended) extras_.push_back({floor, sign_of(Subject::obstacle)});
    for (const Terrain& terrain : map.terrains()) extras_.push_back({floor, sign_of(terrain)});

    for (const Prop& prop : map.props()) add_prop(map, prop);
    for (const WholeDoor& whole : whole_doors(map))
        fixtures_.push_back({whole.tiles, id_of(whole)});
    if (map.exit()) {
        const Extra goal{
            .under = floor, .sign = sign_of(Subject::marker, goal_kind), .blocks = false};
        fixtures_.push_back({one_tile(*map.exit()), map.is_last_floor() ? id_of(goal) : exit});
    }
    if (map.entrance()) fixtures_.push_back({one_tile(*map.entrance()), entrance});
}

/// A prop is cut into tiles. Past three a side, the middle one repeats.
void Tileset::add_prop(const Dungeon& map, const Prop& prop) {
    const Sign sign{sign_of(prop).look};  // Kinds that look alike share their tiles.
    const Rect at = prop.bounds;
    const Direction facing = drawn_facing(*sign.look, {at.x, at.y}, prop.facing, TileView(map));
    const Point size{std::min(at.w, 3), std::min(at.h, 3)};
    const TerrainView terrain(map);
    for_each_tile(at, [&](Point tile) {
        // Tiles are opaque, and the ground matters more.
        if (!prop.blocks && terrain.at(tile) != no_terrain) return;
        const Point part{tile.x + 1 == at.right() ? size.x - 1 : std::min(tile.x - at.x, 1),
                         tile.y + 1 == at.bottom() ? size.y - 1 : std::min(tile.y - at.y, 1)};
        const Rect whole{-part.x, -part.y, size.x, size.y};
        fixtures_.push_back({one_tile(tile), id_of({floor, sign, facing, whole, prop.blocks})});
    });
}

int Tileset::id_of(const Extra& extra) {
    const auto index = std::find(extras_.begin(), extras_.end(), extra) - extras_.begin();
    if (index == std::ssize(extras_)) extras_.push_back(extra);
    return fixed_tiles + static_cast<int>(index);
}

int Tileset::id_of(const WholeDoor& whole) {
    const Door& rules = *whole.door;
    const int leaf = rules.secret ? secret_door : rules.key.empty() ? door : locked_door;
    const int id = leaf + (whole.upright ? 1 : 0);
    return rules.one_way ? id_of({id, rule_signs_of(rules).front(), whole.facing()}) : id;
}

std::string_view Tileset::type_of(int id) const {
    constexpr std::array<std::string_view, first_wall> types{
        "floor",       "door",        "door",     "locked_door", "locked_door",
        "secret_door", "secret_door", "entrance", "exit"};
    if (id < fixed_tiles) return id < first_wall ? types[id] : "wall";
    if (id == obstacle) return "obstacle";
    const Extra& extra = extras_[id - fixed_tiles];
    if (extra.under != floor) return types[extra.under];
    if (extra.sign.look->subject == Subject::marker) return types[exit];
    if (extra.sign.look->subject != Subject::prop) return "terrain";
    return extra.blocks ? "prop" : "decoration";
}

std::string Tileset::image_as_png(int tile_size) const {
    Raster raster(columns, rows(), tile_size, floor_color);
    for (int id = 0; id < count(); ++id) {
        raster.set_origin(Point{id % columns, id / columns} * tile_units);
        const Extra* extra = id < fixed_tiles ? nullptr : &extras_[id - fixed_tiles];
        if (extra == nullptr) {
            paint_fixed_tile(raster, id);
            continue;
        }
        raster.fill_and_clip({border_of({0, 0, tile_units, tile_units})}, floor_color);
        paint_fixed_tile(raster, extra->under);
        paint_sign(raster, extra->sign, extra->facing, extra->whole);
        raster.end_clip();
    }
    MemorySink png;
    std::move(raster).write_png(png);
    return stamped_png(png.bytes);
}

}  // namespace undercroft::io::writing::tileset
