#pragma once

#include "algorithms/flood.hpp"
#include "core/draft.hpp"

namespace undercroft::detail {

/// The sweep of the first of the largest parts that the flood has open.
Task<Sweep> sweep_largest_part(Work& work, Flood& flood, int width, int open_tiles);

enum class Connectivity : std::uint8_t { may_be_split, promised };

/// The last stages of a layout that promises no border and no floor. It chooses the endpoints by
/// the usual two sweeps, in the first of the largest parts, or none if that is under two tiles.
Task<Result<void>> select_endpoints_in_largest_part(Draft& draft, Connectivity connectivity);

}  // namespace undercroft::detail
