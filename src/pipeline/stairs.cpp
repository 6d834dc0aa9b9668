#include "pipeline/stairs.hpp"

namespace undercroft::detail {
namespace {

/// Landing n is the entrance at depth n and the exit at depth n - 1. Even landings are drawn on
/// their own, and odd ones between their two neighbours, so no floor depends on the whole stack.
/// Even landings also keep away from one corner, so an odd one always has somewhere to go.
class Stairwell {
public:
    Stairwell(Seed seed, int width, int height)
        : random_(Random(static_cast<std::uint64_t>(seed)).branch("stairs")),
          least_distance_((width + height) / 4) {
        // Away from the edges, where the map allows, so that a room can be built around a stair.
        const int margin = std::min(std::min(width, height) / 6, 15) | 1;
        const Point low{margin, margin};
        const Point high{(width - 2 - margin) | 1, (height - 2 - margin) | 1};
        area_ = spanning(low, high);
        const int corner = random_.below(4);
        refuge_ = {corner % 2 == 0 ? low.x : high.x, corner / 2 == 0 ? low.y : high.y};
        opposite_ = low + high - refuge_;
    }

    [[nodiscard]] Point landing(int number) const {
        if (number % 2 == 0) return even_landing(number);
        return far_from(number, even_landing(number - 1), even_landing(number + 1), refuge_);
    }

private:
    [[nodiscard]] Point even_landing(int number) const {
        return far_from(number, refuge_, refuge_, opposite_);
    }

    [[nodiscard]] Point far_from(int number, Point a, Point b, Point fallback) const {
        Random random = random_.branch(static_cast<std::uint64_t>(number));
        for (int tries = 0; tries < 16; ++tries) {
            const int x = area_.x + 2 * random.below((area_.w + 1) / 2);
            const int y = area_.y + 2 * random.below((area_.h + 1) / 2);
            const Point point{x, y};
            if (std::min(manhattan(point, a), manhattan(point, b)) >= least_distance_) return point;
        }
        return fallback;
    }

    Random random_;
    int least_distance_;
    Rect area_;
    Point refuge_;
    Point opposite_;
};

}  // namespace

Stairs stairs_of(Seed seed, int width, int height, int depth) {
    const Stairwell stairwell(seed, width, height);
    return {stairwell.landing(depth), stairwell.landing(depth + 1)};
}

}  // namespace undercroft::detail
