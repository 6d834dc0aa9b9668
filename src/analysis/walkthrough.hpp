#pragma once

#include <cstdint>
#include <optional>

#include "analysis/places.hpp"
#include "undercroft/check.hpp"

namespace undercroft::detail::analysis {

/// How much of a `Walkthrough` is filled. Its lists grow unpaid, so jobs ask only for its lengths.
enum class WalkDetail : std::uint8_t { lengths, steps, route };

/// Walks a map that `solve` found playable. Nothing, if planning passed the checker's limits.
Task<std::optional<Walkthrough>> walk_through(Work& work, const Map& map, const Places& places,
                                              WalkDetail detail);

}  // namespace undercroft::detail::analysis
