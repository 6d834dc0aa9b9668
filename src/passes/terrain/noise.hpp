#pragma once

#include "core/random.hpp"
#include "undercroft/geometry.hpp"

namespace undercroft::detail::passes::dressing {

/// Fractions are in 256ths.
inline constexpr int unity = 256;

/// From `a` to `b` as `part` goes from 0 to `unity`, with no kink at either end.
constexpr int ease(int a, int b, int part) {
    return a + (b - a) * (part * part * (3 * unity - 2 * part) / (unity * unity)) / unity;
}

/// Value noise: a random height at each corner of a square lattice, and smooth slopes between.
struct Noise {
    std::uint64_t key;
    int shift;  // The lattice's squares are 2^shift tiles wide.

    /// From 0 to 255. The coordinates must not be negative.
    [[nodiscard]] int at(Point p) const {
        const Point cell{p.x >> shift, p.y >> shift};
        const auto height = [this, cell](int dx, int dy) {
            const int corner = (cell.y + dy) * 16384 + cell.x + dx;
            return static_cast<int>(mix(key + static_cast<std::uint64_t>(corner)) >> 56);
        };
        const int across = (p.x * unity >> shift) % unity;
        return ease(ease(height(0, 0), height(1, 0), across),
                    ease(height(0, 1), height(1, 1), across), (p.y * unity >> shift) % unity);
    }
};

}  // namespace undercroft::detail::passes::dressing
