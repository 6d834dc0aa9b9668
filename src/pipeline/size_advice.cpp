// Advice is only worth giving if it works, so it is tried first. The failures suggest an area. The
// first few attempts are made at that size, just as a job would make them, and if those fail too
// they suggest the next.

#include "pipeline/size_advice.hpp"

#include "pipeline/attempt.hpp"

namespace undercroft::detail {
namespace {

constexpr int sizes_tried = 6;
constexpr int attempts_at_a_size = 24;
/// Over all its attempts, the search makes an eighth of the tiles that the job did, and at most
/// these.
constexpr std::int64_t most_tiles = 1 << 20;

/// The side that gives this many hundredths of the area. It always differs from the old one.
int scaled_side(int side, int area_percent) {
    const std::int64_t square = std::int64_t{side} * side * area_percent / 100;
    const int step = area_percent < 100 ? -1 : 1;
    std::int64_t scaled = side + step;
    while (step * scaled * scaled < step * square) scaled += step;
    return static_cast<int>(scaled);
}

Task<std::optional<Point>> search_sizes(Work& work, const Plan& plan, Seed seed,
                                        Failures& failures) {
    Recipe& recipe = *plan.recipe;
    const int least = std::visit([](const auto& kind) { return kind.min_side; }, recipe.layout);
    const std::int64_t tiles_made =
        std::int64_t{plan.attempt_limit()} * recipe.width * recipe.height;
    auto tiles_left = static_cast<int>(std::min(tiles_made / 8, most_tiles));
    for (int sizes = 0; sizes < sizes_tried; ++sizes) {
        const std::optional<int> percent = failures.area_percent();
        if (!percent) break;
        recipe.width = std::clamp(scaled_side(recipe.width, *percent), least, max_side);
        recipe.height = std::clamp(scaled_side(recipe.height, *percent), least, max_side);
        const int area = recipe.width * recipe.height;
        // Each size leaves some tiles for the next.
        const int affordable = area > tiles_left ? 0 : std::max(tiles_left / area / 3, 1);
        const int limit = std::min({attempts_at_a_size, plan.attempt_limit(), affordable});
        if (limit == 0 || !plan.check_size()) break;

        failures = Failures(plan);
        for (Progress unseen; unseen.attempt <= limit; ++unseen.attempt) {
            const std::optional<Map> map = co_await attempt_map(work, unseen, plan, seed, failures);
            if (map) co_return Point{recipe.width, recipe.height};
            tiles_left -= area;
        }
    }
    co_return std::nullopt;
}

}  // namespace

Task<std::optional<Point>> find_working_size(Work& work, const Plan& plan, Seed seed,
                                             const Failures& failures) {
    const Point asked{plan.recipe->width, plan.recipe->height};
    Failures latest = failures;
    const std::optional<Point> found = co_await search_sizes(work, plan, seed, latest);
    plan.recipe->width = asked.x;
    plan.recipe->height = asked.y;
    co_return found;
}

}  // namespace undercroft::detail
