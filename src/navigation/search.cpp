#include "navigation/search.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace undercroft::detail::navigation {

// A step adds its price to a priority, and at most 1 to the estimate.
Search::Search(const Board& board)
    : board_(board),
      nodes_of_cells_(board.cell_count(), no_node),
      buckets_(std::bit_ceil(static_cast<unsigned>(board.dearest_step() + 2))) {
    tiles_.reserve(board.ground_count());
    costs_.reserve(board.ground_count());
    links_.reserve(board.ground_count());
}

inline int Search::add_node(Point tile, int cell) {
    const int node = static_cast<int>(links_.size());
    nodes_of_cells_[cell] = node;
    tiles_.push_back(tile);
    costs_.push_back(0);
    links_.push_back({cell, no_node, no_node, no_node});
    return node;
}

// Last in, first out: among equals, A* keeps going towards the start.
inline void Search::enqueue(int node, int priority) {
    int& first = bucket_of(priority);
    links_[node].previous = no_node;
    links_[node].next = first;
    if (first != no_node) links_[first].previous = node;
    first = node;
    ++waiting_;
}

inline void Search::dequeue(int node, int priority) {
    const int previous = links_[node].previous;
    const int next = links_[node].next;
    (previous == no_node ? bucket_of(priority) : links_[previous].next) = next;
    if (next != no_node) links_[next].previous = previous;
    --waiting_;
}

template <int way_count, class Estimate>
void Search::spread(std::span<const Point> goals, int last_cell, Travel travel, Estimate estimate) {
    int priority = 0;
    for (const Point goal : goals) {
        const int cell = board_.cell_of(goal);
        if (nodes_of_cells_[cell] != no_node || board_.price(cell, travel) == 0) continue;
        priority = estimate(goal);  // Only a search from one goal has an estimate.
        enqueue(add_node(goal, cell), priority);
    }
    while (waiting_ > 0) {
        while (bucket_of(priority) == no_node) ++priority;
        const int node = bucket_of(priority);
        dequeue(node, priority);
        const int to = links_[node].cell;
        if (to == last_cell) return;
        if (board_.is_blocked(to) && links_[node].onward != no_node) continue;

        const int cost = costs_[node] + board_.price(to, travel);
        const Point tile = tiles_[node];
        // The straight ways come last, so that they win ties and no path zigzags.
        for (int way = way_count - 1; way >= 0; --way) {
            const int from = to - board_.offset_of(ways[way]);
            int other = nodes_of_cells_[from];
            const bool wins_ties = way_count > straight_ways && way < straight_ways;
            if (other != no_node && costs_[other] < cost + (wins_ties ? 0 : 1)) continue;
            if (board_.price(from, travel) == 0 || !board_.leads(from, to, way, travel)) continue;
            const int rest = estimate(tile - ways[way]);
            if (cost + rest > travel.max_cost) continue;

            if (other == no_node) {
                other = add_node(tile - ways[way], from);
                enqueue(other, cost + rest);
            } else if (cost < costs_[other]) {
                dequeue(other, costs_[other] + rest);
                enqueue(other, cost + rest);
            }
            costs_[other] = cost;
            links_[other].onward = node;
        }
    }
}

void Search::run(std::span<const Point> goals, std::optional<Point> start, const Travel& travel) {
    for (const Links& links : links_) nodes_of_cells_[links.cell] = no_node;
    std::ranges::fill(buckets_, no_node);
    tiles_.clear();
    costs_.clear();
    links_.clear();
    waiting_ = 0;

    const int last_cell = start ? board_.cell_of(*start) : -1;
    if (start && board_.price(last_cell, travel) == 0) return;
    const int weight = start ? 1 : 0;
    const Point target = start.value_or(Point{});
    if (travel.diagonal) {
        spread<ways.size()>(goals, last_cell, travel, [=](Point tile) {
            return weight * std::max(std::abs(tile.x - target.x), std::abs(tile.y - target.y));
        });
    } else {
        spread<straight_ways>(goals, last_cell, travel,
                              [=](Point tile) { return weight * manhattan(tile, target); });
    }
}

}  // namespace undercroft::detail::navigation
