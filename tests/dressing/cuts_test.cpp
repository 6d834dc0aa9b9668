#include "algorithms/cuts.hpp"

#include <set>
#include <vector>

#include "core/random.hpp"
#include "support/property.hpp"

namespace undercroft::test {
namespace {

using detail::BitPlane;

/// Whether the open tiles beside the area are in other than one piece, within `window`.
bool plainly_cuts(const BitPlane& open, Rect area, Rect window) {
    const auto is_open = [&](Point p) {
        return open.bounds().contains(p) && window.contains(p) && !area.contains(p) && open.test(p);
    };
    std::set<std::pair<int, int>> seen;
    int pieces = 0;
    for (int i = 0; i < 4 * area.w * area.h; ++i) {
        const Point inside{area.x + i / 4 % area.w, area.y + i / 4 / area.w};
        const Point start = inside + detail::directions[i % 4];
        if (!is_open(start) || !seen.emplace(start.x, start.y).second) continue;
        ++pieces;
        for (std::vector<Point> stack{start}; !stack.empty();) {
            const Point at = stack.back();
            stack.pop_back();
            for (const Point step : detail::directions) {
                const Point next = at + step;
                if (is_open(next) && seen.emplace(next.x, next.y).second) stack.push_back(next);
            }
        }
    }
    return pieces != 1;
}

TEST(Cuts, NeverMissesACutAndIsExactNearby) {
    for_all(300, [] {
        detail::Work work;
        const int width = pick(3, 140);
        const int height = pick(3, 30);
        BitPlane open = work.finish(detail::clear_plane(work, width, height));
        detail::Random random(static_cast<std::uint64_t>(pick_seed()));
        const int percent = pick(50, 90);
        for (int i = 0; i < width * height; ++i) {
            if (random.below(100) < percent) open.set({i % width, i / width});
        }
        Rect area{0, 0, pick(1, 3), pick(1, 3)};
        area.x = pick(0, width - area.w);
        area.y = pick(0, height - area.h);
        const int reach = pick(1, pick(1, detail::max_cut_reach));
        const bool cuts = plainly_cuts(open, area, detail::inflated(area, reach));
        const bool said = detail::would_cut(work, open, area, reach);
        RC_ASSERT(said == cuts || (said && reach > 4));
    });
}

}  // namespace
}  // namespace undercroft::test
