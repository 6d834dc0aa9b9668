#pragma once

#include <span>
#include <vector>

#include "navigation/board.hpp"

namespace undercroft::detail::navigation {

/// Dijkstra's search, backwards from the goals, and A* when it heads for one start. Each tile that
/// it reaches becomes a node. Nodes wait in a ring of buckets, one for each cost, as linked lists,
/// so a cheaper way moves a node and the memory has a bound.
class Search {
public:
    static constexpr int no_node = -1;

    explicit Search(const Board& board);

    /// With a start, it stops as soon as that has its cheapest way.
    void run(std::span<const Point> goals, std::optional<Point> start, const Travel& travel);

    /// By node.
    [[nodiscard]] TileCosts reached() const { return {tiles_, costs_}; }
    /// The tile may be off the map.
    [[nodiscard]] int node_at(Point tile) const {
        return board_.bounds().contains(tile) ? nodes_of_cells_[board_.cell_of(tile)] : no_node;
    }
    /// One step nearer a goal; `no_node` on a goal.
    [[nodiscard]] int onward_from(int node) const { return links_[node].onward; }

private:
    struct Links {
        int cell;
        int onward;
        int previous, next;  // In its bucket.
    };

    template <int way_count, class Estimate>
    void spread(std::span<const Point> goals, int last_cell, Travel travel, Estimate estimate);
    int add_node(Point tile, int cell);
    int& bucket_of(int priority) { return buckets_[priority & (buckets_.size() - 1)]; }
    void enqueue(int node, int priority);
    void dequeue(int node, int priority);

    const Board& board_;
    std::vector<int> nodes_of_cells_;
    std::vector<int> buckets_;
    // By node. Each has room for all the ground, which costs nothing until it is touched.
    std::vector<Point> tiles_;
    std::vector<int> costs_;
    std::vector<Links> links_;
    std::size_t waiting_ = 0;
};

}  // namespace undercroft::detail::navigation
