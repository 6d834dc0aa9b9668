// A graph falls into blocks, which stay in one piece without any one vertex. Each is embedded by
// the method of Demoucron, Malgrange and Pertuiset: draw a path across a face, again and again,
// taking first whatever has only one face left to go in. The blocks are then hung on each other,
// out in the open where they can be, since rooms inside a loop make its corridors long.

#include "layouts/flow/embedding.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace undercroft::detail::flow {
namespace {

using Vertices = std::vector<int>;

/// A room on the outer face counts this much more than one that only hangs from it.
constexpr int rim_weight = 2;

int count_of(const Vertices& vertices) { return static_cast<int>(vertices.size()); }

int position_of(const Vertices& vertices, int vertex) {
    return static_cast<int>(std::find(vertices.begin(), vertices.end(), vertex) - vertices.begin());
}

bool has_vertex(const Vertices& vertices, int vertex) {
    return position_of(vertices, vertex) < count_of(vertices);
}

/// The vertices of each block, by Hopcroft and Tarjan's depth-first search.
Task<std::vector<Vertices>> find_blocks(Work& work, const Adjacency& graph) {
    std::vector<Vertices> blocks;
    Vertices depth(graph.size(), -1);
    Vertices lowest(graph.size());  // The least depth that an edge from its subtree reaches.
    Vertices edges_seen(graph.size());
    Vertices path;
    Vertices unassigned;
    const auto enter = [&](int vertex) {
        depth[vertex] = lowest[vertex] = count_of(path);
        path.push_back(vertex);
        unassigned.push_back(vertex);
    };
    const auto step = [&] {
        const int vertex = path.back();
        if (edges_seen[vertex] < count_of(graph[vertex])) {
            const int other = graph[vertex][edges_seen[vertex]++];
            if (depth[other] < 0) enter(other);
            lowest[vertex] = std::min(lowest[vertex], depth[other]);
            return;
        }
        path.pop_back();
        if (path.empty()) return;
        const int parent = path.back();
        lowest[parent] = std::min(lowest[parent], lowest[vertex]);
        if (lowest[vertex] < depth[parent]) return;
        const auto first = unassigned.begin() + position_of(unassigned, vertex);
        blocks.emplace_back(first, unassigned.end()).push_back(parent);
        unassigned.erase(first, unassigned.end());
    };
    for (int root = 0; root < std::ssize(graph); ++root) {
        if (depth[root] >= 0) continue;
        enter(root);
        co_await work.repeat_while([&] { return !path.empty(); }, cost::record, step);
    }
    co_return blocks;
}

/// Embeds one block, as the list of its faces.
class BlockEmbedder {
public:
    BlockEmbedder(const Adjacency& graph, const Vertices& block, Random& random)
        : block_(block),
          random_(random),
          undrawn_(graph.size()),
          faces_at_(graph.size()),
          came_from_(graph.size()) {
        std::vector<bool> inside(graph.size());
        for (const int vertex : block) inside[vertex] = true;
        for (const int vertex : block) {
            for (const int other : graph[vertex]) {
                if (inside[other]) undrawn_[vertex].push_back(other);
            }
        }
    }

    /// Nothing if edges must cross.
    Task<std::optional<std::vector<Vertices>>> run(Work& work) {
        // One edge, there and back, is the first face.
        const int first = block_[random_.below(count_of(block_))];
        const Vertices edge{first, undrawn_[first][random_.below(count_of(undrawn_[first]))]};
        mark_drawn(edge);
        add_face(0, edge);
        for (;;) {
            co_await choose_path(work);
            if (chosen_path_.empty()) co_return std::move(faces_);
            if (chosen_faces_.empty()) co_return std::nullopt;
            split_face(chosen_faces_[random_.below(count_of(chosen_faces_))], chosen_path_);
        }
    }

private:
    [[nodiscard]] bool is_drawn(int vertex) const { return !faces_at_[vertex].empty(); }

    /// Looks at each connected piece of what is not drawn, and keeps a path through one.
    Task<> choose_path(Work& work) {
        chosen_path_.clear();
        for (const int vertex : block_) came_from_[vertex] = -1;
        const int turn = random_.below(count_of(block_));
        for (int i = 0; i < count_of(block_); ++i) {
            const int start = block_[(i + turn) % count_of(block_)];
            if (!is_drawn(start)) continue;
            for (const int first : undrawn_[start]) {
                if (came_from_[first] >= 0) continue;
                const int spent = weigh_piece(start, first);
                co_await work.spend(spent);
                if (chosen_faces_.size() <= 1) co_return;
            }
        }
        co_await work.spend(count_of(block_));
    }

