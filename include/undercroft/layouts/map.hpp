#pragma once

#include "undercroft/options.hpp"
#include "undercroft/shared_map.hpp"

namespace undercroft {

/// The layout `map`.
struct MapLayout {
    static constexpr Option kind{
        "map", "A map of your own, for the passes to add to. It gives the recipe its size.", "1.1"};
    static constexpr int latest_version = 1;
    static constexpr int min_side = 1;

    SharedMap map{};  ///< It must be in one piece, and playable.
    int version = 1;  ///< Of the algorithm, up to `latest_version`.

    friend bool operator==(const MapLayout&, const MapLayout&) = default;
};

inline void describe(OptionVisitor& visitor, MapLayout& options) {
    visitor.map({"map", "The map itself: the text of a map file, or its JSON."}, options.map);
}

namespace detail {
std::unique_ptr<LayoutAlgorithm> algorithm_of(const MapLayout& options);
}  // namespace detail

}  // namespace undercroft
