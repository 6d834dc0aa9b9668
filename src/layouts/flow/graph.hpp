#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/random.hpp"
#include "core/work.hpp"
#include "layouts/flow/embedding.hpp"
#include "undercroft/layouts/flow.hpp"

namespace undercroft::detail::flow {

inline constexpr int none = -1;

/// One level that a flow allows: the rooms that are there, and those along its links. It points
/// into the flow.
struct Graph {
    struct Node {
        const FlowRoom* room = nullptr;  // Null along a link.
        std::vector<int> edges{};
    };
    /// A link, or one stretch of it.
    struct Edge {
        std::array<int, 2> ends{};  // From and to.
        const FlowLink* link = nullptr;
        bool is_last = true;

        /// The link, if its door or crossing is on this stretch; otherwise null.
        [[nodiscard]] const FlowLink* gate() const { return is_last ? link : nullptr; }
        [[nodiscard]] bool is_crossing() const { return is_last && !link->crossing.empty(); }
        [[nodiscard]] int other(int node) const { return ends[0] == node ? ends[1] : ends[0]; }
        /// Which of the ends the node is.
        [[nodiscard]] std::size_t end_at(int node) const { return ends[0] == node ? 0 : 1; }
    };

    const Flow* flow = nullptr;
    std::vector<Node> nodes{};
    std::vector<Edge> edges{};
    int start = 0;
    int exit = 0;
    /// The tags of the keys that earlier floors have, and no room of the flow.
    std::span<const std::string> brought_keys{};

    [[nodiscard]] int size() const { return static_cast<int>(nodes.size()); }
    /// `room "den"`, or `a room between "hub" and "den"`.
    [[nodiscard]] std::string name_of(int node) const;
    /// `layout.rooms.3`, or its link's path.
    [[nodiscard]] std::string path_of(int node) const;
    /// `layout.links.3`
    [[nodiscard]] std::string path_of(const FlowLink& link) const;
};

inline bool is_endpoint_role(std::string_view role) {
    return role == "start" || role == "exit" || role == "boss";
}
inline bool is_one_way(const FlowLink& link) { return link.one_way || link.latch; }
inline bool has_barrier(const FlowLink& link) {
    return link.secret || is_one_way(link) || !link.lock.empty();
}
inline int most_via(const FlowLink& link) { return link.max_via.value_or(link.min_via); }

/// `"den"`
std::string in_quotes(std::string_view id);
/// `the link from "hub" to "den"`
std::string name_of(const FlowLink& link);

/// Every room and link, each at its own index, with no rooms along the links. It is an error if the
/// ids do not match up.
Task<Result<Graph>> read_graph(Work& work, const Flow& flow);

/// Without the rooms that are `left_out`, and what hangs from them alone.
Task<Graph> part_of(Work& work, const Graph& whole, const std::vector<bool>& left_out);

/// Decides which rooms are there, and adds those along the links.
Task<Graph> roll(Work& work, const Graph& whole, Random& random);

/// With every room, and the most along each link.
Task<Graph> fill_out(Work& work, const Graph& whole);

/// The graph for drawing: a vertex for each node, then one in each edge that doubles another.
Task<Adjacency> adjacency_of(Work& work, const Graph& graph);

/// What a player may pass. They always hold the keys of the rooms that they can get to, and never
/// run out of small ones.
struct Passage {
    bool secrets = true;
    bool one_ways_back = false;
    bool locks = false;           // Without their keys.
    std::string_view withheld{};  // The tag of a key that they never get.
    bool small_locks = false;     // Without their keys.
};

Task<std::vector<bool>> find_reachable(Work& work, const Graph& graph, Passage passage);

}  // namespace undercroft::detail::flow
