#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "command.hpp"
#include "recipe_flags.hpp"
#include "sources.hpp"
#include "undercroft/recipe.hpp"
#include "undercroft/seed.hpp"

namespace undercroft::cli {

/// One map of a plan.
struct Slot {
    Seed seed = 0;
    std::optional<int> depth{};

    /// `seed 7`, or `seed 7, depth 2`.
    [[nodiscard]] std::string name() const;
};

/// The maps that a command is to make: one for each seed and depth.
struct Plan {
    Recipe recipe{};
    Range<Seed> seeds{0, 0};
    std::optional<Range<int>> depths{};  ///< If absent, the recipe has no depth.
    int jobs = 1;
    std::string seed_text{};  ///< If the only seed was given as text.
    Sources sources{};

    /// Slots come in order of seed, and then depth.
    [[nodiscard]] Slot first() const;
    [[nodiscard]] std::optional<Slot> after(Slot slot) const;
};

/// `--seeds` or `--seed`, `--jobs` and the recipe.
class PlanFlags {
public:
    /// Declares headings too, so call it after the command's own arguments.
    void declare(Arguments& arguments);
    /// `--depths`, for a command that makes stacks. Call it before `declare`.
    void declare_depths(Arguments& arguments);

    [[nodiscard]] Result<Plan> plan() const;

private:
    [[nodiscard]] Result<void> read_seeds(Plan& plan) const;

    std::optional<std::string> seeds_;
    std::optional<std::string> seed_;
    std::optional<std::string> depths_;
    std::optional<std::int64_t> jobs_;
    RecipeFlags recipe_;
};

}  // namespace undercroft::cli
