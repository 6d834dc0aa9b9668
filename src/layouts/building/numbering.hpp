#pragma once

#include "algorithms/endpoints.hpp"

namespace undercroft::detail::building {

/// Puts the rooms in order of their walking distance from the entrance, as a keyed map has them.
/// Every room must be in reach.
Task<> number_rooms(Work& work, Map& map, const Walk& walk);

}  // namespace undercroft::detail::building
