#pragma once

#include <cstdint>

#include "core/draft.hpp"

namespace undercroft::detail {

/// Whether all floor is on the odd lattice, which `Flood::sweep_lattice` covers faster.
enum class Topology : std::uint8_t { any, lattice };

/// The last stages of a layout. Verifies, on the tiles alone, a solid border, a single connected
/// floor of at least two tiles, and walkable room centres and endpoints. Then it chooses the
/// endpoints that neither the stairs nor the layout fixed: the entrance is farthest from the exit,
/// or from the first floor tile, and the exit is farthest from the entrance.
Task<Result<void>> verify_and_select_endpoints(Draft& draft, Topology topology = Topology::any);

}  // namespace undercroft::detail
