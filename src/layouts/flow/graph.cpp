#include "layouts/flow/graph.hpp"

#include <map>
#include <set>

#include "text/errors.hpp"

namespace undercroft::detail::flow {
namespace {

using Ids = std::map<std::string_view, int>;

void add_edge(Graph& graph, const Graph::Edge& edge) {
    for (const int end : edge.ends) {
        graph.nodes[end].edges.push_back(static_cast<int>(graph.edges.size()));
    }
    graph.edges.push_back(edge);
}

bool has_role(const Graph::Node& node, std::string_view role) {
    return node.room != nullptr && node.room->role == role;
}

Error unknown_id(const Flow& flow, const std::string& path, const std::string& id) {
    std::vector<std::string_view> known;
    known.reserve(flow.rooms.size());
    for (const FlowRoom& room : flow.rooms) known.emplace_back(room.id);
    return bad_input(path, "no room has the id " + in_quotes(id) + "; " + suggestion(id, known));
}

Result<void> add_room(Graph& graph, Ids& ids, const FlowRoom& room) {
    const int node = graph.size();
    graph.nodes.push_back({&room});
    if (room.id.empty()) return bad_input(graph.path_of(node) + ".id", "a room needs an id");
    if (ids.try_emplace(room.id, node).second) return {};
    return bad_input(graph.path_of(node) + ".id", "another room has the id " + in_quotes(room.id));
}

/// In links walked without a secret door, each as long as it is at its shortest; `none` for a room
/// that cannot be reached so.
Task<std::vector<int>> distances_from_start(Work& work, const Graph& graph, bool counts_via) {
    std::vector<int> distances(graph.nodes.size(), none);
    distances[graph.start] = 0;
    std::vector<int> queue(1, graph.start);
    std::size_t next = 0;
    const auto visit = [&] {
        const int node = queue[next++];
        for (const int index : graph.nodes[node].edges) {
            const Graph::Edge& edge = graph.edges[index];
            const FlowLink* gate = edge.gate();
            if (gate != nullptr && (gate->secret || (is_one_way(*gate) && edge.ends[0] != node))) {
                continue;
            }
            const int distance = distances[node] + 1 + (counts_via ? edge.link->min_via : 0);
            int& known = distances[edge.other(node)];
            if (known != none && known <= distance) continue;
            known = distance;
            queue.push_back(edge.other(node));
        }
    };
    co_await work.repeat_while([&] { return next < queue.size(); }, cost::trial, visit);
    co_return distances;
}

/// The exit room, or else the farthest boss room, or else the farthest room.
Task<> choose_exit(Work& work, Graph& graph, bool counts_via) {
    const std::vector<int> distances = co_await distances_from_start(work, graph, counts_via);
    std::pair best{none, none};
    co_await work.each(graph.size(), cost::lookup, [&](int index) {
        const Graph::Node& node = graph.nodes[index];
        const int rank = has_role(node, "exit") ? 2 : has_role(node, "boss") ? 1 : 0;
        const bool is_last_resort = index == graph.start || (rank == 0 && distances[index] == none);
        const std::pair merit{is_last_resort ? none : rank, distances[index]};
        if (node.room == nullptr || merit < best) return;
        best = merit;
        graph.exit = index;
    });
}

/// With no `random`, as many as may be.
Task<> add_via_rooms(Work& work, Graph& graph, Random* random) {
    const std::vector<Graph::Edge> links = std::exchange(graph.edges, {});
    for (Graph::Node& node : graph.nodes) node.edges.clear();
    for (const Graph::Edge& edge : links) {
        int from = edge.ends[0];
        const int most = most_via(*edge.link);
        const int via = random != nullptr ? random->between(edge.link->min_via, most) : most;
        for (int i = 0; i < via; ++i) {
            graph.nodes.emplace_back();
            add_edge(graph,
                     {{std::exchange(from, graph.size() - 1), graph.size() - 1}, edge.link, false});
        }
        add_edge(graph, {{from, edge.ends[1]}, edge.link});
        co_await work.spend(cost::record * (1 + 2 * via));
    }
    co_await choose_exit(work, graph, false);
}

}  // namespace

std::string in_quotes(std::string_view id) { return '"' + abridged(id) + '"'; }

std::string name_of(const FlowLink& link) {
    return "the link from " + in_quotes(link.from) + " to " + in_quotes(link.to);
}

std::string Graph::name_of(int node) const {
    if (nodes[node].room != nullptr) return "room " + in_quotes(nodes[node].room->id);
    const FlowLink& link = *edges[nodes[node].edges.front()].link;
    return "a room between " + in_quotes(link.from) + " and " + in_quotes(link.to);
}

std::string Graph::path_of(int node) const {
    if (nodes[node].room == nullptr) return path_of(*edges[nodes[node].edges.front()].link);
    return "layout.rooms." + std::to_string(nodes[node].room - flow->rooms.data());
}

std::string Graph::path_of(const FlowLink& link) const {
    return "layout.links." + std::to_string(&link - flow->links.data());
}

Task<Result<Graph>> read_graph(Work& work, const Flow& flow) {
    if (flow.rooms.empty()) {
        co_return bad_input("layout.rooms", R"(a flow needs rooms, such as [{"id": "hall"}])");
    }
    Graph graph{&flow};
    Ids ids;
    for (const FlowRoom& room : flow.rooms) {
        const Result<void> added = add_room(graph, ids, room);
        if (!added) co_return added.error();
        if (room.role == "start") graph.start = graph.size() - 1;
        co_await work.spend(2 * cost::record);
    }
    for (const FlowLink& link : flow.links) {
        const auto from = ids.find(link.from);
        const auto to = ids.find(link.to);
        if (from == ids.end()) co_return unknown_id(flow, graph.path_of(link) + ".from", link.from);
        if (to == ids.end()) co_return unknown_id(flow, graph.path_of(link) + ".to", link.to);
        add_edge(graph, {{from->second, to->second}, &link});
        co_await work.spend(3 * cost::record);
    }
    co_await choose_exit(work, graph, true);
    co_return graph;
}

Task<Graph> part_of(Work& work, const Graph& whole, const std::vector<bool>& left_out) {
    std::vector<int> renamed(whole.nodes.size(), none);
    std::vector<int> kept(1, whole.start);
    renamed[whole.start] = 0;
    std::size_t next = 0;
    const auto visit = [&] {
        const int node = kept[next++];
        for (const int edge : whole.nodes[node].edges) {
            const int other = whole.edges[edge].other(node);
            if (left_out[other] || renamed[other] != none) continue;
            renamed[other] = 0;
            kept.push_back(other);
        }
    };
    co_await work.repeat_while([&] { return next < kept.size(); }, cost::lookup, visit);

    Graph part{.flow = whole.flow, .brought_keys = whole.brought_keys};
    co_await work.each(whole.size(), cost::neighbours, [&](int node) {
        if (renamed[node] == none) return;
        renamed[node] = part.size();
        part.nodes.push_back({whole.nodes[node].room});
    });
    co_await work.each_of(whole.edges, 2 * cost::record, [&](const Graph::Edge& edge) {
        const std::array ends{renamed[edge.ends[0]], renamed[edge.ends[1]]};
        if (ends[0] != none && ends[1] != none) add_edge(part, {ends, edge.link});
    });
    part.start = renamed[whole.start];
    co_await choose_exit(work, part, true);
    co_return part;
}

Task<Graph> roll(Work& work, const Graph& whole, Random& random) {
    std::vector<bool> left_out(whole.nodes.size());
    co_await work.each(whole.size(), cost::neighbours, [&](int node) {
        left_out[node] = !random.chance(Share(whole.nodes[node].room->chance));
    });
    Graph graph = co_await part_of(work, whole, left_out);
    co_await add_via_rooms(work, graph, &random);
    co_return graph;
}

Task<Graph> fill_out(Work& work, const Graph& whole) {
    Graph graph = whole;
    co_await add_via_rooms(work, graph, nullptr);
    co_return graph;
}

Task<Adjacency> adjacency_of(Work& work, const Graph& graph) {
    Adjacency adjacency(graph.nodes.size());
    const auto join = [&adjacency](int a, int b) {
        adjacency[a].push_back(b);
        adjacency[b].push_back(a);
    };
    co_await work.each_of(graph.edges, 2 * cost::record, [&](const Graph::Edge& edge) {
        const auto [from, to] = edge.ends;
        if (from == to) return;
        if (std::find(adjacency[from].begin(), adjacency[from].end(), to) ==
            adjacency[from].end()) {
            join(from, to);
            return;
        }
        const auto bend = static_cast<int>(adjacency.size());
        adjacency.emplace_back();
        join(from, bend);
        join(bend, to);
    });
    co_return adjacency;
}

Task<std::vector<bool>> find_reachable(Work& work, const Graph& graph, Passage passage) {
    std::vector<bool> reached(graph.nodes.size());
    std::set<std::string_view> held;
    std::multimap<std::string_view, int> waiting;  // The rooms beyond locks, by their keys.
    std::vector<int> stack(1, graph.start);
    if (passage.small_locks) held.insert(small_key);
    const auto take = [&](std::string_view key) {
        if (key == passage.withheld || !held.insert(key).second) return;
        const auto [first, last] = waiting.equal_range(key);
        for (auto each = first; each != last; ++each) stack.push_back(each->second);
    };
    for (const std::string& key : graph.brought_keys) take(key);
    const auto try_edge = [&](const Graph::Edge& edge, int node) {
        const FlowLink* gate = edge.gate();
        if (gate != nullptr) {
            if (gate->secret && !passage.secrets) return;
            if (is_one_way(*gate) && edge.ends[0] != node && !passage.one_ways_back) return;
            if (!gate->lock.empty() && !passage.locks && !held.contains(gate->lock)) {
                waiting.emplace(gate->lock, edge.other(node));
                return;
            }
        }
        stack.push_back(edge.other(node));
    };
    const auto visit = [&] {
        const int index = stack.back();
        stack.pop_back();
        if (reached[index]) return;
        reached[index] = true;
        const Graph::Node& node = graph.nodes[index];
        if (node.room != nullptr) {
            for (const std::string& key : node.room->keys) take(key);
        }
        for (const int edge : node.edges) try_edge(graph.edges[edge], index);
    };
    co_await work.repeat_while([&] { return !stack.empty(); }, cost::lookup, visit);
    co_return reached;
}

}  // namespace undercroft::detail::flow
