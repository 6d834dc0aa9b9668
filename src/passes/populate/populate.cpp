// `populate`: draws how many markers each row of the table gets, then places the counts that must
// be met and after them the rest. A row tries the tiles in a random order, or the nooks if it
// hides.

#include <numeric>

#include "passes/pass.hpp"
#include "passes/populate/placing.hpp"
#include "passes/populate/table.hpp"

namespace undercroft::detail {
namespace passes {
namespace {

Task<> draw_by_weight(Work& work, Random& random, std::vector<SpawnRow>& rows, int draws) {
    std::vector<int> sums(rows.size());
    const auto add_up = [&] {
        std::transform(rows.begin(), rows.end(), sums.begin(),
                       [](const SpawnRow& row) { return row.may_grow() ? row.spawn->weight : 0; });
        std::partial_sum(sums.begin(), sums.end(), sums.begin());
        work.charge(std::ssize(rows));
    };
    add_up();
    const auto draw = [&] {
        const auto hit = std::upper_bound(sums.begin(), sums.end(), random.below(sums.back()));
        SpawnRow& row = rows[static_cast<std::size_t>(hit - sums.begin())];
        ++row.drawn;
        --draws;
        if (!row.may_grow()) add_up();
    };
    co_await work.repeat_while([&] { return draws > 0 && sums.back() > 0; }, cost::lookup, draw);
}

Task<> remove_markers_from(Level& level, std::size_t first) {
    std::vector<Marker>& markers = level.map.markers;
    co_await level.work.each(markers.size() - first, cost::neighbours, [&](std::size_t /*i*/) {
        level.occupied.reset(markers.back().position);
        markers.pop_back();
    });
}

Task<Result<void>> populate(Level& level, Random random, const Populate& options) {
    Work& work = level.work;
    co_await level.draft.enter(Stage::place_markers);
    std::vector<SpawnRow> rows = rows_at_depth(options, level.draft.recipe.depth.value_or(0));
    if (rows.empty()) co_return Result<void>{};

    std::vector<int> distances;
    bool hides = false;
    for (const SpawnRow& row : rows) {
        distances.push_back(row.spawn->min_distance);
        hides = hides || is_hidden(*row.spawn);
    }
    std::sort(distances.begin(), distances.end());
    Spots spots(level);
    co_await spots.explore(distances);
    if (hides) co_await spots.find_nooks();
    co_await draw_by_weight(work, random, rows, Share(options.density).of(spots.count()));

    int total = 0;
    for (const SpawnRow& row : rows) total += row.required() + row.drawn;
    // No marker moves after this, so a row can hold on to its own.
    co_await reserve_more(work, level.map.markers,
                          static_cast<std::size_t>(std::min(total, spots.count())));
    const std::vector<Marker>& markers = level.map.markers;
    const std::size_t before = markers.size();
    for (SpawnRow& row : rows) {
        row.first_marker = markers.size();
        if (row.required() == 0) continue;
        const int placed =
            co_await place_markers(level, random, spots, *row.spawn, {}, row.required());
        if (placed == row.required()) continue;
        level.draft.achieved = static_cast<std::int64_t>(markers.size() - before);
        co_await remove_markers_from(level, before);
        co_return unsatisfiable(path_of_row(row.number, "count"),
                                "there is space for " + std::to_string(placed) + " of " +
                                    std::to_string(row.required()) +
                                    " markers; lower count, spacing or min_distance, allow more "
                                    "roles, or raise the size");
    }
    for (const SpawnRow& row : rows) {
        if (row.drawn == 0) continue;
        const auto earlier =
            std::span(markers).subspan(row.first_marker, static_cast<std::size_t>(row.required()));
        co_await place_markers(level, random, spots, *row.spawn, earlier, row.drawn);
    }
    co_return Result<void>{};
}

class PopulateAlgorithm final : public PassAlgorithm {
public:
    explicit PopulateAlgorithm(const Populate& options) : options_(options) {}

    void declare(Traits& traits) const override {
        for (const Spawn& row : options_.table) {
            if (row.kind == key_kind) traits.keys.push_back({row.tag, "populate"});
        }
    }

    [[nodiscard]] Aspects changes() const override {
        const auto is_key = [](const Spawn& row) { return row.kind == key_kind; };
        return std::any_of(options_.table.begin(), options_.table.end(), is_key) ? aspect::keys : 0;
    }

    [[nodiscard]] Result<void> check(const Recipe& recipe, const Traits& traits) const override {
        return check_table(options_, recipe, traits);
    }

    Task<Result<void>> apply(Level& level, Random random) const override {
        return populate(level, random, options_);
    }

private:
    const Populate& options_;
};

}  // namespace
}  // namespace passes

std::unique_ptr<PassAlgorithm> algorithm_of(const Populate& options) {
    return std::make_unique<passes::PopulateAlgorithm>(options);
}

}  // namespace undercroft::detail
