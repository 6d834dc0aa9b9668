#pragma once

#include <variant>

#include "undercroft/passes/doors.hpp"

namespace undercroft {

/// In the order that they run.
using Pass = std::variant<Doors>;

}  // namespace undercroft
