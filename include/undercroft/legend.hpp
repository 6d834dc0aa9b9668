#pragma once

#include "undercroft/drawn_rooms.hpp"
#include "undercroft/result.hpp"

namespace undercroft {

/// Whether an entry's fields agree with each other. Its symbol is not looked at.
Result<void> check_legend_entry(const LegendEntry& entry);

}  // namespace undercroft
