#pragma once

#include <variant>

#include "undercroft/passes/doors.hpp"
#include "undercroft/passes/locks.hpp"
#include "undercroft/passes/populate.hpp"
#include "undercroft/passes/shortcuts.hpp"

namespace undercroft {

/// In the order that they run.
using Pass = std::variant<Shortcuts, Doors, Locks, Populate>;

}  // namespace undercroft
