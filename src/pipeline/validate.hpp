#pragma once

#include "undercroft/recipe.hpp"

namespace undercroft::detail {

/// `validate` without its copy. Visitors need a recipe that they could change; this one does not.
Result<void> validate_in_place(Recipe& recipe);

}  // namespace undercroft::detail
