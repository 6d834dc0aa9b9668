#pragma once

#include <deque>
#include <optional>

#include "algorithms/components.hpp"
#include "analysis/barriers.hpp"

namespace undercroft::detail::analysis {

inline constexpr int nowhere = -1;

/// The passable tiles as places: first the areas that barriers bound, then each barrier.
struct Places {
    /// A step from a barrier to the place beside it, whether or not a door allows it.
    struct Contact {
        int from;
        int to;
        Direction way;
    };

    Barriers barriers;
    Components areas;
    std::deque<Contact> contacts;
    /// If set, the solver takes this tile for the exit.
    std::optional<Point> goal{};

    [[nodiscard]] int size() const { return areas.count + barriers.size(); }
    [[nodiscard]] int of_barrier(int index) const { return areas.count + index; }
    /// Null for an area.
    [[nodiscard]] const Barrier* barrier(int place) const {
        return place < areas.count ? nullptr : &barriers.list[place - areas.count];
    }
    /// `nowhere` if nobody can stand there. The tile may be off the map.
    [[nodiscard]] int at(Point tile) const;
};

/// `brought` has the tags of the keys that the player starts with.
Task<Places> find_places(Work& work, const Map& map, std::span<const std::string> brought = {});

/// The connected parts that have a walkable tile, with every barrier open both ways.
Task<int> count_components(Work& work, const Places& places);

/// Whether two tiles are in one such part.
Task<bool> are_joined(Work& work, const Places& places, Point a, Point b);

}  // namespace undercroft::detail::analysis
