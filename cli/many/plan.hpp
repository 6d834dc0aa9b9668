#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "command.hpp"
#include "recipe_flags.hpp"
#include "undercroft/recipe.hpp"
#include "undercroft/seed.hpp"

namespace undercroft::cli {

/// The maps that a command is to make: one for each seed and depth.
struct Plan {
    Recipe recipe{};
    Range<Seed> seeds{0, 0};
    std::optional<Range<int>> depths{};  ///< If absent, the recipe has no depth.
    int jobs = 1;
};

/// `--seeds`, `--jobs` and the recipe.
class PlanFlags {
public:
    /// Declares headings too, so call it after the command's own arguments.
    void declare(Arguments& arguments);
    /// `--depths`, for a command that makes stacks. Call it before `declare`.
    void declare_depths(Arguments& arguments);

    [[nodiscard]] Result<Plan> plan() const;

private:
    std::optional<std::string> seeds_;
    std::optional<std::string> depths_;
    std::optional<std::int64_t> jobs_;
    RecipeFlags recipe_;
};

}  // namespace undercroft::cli
