#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "layouts/flow/embedding.hpp"

namespace undercroft::detail::flow {

inline std::int64_t cross(Point a, Point b) {
    return std::int64_t{a.x} * b.y - std::int64_t{a.y} * b.x;
}
inline std::int64_t dot(Point a, Point b) {
    return std::int64_t{a.x} * b.x + std::int64_t{a.y} * b.y;
}

/// A drawing of a graph with straight edges, whose vertices can move but whose edges never cross.
///
/// Extra edges cut it into triangles, out to a frame of three far vertices, and no move may turn a
/// triangle over. The extra edges are flipped as the vertices move, so that they join near
/// neighbours. Edge `e` has two darts, `2e` and `2e + 1`, one each way.
class Mesh {
public:
    /// The vertices start within about `size` of the origin, and may go as far as `reach`.
    Task<> build(Work& work, const Embedding& embedding, Point size, int reach, Random& random);

    /// The frame's come after the graph's.
    [[nodiscard]] bool is_frame(int vertex) const { return vertex >= vertices_; }
    [[nodiscard]] int edges() const { return static_cast<int>(head_.size() / 2); }
    /// The graph's own edges come first, and the others are extra.
    [[nodiscard]] int graph_edges() const { return graph_edges_; }
    [[nodiscard]] int head(int dart) const { return head_[dart]; }
    [[nodiscard]] int tail(int dart) const { return head_[dart ^ 1]; }
    /// The third corner of the dart's triangle, on the side where `cross` is positive.
    [[nodiscard]] int apex(int dart) const { return head_[next_[dart]]; }
    [[nodiscard]] Point at(int vertex) const { return points_[vertex]; }

    /// False, and it stays, if a triangle would turn over.
    bool move(int vertex, Point to);
    /// Replaces an extra edge by the other diagonal of its two triangles, if that makes them
    /// fatter.
    void flip_if_thin(int edge);
    /// Turns everything about the origin, so that direction `from` becomes `to`.
    void turn(Point from, Point to);

private:
    struct Tree;

    /// The next dart out of the same vertex.
    [[nodiscard]] int beside(int dart) const { return next_[dart ^ 1]; }
    [[nodiscard]] int dart_between(int from, int to) const;
    int add_edge(int from, int to);
    /// Joins the heads of two darts of one face. Gives the new dart that follows the first.
    int join(int one, int other);

    Task<> link_darts(Work& work, const Embedding& embedding);
    Task<> triangulate(Work& work, Random& random);
    Task<> peel(Work& work, Random& random, std::array<Tree, 3>& trees) const;
    Task<> draw(Work& work, Point size, int reach, Random& random);

    int vertices_ = 0;
    int graph_edges_ = 0;
    int fixed_edges_ = 0;    // The graph's and the frame's.
    std::vector<int> head_;  // For each dart.
    std::vector<int> next_;  // For each dart, the next around its face.
    std::vector<int> out_;   // For each vertex, a dart that leaves it.
    std::vector<Point> points_;
};

}  // namespace undercroft::detail::flow
