#include "io/formats/tiled/tileset.hpp"

#include <algorithm>

#include "io/formats/output.hpp"
#include "io/formats/picture/raster.hpp"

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

void paint_floor(const Brush& paint) {
    paint(0, 0, 16, 16, floor_color);
    paint(0, 15, 16, 1, joint_color);
    paint(15, 0, 1, 16, joint_color);
    paint(3, 4, 2, 1, joint_color);
    paint(11, 11, 1, 1, joint_color);
}

/// Seen from a little to the south, so that side shows its bricks.
void paint_wall(const Brush& paint, Neighbours walls) {
    const auto open = [walls](int side) { return (walls >> side & 1) == 0; };
    paint(0, 0, 16, 16, wall_color);
    if (open(0)) paint(0, 0, 16, 2, rim_color);
    if (open(2)) paint(14, 0, 2, 16, rim_color);
    if (open(6)) paint(0, 0, 2, 16, rim_color);
    if (open(1)) paint(14, 0, 2, 2, rim_color);
    if (open(7)) paint(0, 0, 2, 2, rim_color);
    if (open(3)) paint(14, 9, 2, 7, rim_color);
    if (open(5)) paint(0, 9, 2, 7, rim_color);
    if (!open(4)) return;
    paint(0, 9, 16, 2, rim_color);
    paint(0, 11, 16, 5, brick_color);
    paint(0, 13, 16, 1, mortar_color);
    for (const int x : {3, 11}) {
        paint(x, 11, 1, 2, mortar_color);
        paint(x + 4, 14, 1, 2, mortar_color);
    }
}

void paint_door(const Brush& paint, int id) {
    paint(0, 4, 16, 8, id == secret_door ? mortar_color : plank_color);
    if (id == secret_door) {
        for (const int x : {0, 6, 12}) paint(x, 5, 4, 6, secret_color);
        return;
    }
    for (const int x : {1, 6, 11}) paint(x, 5, 4, 6, id == door ? door_color : iron_color);
    if (id == locked_door) paint(6, 6, 4, 4, brass_color);
}

void paint_stairs(const Brush& paint, bool up) {
    paint(0, 0, 16, 16, up ? entrance_color : exit_color);
    for (int step = 0; step < 4; ++step) {
        const int inset = 2 + (up ? 3 - step : step) * 3 / 2;
        paint(inset, 1 + 4 * step, 16 - 2 * inset, 2, floor_color);
    }
}

}  // namespace

int wall_id(int neighbours) {
    const auto* found =
        std::find(wall_neighbours.data(), &wall_neighbours.back(), visible(neighbours));
    return first_wall + static_cast<int>(found - wall_neighbours.data());
}

std::string_view type_of(int id) {
    constexpr std::array<std::string_view, first_wall> types{
        "floor",       "door",        "door",     "locked_door", "locked_door",
        "secret_door", "secret_door", "entrance", "exit"};
    return id < first_wall ? types[id] : "wall";
}

std::string image_as_png(int tile_size) {
    Raster raster(columns, rows, tile_size, floor_color);
    for (int id = 0; id < columns * rows; ++id) {
        raster.set_origin(Point{id % columns, id / columns} * tile_units);
        paint_floor({raster});
        if (id >= first_wall) {
            paint_wall({raster}, wall_neighbours[id - first_wall]);
        } else if (id >= entrance) {
            paint_stairs({raster}, id == entrance);
        } else if (id >= door) {
            const bool upright = (id - door) % 2 == 1;
            paint_door({raster, upright}, upright ? id - 1 : id);
        }
    }
    MemorySink png;
    std::move(raster).write_png(png);
    return std::move(png.bytes);
}

}  // namespace undercroft::io::writing::tileset
