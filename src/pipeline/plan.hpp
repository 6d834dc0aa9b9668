#pragma once

#include <memory>
#include <vector>

#include "layouts/layout.hpp"
#include "passes/pass.hpp"
#include "pipeline/requirements.hpp"

namespace undercroft::detail {

struct PlannedPass {
    std::unique_ptr<PassAlgorithm> algorithm;
    std::size_t index;         // In the recipe.
    std::uint64_t occurrence;  // Among the passes of its kind.

    [[nodiscard]] std::string path() const { return "passes." + std::to_string(index); }
};

/// A valid recipe, made ready to run. An attempt has these steps: the layout carves, the layout
/// finishes, each pass runs, and the proof judges them.
struct Plan {
    static constexpr int carving_step = 0;
    static constexpr int finishing_step = 1;
    static constexpr int first_pass_step = 2;

    /// It must outlive the plan. Only its size may change, and then `check_size` must pass.
    Recipe* recipe = nullptr;
    std::unique_ptr<LayoutAlgorithm> layout{};
    std::vector<PlannedPass> passes{};
    Traits traits{};
    std::vector<Requirement> requirements{};

    /// Visitors need a recipe that they could change; this only gives it the size of a map that it
    /// holds. It ignores the recipe's `floors`.
    static Result<Plan> of(Recipe& recipe, Traits::Adventure adventure = {});

    /// Whether the layout and the passes suit the recipe's size and each other.
    [[nodiscard]] Result<void> check_size() const;

    [[nodiscard]] int proof_step() const {
        return first_pass_step + static_cast<int>(passes.size());
    }
    [[nodiscard]] int attempt_limit() const;
};

}  // namespace undercroft::detail
