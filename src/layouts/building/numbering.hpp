#pragma once

#include "core/map.hpp"

namespace undercroft::detail::building {

/// Puts the rooms in order of their walking distance from `entrance`, as a keyed map has them.
/// Every room must be in reach.
Task<> number_rooms_from(Work& work, Map& map, Point entrance);

}  // namespace undercroft::detail::building
