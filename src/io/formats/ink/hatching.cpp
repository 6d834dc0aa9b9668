#include "io/formats/ink/hatching.hpp"

#include <algorithm>
#include <array>

namespace undercroft::io::writing {
namespace {

// A patch is all the rock that is nearer to one seed than to any other. Seeds lie on a shaken grid.
constexpr int patch_pitch = tile_units * 64 / 100;
constexpr int stroke_pitch = tile_units * 16 / 100;
constexpr int hatch_depth = tile_units * 78 / 100;
constexpr int hatch_width = 15;

Point seed_of(Point patch) {
    return patch * patch_pitch + jitter_at(patch, 4, patch_pitch * 28 / 100);
}

constexpr int dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }

constexpr Point along(Point direction, int length) {
    return {direction.x * length / bearing_length, direction.y * length / bearing_length};
}

/// Whether both floor and rock lie near a seed.
bool is_by_wall(Point seed, const TileView& tiles) {
    // The offset makes the division round down west and north of the map too.
    constexpr int offset = 4;
    const Point home{(seed.x + offset * tile_units) / tile_units - offset,
                     (seed.y + offset * tile_units) / tile_units - offset};
    bool floor = false;
    bool rock = false;
    for (int y = home.y - 1; y <= home.y + 1; ++y) {
        for (int x = home.x - 1; x <= home.x + 1; ++x) {
            const Point from_corner = seed - Point{x, y} * tile_units;
            const Point gap = from_corner - Point{std::clamp(from_corner.x, 0, tile_units),
                                                  std::clamp(from_corner.y, 0, tile_units)};
            if (dot(gap, gap) > hatch_depth * hatch_depth) continue;
            (tiles.is_open({x, y}) ? floor : rock) = true;
        }
    }
    return floor && rock;
}

/// Neighbours are a quarter or an eighth of a turn apart, give or take, so patches stand out.
int angle_of(Point patch) {
    const int base = (patch.x & 1) * 8 + (patch.y & 1) * 4;
    return base + 1 + static_cast<int>(noise_at(patch, 5) % 3);
}

void hatch_patch(Point patch, Figure& strokes) {
    const Point seed = seed_of(patch);
    std::array<Point, 8> rivals{};
    std::size_t count = 0;
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x) {
            if (x != 0 || y != 0) rivals[count++] = seed_of(patch + Point{x, y}) - seed;
        }
    }
    const Point direction = bearing(angle_of(patch));
    for (int row = -2; row < 4; ++row) {
        const Point start =
            along({-direction.y, direction.x}, row * stroke_pitch - stroke_pitch / 2);
        int from = -patch_pitch;
        int to = patch_pitch;
        for (const Point rival : rivals) {
            const int room = dot(rival, rival) / 2 - dot(start, rival);
            const int approach = dot(direction, rival) / bearing_length;
            if (approach > 0) to = std::min(to, room / approach);
            if (approach < 0) from = std::max(from, room / approach);
            if (approach == 0 && room < 0) to = -patch_pitch;
        }
        if (to - from < stroke_pitch) continue;
        strokes.push_back({seed + start + along(direction, from + hatch_width / 2),
                           seed + start + along(direction, to - hatch_width / 2)});
    }
}

}  // namespace

void draw_hatching(const TileView& tiles, Canvas& canvas) {
    const Rect bounds = tiles.bounds();
    for (int y = -1; y <= bounds.h * tile_units / patch_pitch + 1; ++y) {
        Figure strokes;
        for (int x = -1; x <= bounds.w * tile_units / patch_pitch + 1; ++x) {
            if (is_by_wall(seed_of({x, y}), tiles)) hatch_patch({x, y}, strokes);
        }
        canvas.stroke(strokes, hatch_width, inks::hatch);
    }
}

}  // namespace undercroft::io::writing
