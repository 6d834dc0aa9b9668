#pragma once

#include "core/draft.hpp"

namespace undercroft::detail::classic {

/// A bare classic layout gives whatever the Python does, even solid wall. Passes need an entrance
/// and an exit, so with them a map that has none is a failed attempt.
Result<void> check_fit_for_passes(const Draft& draft);

/// The classic layouts keep their tiles, so they cannot take a depth.
Result<void> refuse_depth(const Recipe& recipe);

}  // namespace undercroft::detail::classic
