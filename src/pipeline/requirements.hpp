#pragma once

#include <span>

#include "core/draft.hpp"
#include "undercroft/stats.hpp"

namespace undercroft::detail {

/// One of a recipe's `require` conditions.
struct Requirement {
    Condition condition;
    std::size_t index;  // In the recipe.
    int step = 0;       // Of an attempt: the one after which its statistic is final.

    [[nodiscard]] std::string path() const { return "require." + std::to_string(index); }
    [[nodiscard]] Aspects depends_on() const;
};

Result<std::vector<Requirement>> read_requirements(const Recipe& recipe);

/// The statistics that the requirements of this step read; nothing if it has none.
Task<std::optional<Stats>> measure_for(Draft& draft, std::span<const Requirement> all, int step);

}  // namespace undercroft::detail
