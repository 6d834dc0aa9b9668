#pragma once

#include "passes/furnish/bay.hpp"

namespace undercroft::detail::passes::dressing {

/// The floor, as the props so far have left it.
struct Floor {
    Level& level;
    Openings openings;
    BitPlane vacant{};  // May take a prop.
    BitPlane lanes{};   // Kept walkable: near a way in, a stair or a key.
    BitPlane fronts{};  // Kept walkable for the use of a prop, except by what belongs to that one.

    static Task<Floor> survey(Level& level);

    /// Whether one of the rule's props could have this tile, whatever is around it.
    [[nodiscard]] bool offers(const Bay& bay, const Furnishing& rule, Point p) const;
    /// Whether they could stand in all these places at once. It charges its own work.
    [[nodiscard]] bool fits(const Bay& bay, const Furnishing& rule, std::span<const Frame> places);
    void take(const Furnishing& rule, Frame place);

private:
    [[nodiscard]] bool fits_alone(const Bay& bay, const Furnishing& rule, Frame place) const;
};

}  // namespace undercroft::detail::passes::dressing
