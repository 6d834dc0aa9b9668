#pragma once

#include <variant>

#include "undercroft/passes/doors.hpp"
#include "undercroft/passes/furnish.hpp"
#include "undercroft/passes/locks.hpp"
#include "undercroft/passes/populate.hpp"
#include "undercroft/passes/shortcuts.hpp"
#include "undercroft/passes/stock.hpp"
#include "undercroft/passes/terrain.hpp"
#include "undercroft/passes/winding.hpp"

namespace undercroft {

/// New kinds join at the end. A recipe lists its passes in rising order of their `phase`.
using Pass = std::variant<Shortcuts, Doors, Locks, Populate, TerrainPass, Furnish, Winding, Stock>;

}  // namespace undercroft
