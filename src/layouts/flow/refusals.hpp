#pragma once

#include "layouts/building/library.hpp"
#include "layouts/flow/graph.hpp"

namespace undercroft::detail::flow {

/// The first reason that the flow cannot work, whatever its rooms look like and on a map of any
/// size. `whole` is from `read_graph`.
Task<Result<void>> check_graph(Work& work, const Graph& whole);

/// A pool that no prefab has, or a lock in a drawing that has no key.
Result<void> check_drawings(const Graph& whole, const FlowStyle& style,
                            const building::Library& library);

}  // namespace undercroft::detail::flow
