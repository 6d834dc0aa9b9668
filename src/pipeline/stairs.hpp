#pragma once

#include "core/draft.hpp"

namespace undercroft::detail {

/// One floor's stairs, from the original seed, the size and the depth alone. They are on odd
/// coordinates, and at least (width + height) / 4 apart.
Stairs stairs_of(Seed seed, int width, int height, int depth);

}  // namespace undercroft::detail
