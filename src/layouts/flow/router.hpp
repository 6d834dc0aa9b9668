#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "layouts/flow/floor_plan.hpp"

namespace undercroft::detail::flow {

/// A corridor's length and bends, if nothing were in its way.
struct Estimate {
    int length = 0;
    int bends = 0;
};

/// Both openings are of middle lines.
Estimate estimate_between(const Opening& from, const Opening& to, int corridor_width);

/// The straight corridor between two placed rooms' openings, if they face each other across free
/// ground. Both are of middle lines.
std::optional<Corridor> straight_corridor(const FloorPlan& plan, std::array<int, 2> rooms,
                                          const Opening& from, const Opening& to, Widths widths);

/// Finds corridors that bend, by A* with a price on each bend.
class Router {
public:
    /// `longest` is the greatest limit that it will be given.
    Router(const FloorPlan& plan, int longest) : plan_(plan), longest_(longest) {}

    /// From any of the first free openings to any of the second, at most `limit` tiles long.
    Task<std::optional<Corridor>> find(Work& work, std::span<const Opening> from,
                                       std::span<const Opening> to, Widths widths, int limit);

private:
    /// A place for the corridor's square, by its tile of the middle line.
    struct Step {
        Point at;
        int heading;
        int length;
        int bends;
        int price;
        int previous;  // A step, or for a first one, -1 less the index of its opening.
    };
    struct Goal {
        Rect squares;  // The places from which the corridor enters it.
        const Opening* opening;
    };
    struct Remainder {
        int length;
        int price;
        const Goal* goal;
    };

    [[nodiscard]] int setback(const Opening& opening) const;
    [[nodiscard]] Rect square_at(Point tile) const;
    [[nodiscard]] Remainder remainder_of(const Step& step) const;
    std::uint8_t& headings_seen(Point tile);
    void offer(const Step& step);
    void start_from(const Opening& opening, int index);
    int expand();
    [[nodiscard]] Corridor retrace(std::span<const Opening> from) const;

    const FloorPlan& plan_;
    int longest_;
    Widths widths_;
    int limit_ = 0;
    int found_ = none;
    std::vector<Goal> goals_;
    std::vector<Step> steps_;
    std::vector<std::int64_t> heap_;  // The highest is the most promising, and no two are equal.
    /// A bit for each heading. It wraps around, and is clear between searches.
    Buffer<std::uint8_t> seen_;
    int seen_side_ = 0;
};

}  // namespace undercroft::detail::flow
