#pragma once

#include <span>
#include <string_view>

#include "core/traits.hpp"
#include "undercroft/passes/locks.hpp"

namespace undercroft::detail::passes {

/// The option's name, and what the traits say placed its keys.
inline constexpr std::string_view carried_option = "carried";

/// Whether the keys to carry make sense in this adventure, and on this floor.
Result<void> check_carried(std::span<const CarriedKey* const> keys, const Traits& traits);

}  // namespace undercroft::detail::passes
