// The first drawing is Schnyder's. Peeling the triangulation from one corner of the frame sorts its
// edges into three trees, one rooted at each corner. A vertex's three paths to the roots part the
// triangles in three, and those three counts are its barycentric coordinates.

#include "layouts/flow/mesh.hpp"

#include <bit>
#include <cassert>
#include <cstdlib>

namespace undercroft::detail::flow {

struct Mesh::Tree {
    std::vector<int> parent;
    std::vector<int> size;  // Of each vertex's subtree.
};

int Mesh::dart_between(int from, int to) const {
    int dart = out_[from];
    do {
        if (head_[dart] == to) return dart;
        dart = beside(dart);
    } while (dart != out_[from]);
    return -1;
}

int Mesh::add_edge(int from, int to) {
    const int dart = 2 * edges();
    head_.insert(head_.end(), {to, from});
    next_.resize(head_.size());
    return dart;
}

int Mesh::join(int one, int other) {
    const int dart = add_edge(head_[one], head_[other]);
    next_[dart] = std::exchange(next_[other], dart ^ 1);
    next_[dart ^ 1] = std::exchange(next_[one], dart);
    return dart;
}

Task<> Mesh::link_darts(Work& work, const Embedding& embedding) {
    const int a = vertices_;
    const int b = a + 1;
    const int c = a + 2;
    Adjacency around = embedding.around;
    around[embedding.outer_vertex].push_back(a);
    around.insert(around.end(), {{b, embedding.outer_vertex, c}, {c, a}, {a, b}});
    Adjacency darts = around;
    const auto add = [&](int from, int to) {
        const int dart = add_edge(from, to);
        for (const int each : {dart, dart ^ 1}) {
            const std::vector<int>& list = around[tail(each)];
            darts[tail(each)][std::find(list.begin(), list.end(), head(each)) - list.begin()] =
                each;
        }
    };
    co_await work.each(vertices_, 4 * cost::record, [&](int vertex) {
        for (const int other : embedding.around[vertex]) {
            if (vertex < other) add(vertex, other);
        }
    });
    graph_edges_ = edges();
    add(a, b);
    add(b, c);
    add(c, a);
    fixed_edges_ = edges();
    add(a, embedding.outer_vertex);
    co_await work.each_of(darts, cost::lookup, [this](const std::vector<int>& list) {
        out_.push_back(list.front());
        for (std::size_t i = 0; i < list.size(); ++i) {
            next_[list[i] ^ 1] = list[(i + 1) % list.size()];
        }
    });

    // The frame's corners hold the graph at three points evenly spread around it.
    std::vector<int> outline{2 * fixed_edges_};
    while (head(next_[outline.back()]) != a) outline.push_back(next_[outline.back()]);
    const int into_c = dart_between(a, c);
    const int into_b = next_[into_c];
    join(outline[outline.size() * 2 / 3], into_c);
    if (outline.size() > 1) join(outline[outline.size() / 3], into_b);
    co_await work.spend(cost::entry * std::ssize(outline));
}

/// Cuts off every other corner of each face, round and round, which keeps the new edges short.
Task<> Mesh::triangulate(Work& work, Random& random) {
    for (int first = 0; first < 2 * edges(); ++first) {
        int dart = first;
        const auto is_long = [&] { return next_[next_[next_[dart]]] != dart; };
        co_await work.repeat_while(is_long, cost::trial, [&] {
            const int across = next_[next_[dart]];
            const bool is_ear = head(dart) != head(across) &&
                                dart_between(head(dart), head(across)) < 0 && random.below(8) != 0;
            dart = is_ear ? join(dart, across) : next_[dart];
        });
    }
}

/// Takes vertices off the path from the frame's first corner to its second, one at a time, each
/// when it has no edge to the path but to the two beside it.
Task<> Mesh::peel(Work& work, Random& random, std::array<Tree, 3>& trees) const {
    std::vector<int> path{vertices_, vertices_ + 2, vertices_ + 1};
    std::vector<bool> on_path(out_.size());
    for (const int vertex : path) on_path[vertex] = true;
    std::vector<int> bared;
    const auto try_one = [&] {
        const auto place = path.begin() + 1 + random.below(static_cast<int>(path.size()) - 2);
        const int vertex = *place;
        bared.clear();
        for (int dart = beside(dart_between(vertex, place[-1])); head(dart) != place[1];
             dart = beside(dart)) {
            if (on_path[head(dart)]) return;
            bared.push_back(head(dart));
        }
        if (!is_frame(vertex)) {
            trees[0].parent[vertex] = place[-1];
            trees[1].parent[vertex] = place[1];
        }
        for (const int each : bared) {
            trees[2].parent[each] = vertex;
            on_path[each] = true;
        }
        path.insert(path.erase(place), bared.begin(), bared.end());
    };
    co_await work.repeat_while([&] { return path.size() > 2; }, 2 * cost::trial, try_one);
}

Task<> Mesh::draw(Work& work, Point size, int reach, Random& random) {
    std::array<Tree, 3> trees;
    trees.fill({std::vector<int>(out_.size(), -1), std::vector<int>(out_.size(), 1)});
    co_await peel(work, random, trees);
    const int price = cost::record + vertices_ / 4;
    co_await work.each(vertices_, price, [&](int vertex) {
        for (Tree& tree : trees) {
            for (int at = tree.parent[vertex]; !is_frame(at); at = tree.parent[at]) ++tree.size[at];
        }
    });

    // A region with v vertices, b of them on its outline, has 2v - b - 2 triangles.
    const auto triangles_facing = [&trees](int vertex, std::size_t root) {
        const std::vector<int>& sizes = trees[root].size;
        int count = 2 * sizes[vertex] - 3;
        for (const std::size_t side : {(root + 1) % 3, (root + 2) % 3}) {
            const std::vector<int>& parent = trees[side].parent;
            for (int at = parent[vertex]; at >= 0; at = parent[at]) count += 2 * sizes[at] - 1;
        }
        return count;
    };
    const int triangles = 2 * vertices_ + 1;
    const Point step{size.x / triangles + 1, 2 * size.y / triangles + 1};
    const auto point_of = [&](int first, int second) {
        return Point{(first - second) * step.x, (2 * triangles / 3 - first - second) * step.y};
    };
    points_.resize(out_.size());
    co_await work.each(vertices_, 2 * price, [&](int vertex) {
        points_[vertex] = point_of(triangles_facing(vertex, 0), triangles_facing(vertex, 1));
    });
    // The corners can go any distance straight outward.
    const int far = 2 * reach / std::min(step.x, step.y) + 1;
    points_[vertices_] = point_of(triangles + 2 * far, -far);
    points_[vertices_ + 1] = point_of(-far, triangles + 2 * far);
    points_[vertices_ + 2] = point_of(-far, -far);
}

Task<> Mesh::build(Work& work, const Embedding& embedding, Point size, int reach, Random& random) {
    vertices_ = static_cast<int>(embedding.around.size());
    head_.reserve(6 * embedding.around.size() + 6);
    next_.reserve(head_.capacity());
    co_await link_darts(work, embedding);
    co_await triangulate(work, random);
    co_await draw(work, size, reach, random);
    assert(edges() == 3 * vertices_ + 3);
    assert(cross(at(head(out_[0])) - at(0), at(apex(out_[0])) - at(0)) > 0);
}

bool Mesh::move(int vertex, Point to) {
    int dart = out_[vertex];
    Point previous = at(head(dart)) - to;
    do {
        dart = beside(dart);
        const Point spoke = at(head(dart)) - to;
        if (cross(spoke, previous) <= 0) return false;
        previous = spoke;
    } while (dart != out_[vertex]);
    points_[vertex] = to;
    return true;
}

void Mesh::flip_if_thin(int edge) {
    if (edge < fixed_edges_) return;
    const int there = 2 * edge;
    const int back = there ^ 1;
    const Point a = at(tail(there));
    const Point b = at(head(there));
    const Point c = at(apex(there));
    const Point d = at(apex(back));
    // Delaunay's rule: the angles across from the edge add up to more than a straight one.
    const std::int64_t cos_c = dot(a - c, b - c);
    const std::int64_t cos_d = dot(b - d, a - d);
    if (cos_c >= 0 && cos_d >= 0) return;
    const std::int64_t sin_c = cross(a - c, b - c);
    const std::int64_t sin_d = cross(b - d, a - d);
    const auto excess = [](std::int64_t cos, std::int64_t sin) {
        const auto bits = std::bit_width(static_cast<std::uint64_t>(std::abs(cos) | std::abs(sin)));
        return std::max(static_cast<int>(bits) - 30, 0);
    };
    const int at_c = excess(cos_c, sin_c);
    const int at_d = excess(cos_d, sin_d);
    if ((sin_c >> at_c) * (cos_d >> at_d) + (cos_c >> at_c) * (sin_d >> at_d) >= 0) return;
    if (cross(a - c, d - c) <= 0 || cross(d - c, b - c) <= 0) return;

    const int b_c = next_[there];
    const int c_a = next_[b_c];
    const int a_d = next_[back];
    const int d_b = next_[a_d];
    out_[tail(there)] = a_d;
    out_[head(there)] = b_c;
    head_[there] = head_[b_c];
    head_[back] = head_[a_d];
    const auto close = [this](int first, int second, int third) {
        next_[first] = second;
        next_[second] = third;
        next_[third] = first;
    };
    close(there, c_a, a_d);
    close(back, d_b, b_c);
}

void Mesh::turn(Point from, Point to) {
    std::int64_t cos = dot(from, to);
    std::int64_t sin = cross(from, to);
    while (std::abs(cos) + std::abs(sin) > 1 << 20) {
        cos /= 2;
        sin /= 2;
    }
    // Near enough, since a slight change of scale does no harm.
    const std::int64_t length =
        std::max(std::abs(cos), std::abs(sin)) + std::min(std::abs(cos), std::abs(sin)) * 3 / 8;
    if (length == 0) return;
    for (Point& p : points_) {
        p = {static_cast<int>((p.x * cos - p.y * sin) / length),
             static_cast<int>((p.x * sin + p.y * cos) / length)};
    }
}

}  // namespace undercroft::detail::flow
