#include "many/survey.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace undercroft::cli {

void Spread::add(Seed seed, std::int64_t value) {
    if (total == 0 || value < least()) seed_of_least = seed;
    if (total == 0 || value > most()) seed_of_most = seed;
    ++counts[value];
    ++total;
}

std::int64_t Spread::percentile(int percent) const {
    std::uint64_t so_far = 0;
    for (const auto& [value, count] : counts) {
        so_far += count;
        if (100 * so_far >= percent * total) return value;
    }
    return most();
}

double Spread::mean() const {
    double sum = 0;
    for (const auto& [value, count] : counts) {
        sum += static_cast<double>(value) * static_cast<double>(count);
    }
    return sum / static_cast<double>(total);
}

void Density::add(const Stats& stats) {
    Cell point{};
    bool coarser = false;
    for (std::size_t i = 0; i < axes.size(); ++i) {
        Axis& axis = axes[i];
        point[i] = axis.statistic->value(stats);
        axis.least = counts.empty() ? point[i] : std::min(axis.least, point[i]);
        axis.most = std::max(axis.most, point[i]);
        while (axis.most / axis.cell_size - axis.least / axis.cell_size >= max_cells) {
            axis.cell_size *= 2;
            coarser = true;
        }
    }
    const auto cell_of = [this](Cell at) {
        return Cell{at[0] - at[0] % axes[0].cell_size, at[1] - at[1] % axes[1].cell_size};
    };
    if (coarser) {
        for (const auto& [cell, count] : std::exchange(counts, {})) counts[cell_of(cell)] += count;
    }
    ++counts[cell_of(point)];
}

void Survey::add(const Product& product) {
    if (product.error) return failures.add(product.slot, *product.error);
    ++made;
    for (Spread& spread : spreads) {
        spread.add(product.slot.seed, spread.statistic->value(product.stats));
    }
    for (Density& density : densities) density.add(product.stats);
}

std::string Survey::headline() const {
    const std::uint64_t seeds = made + failures.count;
    const double rate = 100 * static_cast<double>(failures.count) / static_cast<double>(seeds);
    // A rare failure must not be rounded to none.
    const std::string percent =
        rate > 0 && rate < 0.01 ? "under 0.01" : fmt::format("{:.2f}", rate);
    return fmt::format("{} seed{}, {} failed ({}%)", seeds, seeds == 1 ? "" : "s", failures.count,
                       percent);
}

std::vector<std::vector<std::string>> Survey::table() const {
    if (made == 0) return {};
    std::vector<std::vector<std::string>> rows{
        {"statistic", "min", "5%", "median", "mean", "95%", "max", "seed of min", "seed of max"}};
    for (const Spread& spread : spreads) {
        const Statistic& statistic = *spread.statistic;
        const std::string mean = statistic.kind == Statistic::Kind::share
                                     ? fmt::format("{:.4f}", spread.mean() / share_scale)
                                     : fmt::format("{:.1f}", spread.mean());
        const auto seed = [&spread](Seed at) { return spread.varies() ? std::to_string(at) : "-"; };
        rows.push_back({std::string(statistic.name), statistic.text(spread.least()),
                        statistic.text(spread.percentile(5)), statistic.text(spread.percentile(50)),
                        mean, statistic.text(spread.percentile(95)), statistic.text(spread.most()),
                        seed(spread.seed_of_least), seed(spread.seed_of_most)});
    }
    return rows;
}

}  // namespace undercroft::cli