    /// The piece that the edge leads into can go in the faces that have all its drawn ends.
    /// Returns its cost.
    int weigh_piece(int start, int first) {
        fitting_ = faces_at_[start];
        int last = start;
        int end = first;
        const auto touch = [this](int drawn) {
            std::erase_if(fitting_, [&](int face) { return !has_vertex(faces_at_[drawn], face); });
        };
        queue_.clear();
        if (is_drawn(first)) {
            touch(first);
        } else {
            came_from_[first] = start;
            queue_.push_back(first);
        }
        for (std::size_t i = 0; i < queue_.size(); ++i) {
            const int vertex = queue_[i];
            for (const int other : undrawn_[vertex]) {
                if (is_drawn(other) && other != start) {
                    touch(other);
                    last = vertex;
                    end = other;
                } else if (!is_drawn(other) && came_from_[other] < 0) {
                    came_from_[other] = vertex;
                    queue_.push_back(other);
                }
            }
        }
        if (chosen_path_.empty() || fitting_.size() <= 1) {
            chosen_faces_ = fitting_;
            chosen_path_.assign(1, end);
            for (int at = last; at != start; at = came_from_[at]) chosen_path_.push_back(at);
            chosen_path_.push_back(start);
        }
        return cost::record + cost::lookup * count_of(queue_);
    }

    void mark_drawn(const Vertices& path) {
        for (std::size_t i = 1; i < path.size(); ++i) {
            std::erase(undrawn_[path[i - 1]], path[i]);
            std::erase(undrawn_[path[i]], path[i - 1]);
        }
    }

    void add_face(int index, Vertices face) {
        for (const int vertex : face) faces_at_[vertex].push_back(index);
        if (index == std::ssize(faces_)) faces_.emplace_back();
        faces_[index] = std::move(face);
    }

    void split_face(int index, const Vertices& path) {
        Vertices old = std::move(faces_[index]);
        for (const int vertex : old) std::erase(faces_at_[vertex], index);
        std::rotate(old.begin(), old.begin() + position_of(old, path.front()), old.end());
        const auto middle = old.begin() + position_of(old, path.back());
        Vertices one(old.begin(), middle);
        one.insert(one.end(), path.rbegin(), path.rend() - 1);
        Vertices other(middle, old.end());
        other.insert(other.end(), path.begin(), path.end() - 1);
        add_face(index, std::move(one));
        add_face(static_cast<int>(faces_.size()), std::move(other));
        mark_drawn(path);
    }

    const Vertices& block_;
    Random& random_;
    Adjacency undrawn_;
    std::vector<Vertices> faces_;
    std::vector<Vertices> faces_at_;
    Vertices came_from_;
    Vertices queue_;
    Vertices fitting_;
    Vertices chosen_path_;
    Vertices chosen_faces_;
};

/// Nothing if edges must cross.
Task<std::optional<std::vector<Vertices>>> faces_of(Work& work, const Adjacency& graph,
                                                    const Vertices& block, Random& random) {
    if (block.size() == 2) co_return std::vector<Vertices>(1, block);
    BlockEmbedder embedder(graph, block, random);
    co_await work.spend(cost::record * std::ssize(block) + std::ssize(graph));
    co_return co_await embedder.run(work);
}

/// A block, and the vertex by which it hangs from the rest.
struct HungBlock {
    Vertices vertices;
    int hook = -1;
    int weight = 0;  // The vertices in it and beyond it.
};

/// The largest block first, and each before those that hang from it.
Task<std::vector<HungBlock>> hang_blocks(Work& work, const Adjacency& graph, Random& random) {
    std::vector<Vertices> blocks = co_await find_blocks(work, graph);
    for (int i = 1; i < std::ssize(blocks); ++i) std::swap(blocks[i], blocks[random.below(i + 1)]);
    std::vector<Vertices> blocks_at(graph.size());
    int largest = 0;
    co_await work.each(static_cast<int>(blocks.size()), 2 * cost::record, [&](int i) {
        for (const int vertex : blocks[i]) blocks_at[vertex].push_back(i);
        if (blocks[i].size() > blocks[largest].size()) largest = i;
    });
    std::vector<HungBlock> hung;
    hung.reserve(blocks.size());
    if (!blocks.empty()) hung.push_back({std::exchange(blocks[largest], {})});
    co_await work.each(blocks.size(), cost::record, [&](std::size_t i) {
        for (const int vertex : hung[i].vertices) {
            for (const int other : blocks_at[vertex]) {
                if (blocks[other].empty()) continue;
                hung.push_back({std::exchange(blocks[other], {}), vertex});
            }
        }
    });
    co_return hung;
}

/// Of the blocks on one hook, the heaviest goes straight ahead, with the others to its sides.
void balance(std::vector<HungBlock>& blocks, Random& random) {
    for (auto first = blocks.begin(); first != blocks.end();) {
        const auto last = std::find_if(first, blocks.end(), [first](const HungBlock& block) {
            return block.hook != first->hook;
        });
        const auto middle = first + (last - first - random.below(2)) / 2;
        std::iter_swap(middle, std::ranges::max_element(first, last, {}, &HungBlock::weight));
        first = last;
    }
}

/// Moves to the front the face that has the hook and most weight, and gives that weight.
int choose_outer_face(std::vector<Vertices>& faces, int hook, const Vertices& weights) {
    int most = 0;
    for (Vertices& face : faces) {
        int weight = 0;
        for (const int vertex : face) weight += rim_weight + (vertex == hook ? 1 : weights[vertex]);
        if (weight <= most || (hook >= 0 && !has_vertex(face, hook))) continue;
        most = weight;
        std::swap(face, faces.front());
    }
    return most;
}

/// Adds a block's edges around its vertices. Around each, the outer face or else the longest is
/// between the last and the first, which is where later blocks go.
Task<> add_block(Work& work, const std::vector<Vertices>& faces, Adjacency& around) {
    struct Corner {
        int vertex;
        int from;
        int to;
        int rank;  // The lowest is the most open.
    };
    std::vector<Corner> corners;
    for (const Vertices& face : faces) {
        const int size = count_of(face);
        const int rank = &face == faces.data() ? -static_cast<int>(around.size()) - 1 : -size;
        for (int i = 0; i < size; ++i) {
            corners.push_back({face[i], face[(i + size - 1) % size], face[(i + 1) % size], rank});
        }
    }
    std::sort(corners.begin(), corners.end(), [](const Corner& a, const Corner& b) {
        return std::tie(a.vertex, a.rank, a.from) < std::tie(b.vertex, b.rank, b.from);
    });
    for (auto first = corners.begin(); first != corners.end();) {
        const auto last = std::find_if(first, corners.end(),
                                       [&](const Corner& c) { return c.vertex != first->vertex; });
        auto corner = first;
        do {
            const int to = corner->to;
            around[first->vertex].push_back(to);
            corner = std::find_if(first, last, [to](const Corner& c) { return c.from == to; });
        } while (corner != first);
        co_await work.spend(cost::trial * (last - first));
        first = last;
    }
}

}  // namespace

