#pragma once

#include <vector>

#include "layouts/building/library.hpp"
#include "layouts/flow/floor_plan.hpp"

namespace undercroft::detail::flow {

/// Decides what each room looks like, before any is placed. Choosing during the search would give
/// nothing but the drawings with most openings.
class Casting {
public:
    Casting() = default;
    /// The style and the library outlive it.
    Casting(const FlowStyle& style, const building::Library& library, Point map_size);

    /// A design for each node. An error names a room or a drawing that has no match.
    Task<Result<std::vector<Design>>> cast(Work& work, const Graph& graph, Random& random) const;

private:
    struct Stock {
        Design design;
        int free_floor;
    };
    class Audition;

    const FlowStyle* style_ = nullptr;
    Point map_size_;
    std::vector<Stock> stock_;
};

/// The role that the room has in the map.
std::string_view role_of(const Graph& graph, int node, const Drawing* drawing);

}  // namespace undercroft::detail::flow
