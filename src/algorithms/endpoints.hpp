#pragma once

#include "core/draft.hpp"

namespace undercroft::detail {

/// The last stages of a layout. Verifies, on the tiles alone, a solid border, a single connected
/// floor of at least two tiles, and walkable room centres and endpoints. Then it chooses the
/// endpoints that neither the stairs nor the layout fixed: the entrance is farthest from the exit,
/// or from the first floor tile, and the exit is farthest from the entrance.
Task<Result<void>> verify_and_select_endpoints(Draft& draft);

}  // namespace undercroft::detail
