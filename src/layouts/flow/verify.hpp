#pragma once

#include <span>

#include "core/map.hpp"
#include "layouts/flow/graph.hpp"

namespace undercroft::detail::flow {

/// Whether the map's tiles, doors and terrain make exactly this graph. `centers` has a tile of each
/// node's room.
Task<bool> map_has_graph(Work& work, const Map& map, const Graph& graph, const FlowStyle& style,
                         std::span<const Point> centers);

}  // namespace undercroft::detail::flow
