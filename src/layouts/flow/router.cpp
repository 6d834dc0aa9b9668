#include "layouts/flow/router.hpp"

#include <bit>
#include <limits>

#include "core/lists.hpp"

namespace undercroft::detail::flow {
namespace {

constexpr int step_price = 4;
constexpr int bend_price = 10;
/// What going round a corner of a room adds to an estimate, in tiles.
constexpr int detour = 6;
/// A search gives up after this many steps for each tile of its limit.
constexpr int steps_for_a_tile = 20;
// The parts of a number in the heap, from the lowest.
constexpr int index_bits = 24;
constexpr int length_bits = 12;

/// From a value to the nearest of a range.
int distance_to(int value, int first, int last) {
    return std::max({first - value, value - last, 0});
}

/// How far ahead of `from` the nearest part of `to` is that a corridor can turn into. It is
/// negative if all of `to` is behind.
int run_to_corner(const Opening& from, const Opening& to) {
    const int one = (to.first - from.line) * from.sense();
    const int other = (to.last - from.line) * from.sense();
    const int farthest = std::max(one, other);
    return farthest < 1 ? farthest - 1 : std::max(std::min(one, other), 1);
}

}  // namespace

Estimate estimate_between(const Opening& from, const Opening& to, int corridor_width) {
    const int leads = from.lead + to.lead;
    if (from.is_row() != to.is_row()) {
        const int first = run_to_corner(from, to);
        const int second = run_to_corner(to, from);
        const int length = leads + std::abs(first) + std::abs(second) + 1;
        return first > 0 && second > 0 ? Estimate{length, 1} : Estimate{length + detour, 3};
    }
    const int ahead = (to.line - from.line) * from.sense() + 1;
    const int aside = std::max({to.first - from.last, from.first - to.last, 0});
    if (from.side == to.side)
        return {leads + std::abs(ahead - 1) + aside + (aside < 4 ? 2 * detour : 3), 2};
    if (ahead >= 1 && aside == 0) return {leads + ahead, 0};
    if (ahead >= corridor_width + 2) return {leads + ahead + aside, 2};
    return {leads + std::abs(ahead) + aside + 2 * detour, 4};
}

std::optional<Corridor> straight_corridor(const FloorPlan& plan, std::array<int, 2> rooms,
                                          const Opening& from, const Opening& to, Widths widths) {
    const int gap = (to.line - from.line) * from.sense() + 1;
    const int first = std::max(from.first, to.first);
    const int last = std::min(from.last, to.last);
    if (to.side != (from.side + 2) % 4 || gap < 1 || first > last) return std::nullopt;
    // A door looks best in the middle of a wall, and then of the shorter one.
    const Opening& shorter = from.length() < to.length() ? from : to;
    const int best = std::clamp((shorter.first + shorter.last) / 2, first, last);
    for (int tries = 0; tries <= 2 * (last - first); ++tries) {
        const int at = best + (tries % 2 == 0 ? tries / 2 : -(tries + 1) / 2);
        if (at < first || at > last) continue;
        Corridor corridor{{from.port(at, widths.door), to.port(at, widths.door)}};
        if (!plan.can_open(rooms[0], corridor.ends[0], gap - 1) ||
            !plan.can_open(rooms[1], corridor.ends[1], 0)) {
            continue;
        }
        corridor.length = from.lead + gap + to.lead;
        if (gap < 3) return corridor;
        // A passage too short to be seen to widen stays as wide as its doorways.
        Port lane = from.port(at, gap - 2 >= widths.corridor ? widths.corridor : widths.door);
        lane.mouth = lane.mouth + lane.out;
        corridor.legs[0] = run_of(lane, gap - 3);
        corridor.leg_count = 1;
        if (plan.is_free(inflated(corridor.legs[0], 1))) return corridor;
    }
    return std::nullopt;
}

/// From a mouth to the middle line's tile in the square before it.
int Router::setback(const Opening& opening) const {
    return 1 + (opening.sense() > 0 ? widths_.corridor - 1 : widths_.corridor) / 2;
}

Rect Router::square_at(Point tile) const {
    const int width = widths_.corridor;
    return {tile.x - (width - 1) / 2, tile.y - (width - 1) / 2, width, width};
}

Router::Remainder Router::remainder_of(const Step& step) const {
    Remainder least{0, std::numeric_limits<int>::max(), nullptr};
    for (const Goal& goal : goals_) {
        const Rect area = goal.squares;
        const int dx = distance_to(step.at.x, area.x, area.right() - 1);
        const int dy = distance_to(step.at.y, area.y, area.bottom() - 1);
        const int turns = (goal.opening->side + 6 - step.heading) % 4;
        const int aside = step.heading % 2 == 0 ? dx : dy;
        const int bends = turns % 2 == 1 ? 1 : turns == 2 || aside > 0 ? 2 : 0;
        const int price = step_price * (dx + dy + goal.opening->lead) + bend_price * bends;
        if (price < least.price) least = {dx + dy, price, &goal};
    }
    return least;
}

std::uint8_t& Router::headings_seen(Point tile) {
    return seen_[(tile.y & (seen_side_ - 1)) * seen_side_ + (tile.x & (seen_side_ - 1))];
}

void Router::offer(const Step& step) {
    if ((headings_seen(step.at) >> step.heading & 1) != 0) return;
    if (step.bends >= Corridor::most_legs || !plan_.is_free(inflated(square_at(step.at), 1)))
        return;
    const Remainder rest = remainder_of(step);
    if (step.length + rest.length + setback(*rest.goal->opening) + rest.goal->opening->lead >
        limit_)
        return;
    const std::int64_t promise =
        (std::int64_t{-step.price - rest.price} << length_bits) + step.length;
    heap_.push_back((promise << index_bits) + std::ssize(steps_));
    std::push_heap(heap_.begin(), heap_.end());
    steps_.push_back(step);
}

void Router::start_from(const Opening& opening, int index) {
    const int length = setback(opening) + opening.lead + 1;
    for (int at = opening.first; at <= opening.last; ++at) {
        const int off_middle = std::abs(2 * at - opening.first - opening.last);
        offer({opening.mouth(at) + directions[opening.side] * setback(opening), opening.side,
               length, 0, step_price * length + off_middle, -1 - index});
    }
}

int Router::expand() {
    std::pop_heap(heap_.begin(), heap_.end());
    const auto index = static_cast<int>(heap_.back() & ((1 << index_bits) - 1));
    heap_.pop_back();
    const Step step = steps_[index];
    std::uint8_t& seen = headings_seen(step.at);
    if ((seen >> step.heading & 1) != 0) return cost::lookup;
    seen |= static_cast<std::uint8_t>(1 << step.heading);
    if (remainder_of(step).length == 0) {
        found_ = index;
        return cost::lookup;
    }
    for (const int turn : {0, 1, 3}) {
        const int heading = (step.heading + turn) % 4;
        const int bends = turn == 0 ? 0 : 1;
        offer({step.at + directions[heading], heading, step.length + 1, step.bends + bends,
               step.price + step_price + bend_price * bends, index});
    }
    return 3 * cost::trial + cost::neighbours * static_cast<int>(goals_.size());
}

Corridor Router::retrace(std::span<const Opening> from) const {
    const Step* step = &steps_[found_];
    const Opening& goal = *remainder_of(*step).goal->opening;
    const auto port_before = [this](const Opening& opening, Point tile) {
        return opening.port(opening.is_row() ? tile.x : tile.y, widths_.door);
    };
    Corridor corridor;
    corridor.ends[1] = port_before(goal, step->at);
    corridor.length = step->length + setback(goal) + goal.lead;
    corridor.bends = step->bends + (step->heading == (goal.side + 2) % 4 ? 0 : 1);
    for (Point corner = step->at;; step = &steps_[step->previous]) {
        const bool is_first = step->previous < 0;
        if (!is_first && steps_[step->previous].heading == step->heading) continue;
        const Point start = is_first ? step->at : steps_[step->previous].at;
        corridor.legs[corridor.leg_count++] = around(square_at(corner), square_at(start));
        corner = start;
        if (is_first) break;
    }
    corridor.ends[0] = port_before(from[-1 - step->previous], step->at);
    return corridor;
}

Task<std::optional<Corridor>> Router::find(Work& work, std::span<const Opening> from,
                                           std::span<const Opening> to, Widths widths, int limit) {
    if (seen_.empty()) {
        // Tiles that share a place in it are only ever missed, and seldom, being so far apart.
        seen_side_ = static_cast<int>(std::bit_ceil(static_cast<unsigned>(longest_ + 24)));
        seen_ = co_await filled<std::uint8_t>(work, seen_side_ * seen_side_, 0);
    }
    widths_ = widths;
    limit_ = limit;
    found_ = none;
    goals_.clear();
    steps_.clear();
    heap_.clear();
    for (const Opening& opening : to) {
        const auto is_near = [&](const Opening& start) {
            return estimate_between(start, opening, widths.corridor).length <= limit + 2;
        };
        if (std::ranges::none_of(from, is_near)) continue;
        const Point step = directions[opening.side] * setback(opening);
        goals_.push_back(
            {spanning(opening.mouth(opening.first) + step, opening.mouth(opening.last) + step),
             &opening});
    }
    if (goals_.empty()) co_return std::nullopt;

    co_await work.each(static_cast<int>(from.size()), [&](int i) {
        start_from(from[i], i);
        return cost::trial * from[i].length();
    });
    const int most_steps = steps_for_a_tile * limit;
    co_await work.repeat_while(
        [&] { return found_ == none && !heap_.empty() && std::ssize(steps_) < most_steps; },
        [this] { return expand(); });
    co_await work.each_of(steps_, cost::tile,
                          [this](const Step& step) { headings_seen(step.at) = 0; });
    if (found_ == none) co_return std::nullopt;
    co_return retrace(from);
}

}  // namespace undercroft::detail::flow