Task<std::optional<Embedding>> embed(Work& work, const Adjacency& graph, Random& random) {
    std::vector<HungBlock> blocks = co_await hang_blocks(work, graph, random);
    Vertices weights(graph.size(), 1);  // A vertex and all that hangs from it.
    co_await work.each(blocks.size(), cost::lookup, [&](std::size_t i) {
        HungBlock& block = blocks[blocks.size() - 1 - i];
        for (const int vertex : block.vertices)
            block.weight += vertex == block.hook ? 0 : weights[vertex];
        if (block.hook >= 0) weights[block.hook] += block.weight;
    });
    balance(blocks, random);

    Embedding embedding{Adjacency(graph.size())};
    for (const HungBlock& block : blocks) {
        std::vector<Vertices> best;
        int most = 0;
        for (int tries = 0; tries < 2 + count_of(block.vertices) / 4; ++tries) {
            auto faces = co_await faces_of(work, graph, block.vertices, random);
            if (!faces) co_return std::nullopt;
            const int weight = choose_outer_face(*faces, block.hook, weights);
            if (weight > most) best = std::move(*faces);
            most = std::max(most, weight);
            if (best.size() <= 3 || best.front().size() == block.vertices.size()) break;
        }
        if (block.hook < 0) embedding.outer_vertex = best.front().front();
        co_await add_block(work, best, embedding.around);
    }
    co_return embedding;
}

Task<bool> is_planar(Work& work, const Adjacency& graph) {
    Random random(0);
    const std::vector<Vertices> blocks = co_await find_blocks(work, graph);
    for (const Vertices& block : blocks) {
        if (block.size() < 5) continue;
        const auto faces = co_await faces_of(work, graph, block, random);
        if (!faces) co_return false;
    }
    co_return true;
}

Task<Adjacency> find_tangle(Work& work, Adjacency graph) {
    std::vector<std::pair<int, int>> edges;
    for (int vertex = 0; vertex < std::ssize(graph); ++vertex) {
        for (const int other : graph[vertex]) {
            if (vertex < other) edges.emplace_back(vertex, other);
        }
    }
    // Edges are dropped many at a time at first, since most have no part in it.
    for (std::size_t batch = edges.size(); batch > 1;) {
        batch = (batch + 1) / 2;
        for (std::size_t first = 0; first < edges.size();) {
            const std::size_t last = std::min(first + batch, edges.size());
            Adjacency fewer = graph;
            for (std::size_t i = first; i < last; ++i) {
                std::erase(fewer[edges[i].first], edges[i].second);
                std::erase(fewer[edges[i].second], edges[i].first);
            }
            const bool untangled = co_await is_planar(work, fewer);
            if (untangled) {
                first = last;
                continue;
            }
            graph = std::move(fewer);
            edges.erase(edges.begin() + static_cast<std::ptrdiff_t>(first),
                        edges.begin() + static_cast<std::ptrdiff_t>(last));
        }
    }
    co_return graph;
}

}  // namespace undercroft::detail::flow
