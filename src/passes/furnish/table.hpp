#pragma once

#include <vector>

#include "core/traits.hpp"
#include "undercroft/passes/furnish.hpp"

namespace undercroft::detail::passes::dressing {

/// The recipe's table, with the built-in purposes that it names filled in.
std::vector<Purpose> purposes_of(const Furnish& options);

Result<void> check_purposes(const Furnish& options, const Traits& traits);

}  // namespace undercroft::detail::passes::dressing
