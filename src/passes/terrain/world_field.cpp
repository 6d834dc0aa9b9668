// Pools and patches are discs, one in each square of a lattice, whose outlines noise pushes in and
// out. A river is a contour of smooth noise, with a width that the slope there keeps even.

#include "passes/terrain/world_field.hpp"

#include "passes/terrain/noise.hpp"

namespace undercroft::detail::passes::dressing {
namespace {

std::int64_t whole_root(std::int64_t square) {
    std::int64_t root = 0;
    for (std::int64_t bit = 1 << 30; bit > 0; bit /= 2) {
        if ((root + bit) * (root + bit) <= square) root += bit;
    }
    return root;
}

/// Value noise over a whole world, from -2^20 to 2^20.
struct WorldNoise {
    static constexpr std::int64_t most = 1 << 20;

    std::uint64_t key;
    std::int64_t wavelength;  // The side of its squares, in tiles.

    [[nodiscard]] std::int64_t at(FieldPoint p) const {
        const FieldPoint cell{floor_divide(p.x, wavelength), floor_divide(p.y, wavelength)};
        const auto height = [&](int dx, int dy) {
            const std::uint64_t column = mix(key + static_cast<std::uint64_t>(cell.x + dx));
            const std::uint64_t corner = mix(column + static_cast<std::uint64_t>(cell.y + dy));
            return static_cast<std::int64_t>(corner >> 43) - most;
        };
        const auto eased = [this](std::int64_t a, std::int64_t b, std::int64_t part) {
            return a + (b - a) * part * part * (3 * wavelength - 2 * part) /
                           (wavelength * wavelength * wavelength);
        };
        const std::int64_t across = p.x - cell.x * wavelength;
        return eased(eased(height(0, 0), height(1, 0), across),
                     eased(height(0, 1), height(1, 1), across), p.y - cell.y * wavelength);
    }
};

Task<> draw_discs(Work& work, const ChunkFrame& chunk, Random field, const Landform& row,
                  FieldShapes& shapes) {
    const FieldPoint origin = chunk.field_origin();
    // Discs overlap, more so as they crowd, so there is more of them than the share.
    const std::int64_t parts = Share(row.share).parts();
    const std::int64_t dense = parts + parts * parts / Share::whole / 2;
    const std::int64_t side =
        std::max<std::int64_t>(whole_root(row.size * Share::whole / dense), 2);
    const std::int64_t area = side * side * dense * unity / Share::whole;  // In 256ths of a tile.
    const int reach = static_cast<int>(whole_root(area / unity)) + 2;
    const bool is_ragged = row.shape == LandformShape::patch;
    const WorldNoise outline{field.branch("outline").next(), is_ragged ? 3 : 1 + reach * 2 / 3};

    const FieldPoint first{floor_divide(origin.x - reach, side),
                           floor_divide(origin.y - reach, side)};
    for (std::int64_t y = first.y; y * side < origin.y + chunk.size.y + reach; ++y) {
        for (std::int64_t x = first.x; x * side < origin.x + chunk.size.x + reach; ++x) {
            Random random = stream_at(field, x, y);
            const auto across =
                static_cast<int>(x * side - origin.x) + random.below(static_cast<int>(side));
            const auto down =
                static_cast<int>(y * side - origin.y) + random.below(static_cast<int>(side));
            // An area is 22/7 of the square of the radius.
            const std::int64_t square = area * random.between(50, 150) / 100 * 7 / 22;
            const Rect box = overlap(inflated({across, down, 1, 1}, reach), shapes.body.bounds());
            co_await work.spend(cost::trial);
            co_await work.each_tile(box, cost::trial, [&](Point p) {
                const std::int64_t push = outline.at({origin.x + p.x, origin.y + p.y});
                const std::int64_t bound = square + square * push / WorldNoise::most;
                const Point away = p - Point{across, down};
                const auto is_within = [bound](int dx, int dy) {
                    return std::int64_t{dx * dx + dy * dy} * unity < bound;
                };
                const auto nearer = [](int offset) { return std::max(std::abs(offset) - 1, 0); };
                if (is_within(away.x, away.y)) shapes.body.set(p);
                if (is_within(nearer(away.x), nearer(away.y))) shapes.rim.set(p);
            });
        }
    }
}

Task<> draw_rivers(Work& work, const ChunkFrame& chunk, Random field, const Landform& row,
                   FieldShapes& shapes) {
    // A square of the noise holds about its side's length of river, which is three tiles wide.
    constexpr std::int64_t widths = 3;
    const std::int64_t wavelength =
        std::clamp<std::int64_t>(widths * Share::whole / Share(row.share).parts(), 6, 4096);
    const WorldNoise hills{field.branch("land").next(), wavelength};
    const WorldNoise knolls{field.branch("knolls").next(), 2 * wavelength};
    // The finer noise is turned by a 3-4-5 triangle, or rivers would run along the axes.
    const auto land_at = [&](FieldPoint p) {
        return hills.at(p) + knolls.at({4 * p.x + 3 * p.y, 4 * p.y - 3 * p.x}) * 2 / 5;
    };
    const WorldNoise bends{field.branch("bends").next(), std::min<std::int64_t>(wavelength, 11)};
    const FieldPoint origin = chunk.field_origin();
    co_await work.each_tile(shapes.body.bounds(), cost::trial, [&](Point p) {
        const FieldPoint at{origin.x + p.x, origin.y + p.y};
        const std::int64_t height = land_at(at);
        // No slope is steeper than 6 a square, so this is far from the contour.
        if (std::abs(height) * wavelength > 60 * WorldNoise::most) return;
        const std::int64_t east = land_at({at.x + 1, at.y}) - height;
        const std::int64_t south = land_at({at.x, at.y + 1}) - height;
        const std::int64_t slope =
            std::max<std::int64_t>(whole_root(east * east + south * south), 1);
        const std::int64_t distance =
            std::abs(height * unity / slope + 3 * unity * bends.at(at) / WorldNoise::most);
        if (distance < widths * unity * 6 / 10) shapes.body.set(p);
        if (distance < widths * unity) shapes.rim.set(p);
    });
}

}  // namespace

Task<FieldShapes> shapes_in_chunk(Work& work, const ChunkFrame& chunk, Random field,
                                  const Landform& row) {
    FieldShapes shapes;
    shapes.body = co_await clear_plane(work, chunk.size.x, chunk.size.y);
    shapes.rim = co_await clear_plane(work, chunk.size.x, chunk.size.y);
    if (Share(row.share).parts() == 0) co_return shapes;
    if (row.shape == LandformShape::river) {
        co_await draw_rivers(work, chunk, field, row, shapes);
    } else {
        co_await draw_discs(work, chunk, field, row, shapes);
    }
    co_return shapes;
}

}  // namespace undercroft::detail::passes::dressing
