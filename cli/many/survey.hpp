#pragma once

// What a survey remembers. Its size follows the statistics' ranges, not the number of maps.

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "many/failures.hpp"
#include "many/workers.hpp"
#include "undercroft/stats.hpp"

namespace undercroft::cli {

/// The values that one statistic took. Ask nothing of it before the first.
struct Spread {
    const Statistic* statistic = nullptr;
    std::map<std::int64_t, std::uint64_t> counts{};
    std::uint64_t total = 0;
    Seed seed_of_least = 0;  ///< The first seed with each extreme.
    Seed seed_of_most = 0;

    void add(Seed seed, std::int64_t value);
    [[nodiscard]] std::int64_t least() const { return counts.begin()->first; }
    [[nodiscard]] std::int64_t most() const { return counts.rbegin()->first; }
    [[nodiscard]] bool varies() const { return counts.size() > 1; }
    /// The least value that this share of the maps does not exceed.
    [[nodiscard]] std::int64_t percentile(int percent) const;
    [[nodiscard]] double mean() const;
};

/// How many maps fall in each cell of two statistics. Cells double in size as the values spread.
struct Density {
    static constexpr int max_cells = 48;

    struct Axis {
        const Statistic* statistic = nullptr;
        std::int64_t cell_size = 1;
        std::int64_t least = 0;
        std::int64_t most = 0;
    };
    /// Each coordinate is the least value that the cell could hold.
    using Cell = std::array<std::int64_t, 2>;

    std::array<Axis, 2> axes{};  ///< Across, then up.
    std::map<Cell, std::uint64_t> counts{};

    void add(const Stats& stats);
    [[nodiscard]] bool both_vary() const {
        return axes[0].least != axes[0].most && axes[1].least != axes[1].most;
    }
};

struct Survey {
    std::vector<Spread> spreads;
    std::vector<Density> densities;  ///< The first whose axes both vary is the one to show.
    std::vector<Product> pictures;   ///< Of the first seeds, as PNG, failures included.
    Failures failures;
    std::uint64_t made = 0;

    void add(const Product& product);

    /// Such as `1000 seeds, 3 failed (0.30%)`.
    [[nodiscard]] std::string headline() const;
    /// A row of headings, then one for each statistic.
    [[nodiscard]] std::vector<std::vector<std::string>> table() const;
};

}  // namespace undercroft::cli
