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
        if (!level.hazards.empty()) level.hazards.reset(markers.back().position);
        markers.pop_back();
    });
}

/// The markers or packs to draw by weight, among so many tiles.
int draws_at(const Populate& options, int depth, int tiles) {
    const std::int64_t parts = Share(options.density).parts() +
                               std::int64_t{depth} * Share(options.density_per_depth).parts();
    return static_cast<int>(
        (std::min<std::int64_t>(parts, Share::whole) * tiles + Share::whole / 2) >> Share::bits);
}

Error shortfall(const SpawnRow& row, int placed) {
    const Spawn& spawn = *row.spawn;
    std::string problem = "there is space for " + std::to_string(placed) + " of " +
                          std::to_string(row.required) + (is_pack(spawn) ? " packs" : " markers");
    if (!spawn.guards.empty())
        problem += " on the way to a marker of kind \"" + abridged(spawn.guards) +
                   "\", which the layout, an earlier pass or another row must place";
    if (spawn.avoidable) problem += " off the ways to the exit and the keys";
    return unsatisfiable(
        path_of_row(row.number, "count"),
        problem + "; lower count, spacing or min_distance, allow more roles, or raise the size");
}

/// Places the rows that do or do not go last: first what they require, then what was drawn.
Task<Result<void>> place_rows(Level& level, Random& random, Spots& spots,
                              std::vector<SpawnRow>& rows, bool last) {
    const std::vector<Marker>& markers = level.map.markers;
    for (SpawnRow& row : rows) {
        if (goes_last(*row.spawn) != last || row.required == 0) continue;
        row.first_marker = markers.size();
        const int placed =
            co_await place_markers(level, random, spots, *row.spawn, {}, row.required);
        row.required_markers = markers.size() - row.first_marker;
        level.draft.achieved += placed;
        if (placed < row.required) co_return shortfall(row, placed);
    }
    for (const SpawnRow& row : rows) {
        if (goes_last(*row.spawn) != last || row.drawn == 0) continue;
        const auto earlier = std::span(markers).subspan(row.first_marker, row.required_markers);
        co_await place_markers(level, random, spots, *row.spawn, earlier, row.drawn);
    }
    co_return Result<void>{};
}

Task<Result<void>> populate(Level& level, Random random, const Populate& options) {
    Work& work = level.work;
    co_await level.draft.enter(Stage::place_markers);
    const int depth = level.draft.recipe.depth.value_or(0);
    std::vector<SpawnRow> rows = rows_at_depth(options, depth);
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
    co_await draw_by_weight(work, random, rows, draws_at(options, depth, spots.count()));

    std::int64_t most = 0;
    for (const SpawnRow& row : rows)
        most += std::int64_t{row.required + row.drawn} * largest_pack(*row.spawn);
    // No marker moves after this, so a row can hold on to its own.
    co_await reserve_more(work, level.map.markers,
                          static_cast<std::size_t>(std::min<std::int64_t>(most, spots.count())));
    const std::size_t markers_before = level.map.markers.size();
    const int packs_before = level.packs;
    Result<void> outcome = co_await place_rows(level, random, spots, rows, false);
    if (outcome) outcome = co_await place_rows(level, random, spots, rows, true);
    if (outcome) co_return outcome;
    co_await remove_markers_from(level, markers_before);
    level.packs = packs_before;
    co_return outcome;
}

class PopulateAlgorithm final : public PassAlgorithm {
public:
    explicit PopulateAlgorithm(const Populate& options) : options_(options) {}

    void declare(Traits& traits) const override {
        for (const Spawn& row : options_.table) {
            if (row.kind != key_kind) continue;
            const bool is_here = traits.depth >= row.min_depth &&
                                 traits.depth <= row.max_depth.value_or(traits.depth);
            traits.keys.push_back(
                {row.tag, "populate",
                 is_here ? Traits::Key::Use::placed : Traits::Key::Use::reserved});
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
