#pragma once

#include <optional>
#include <vector>

#include "core/random.hpp"
#include "core/work.hpp"

namespace undercroft::detail::flow {

/// Each vertex's neighbours, in a graph with no loops and no double edges.
using Adjacency = std::vector<std::vector<int>>;

/// A way to draw a graph without crossings. The walk around a face that arrives at `v` from `u`
/// goes on to the neighbour that follows `u` in `around[v]`.
struct Embedding {
    Adjacency around;
    /// The outer face is at this vertex, between its last neighbour and its first.
    int outer_vertex = 0;
};

/// A random embedding of a connected graph, with much of it in the open. Nothing if edges must
/// cross.
Task<std::optional<Embedding>> embed(Work& work, const Adjacency& graph, Random& random);

Task<bool> is_planar(Work& work, const Adjacency& graph);

/// Of a graph that is not planar, a part that is not either, but would be without any one edge.
Task<Adjacency> find_tangle(Work& work, Adjacency graph);

}  // namespace undercroft::detail::flow
