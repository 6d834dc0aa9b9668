#include "layouts/flow/refusals.hpp"

#include <set>

#include "analysis/schematic.hpp"
#include "text/errors.hpp"

namespace undercroft::detail::flow {
namespace {

constexpr std::size_t most_rooms_named = 8;
/// Each is a terrain of the map, which leaves the rest to the drawings and the passes.
constexpr std::size_t most_crossings = 32;

/// `"a", "b" and "c"`
std::string ids_text(const Graph& graph, const std::vector<int>& nodes) {
    const std::size_t named = std::min(nodes.size(), most_rooms_named);
    std::string text;
    for (std::size_t i = 0; i < named; ++i) {
        if (i > 0) text += i + 1 == nodes.size() ? " and " : ", ";
        text += in_quotes(graph.nodes[nodes[i]].room->id);
    }
    return named == nodes.size() ? text
                                 : text + " and " + std::to_string(nodes.size() - named) + " more";
}

Result<void> check_room(const Graph& graph, int node) {
    const FlowRoom& room = *graph.nodes[node].room;
    const auto fault = [&](const char* option, const std::string& problem) {
        return bad_input(graph.path_of(node) + "." + option, graph.name_of(node) + " " + problem);
    };
    if (room.role.empty()) return fault("role", "has an empty role; the usual one is normal");
    if (room.min_size && room.max_size && *room.min_size > *room.max_size) {
        return fault("min_size", "has a min_size above its max_size");
    }
    if (!room.pool.empty() && (room.shape != RoomShape::any || room.min_size || room.max_size)) {
        return fault("pool", "is drawn from a pool, so it cannot have a shape or a size too");
    }
    if (std::ranges::count(room.keys, "") > 0) return fault("keys", "has a key with no tag");
    if (room.chance < 1 && (node == graph.start || room.role == "exit")) {
        return fault("chance", std::string("holds the ") +
                                   (node == graph.start ? "entrance" : "exit") +
                                   ", so it cannot be left out");
    }
    if (room.role != "start" && room.role != "exit") return {};
    for (int other = 0; other < node; ++other) {
        if (graph.nodes[other].room->role != room.role) continue;
        return fault("role",
                     "cannot be the " + room.role + ", since " + graph.name_of(other) + " is");
    }
    if (room.role == "exit" && node == graph.start && graph.size() > 1) {
        return fault(
            "role",
            "is the exit, and also the start as the first room; give another the role start");
    }
    return {};
}

Result<void> check_link(const Graph& graph, const FlowLink& link) {
    const auto fault = [&](const char* option, const std::string& problem) {
        return bad_input(graph.path_of(link) + "." + option, name_of(link) + " " + problem);
    };
    if (link.min_via > most_via(link)) return fault("min_via", "has a min_via above its max_via");
    if (link.from == link.to && link.min_via == 0) {
        return fault("to", "leads back to its own room, so it needs a min_via of 1 or more");
    }
    if (link.crossing.empty()) return {};
    if (link.lock.empty())
        return fault("crossing",
                     "is a crossing, so it needs a lock: the tag of the key that passes it");
    if (link.lock == small_key)
        return fault("lock", "is a crossing, whose key is kept, so that cannot be a small key");
    if (link.secret || is_one_way(link)) {
        return fault("crossing",
                     "is a crossing and has no door, so it cannot be secret, one-way or latched");
    }
    return {};
}

Result<void> check_parts(const Graph& graph) {
    for (int node = 0; node < graph.size(); ++node) {
        if (auto ok = check_room(graph, node); !ok) return ok;
    }
    int rooms = graph.size();
    std::set<std::pair<std::string_view, std::string_view>> crossings;
    for (const FlowLink& link : graph.flow->links) {
        if (auto ok = check_link(graph, link); !ok) return ok;
        rooms += most_via(link);
        if (!link.crossing.empty()) crossings.emplace(link.crossing, link.lock);
        if (crossings.size() <= most_crossings) continue;
        return bad_input(graph.path_of(link) + ".crossing",
                         "a flow may have at most " + std::to_string(most_crossings) +
                             " crossings that differ in terrain or key");
    }
    if (rooms <= max_flow_rooms) return {};
    return bad_input("layout.links", "with those along its links the flow may have " +
                                         std::to_string(rooms) + " rooms, and the limit is " +
                                         std::to_string(max_flow_rooms));
}

Task<std::vector<int>> out_of_reach(Work& work, const Graph& graph, Passage passage) {
    const std::vector<bool> reached = co_await find_reachable(work, graph, passage);
    std::vector<int> nodes;
    for (int node = 0; node < graph.size(); ++node) {
        if (!reached[node]) nodes.push_back(node);
    }
    co_return nodes;
}

std::string rooms_text(const Graph& graph, const std::vector<int>& nodes) {
    return (nodes.size() == 1 ? "room " : "rooms ") + ids_text(graph, nodes);
}

Task<Result<void>> check_joined(Work& work, const Graph& graph) {
    const Passage anyhow{.one_ways_back = true, .locks = true};
    const std::vector<int> apart = co_await out_of_reach(work, graph, anyhow);
    if (apart.empty()) co_return Result<void>{};
    co_return bad_input(graph.path_of(apart.front()),
                        rooms_text(graph, apart) + (apart.size() == 1 ? " is" : " are") +
                            " not connected to the start, " +
                            in_quotes(graph.nodes[graph.start].room->id) + "; add a link");
}

Task<Result<void>> check_planar(Work& work, const Graph& graph) {
    // Every graph that is not planar has at least four independent loops.
    if (std::ssize(graph.edges) < graph.size() + 3) co_return Result<void>{};
    const Adjacency adjacency = co_await adjacency_of(work, graph);
    const bool planar = co_await is_planar(work, adjacency);
    if (planar) co_return Result<void>{};
    const Adjacency tangle = co_await find_tangle(work, adjacency);
    std::vector<int> knots;
    for (int node = 0; node < graph.size(); ++node) {
        if (tangle[node].size() > 2) knots.push_back(node);
    }
    const auto is_tangled = [&tangle](const Graph::Edge& edge) {
        return std::ranges::count(tangle[edge.ends[0]], edge.ends[1]) > 0;
    };
    const auto last = std::find_if(graph.edges.rbegin(), graph.edges.rend(), is_tangled);
    std::string problem = "the ways between rooms " + ids_text(graph, knots) +
                          " must cross, which corridors cannot; drop a link among them";
    if (last != graph.edges.rend()) problem += ", such as " + name_of(*last->link);
    co_return bad_input("layout.links", problem);
}

/// The room that has such a key, or `none`.
int holder_of(const Graph& graph, std::string_view tag) {
    for (int node = 0; node < graph.size(); ++node) {
        if (std::ranges::count(graph.nodes[node].room->keys, tag) > 0) return node;
    }
    return none;
}

bool can_be_had(const Graph& graph, std::string_view tag) {
    return holder_of(graph, tag) != none || std::ranges::count(graph.brought_keys, tag) > 0;
}

Error no_key_for(const Graph& graph, const FlowLink& link) {
    std::vector<std::string_view> tags;
    for (const Graph::Node& node : graph.nodes)
        tags.insert(tags.end(), node.room->keys.begin(), node.room->keys.end());
    const std::optional<std::string_view> near = nearest_name(link.lock, tags);
    return bad_input(graph.path_of(link) + ".lock",
                     name_of(link) + " is locked, but no room has " + in_quotes(link.lock) +
                         " among its keys" +
                         (near ? "; did you mean " + in_quotes(*near) + "?" : ""));
}

Task<Result<void>> check_playable(Work& work, const Graph& graph) {
    analysis::Schematic level{
        .entrance = graph.start, .exit = graph.exit, .brought_keys = graph.brought_keys};
    for (const Graph::Node& node : graph.nodes)
        level.rooms.push_back({node.room->id, node.room->keys});
    for (const Graph::Edge& edge : graph.edges) {
        const FlowLink& link = *edge.link;
        if (!link.lock.empty() && !can_be_had(graph, link.lock)) co_return no_key_for(graph, link);
        level.ways.push_back({edge.ends[0], edge.ends[1], link.lock, link.crossing, link.secret,
                              is_one_way(link), link.latch});
    }
    const std::string fault = co_await analysis::find_fault(work, level);
    if (!fault.empty()) co_return bad_input("layout.links", fault);
    const std::vector<int> shut = co_await out_of_reach(work, graph, {});
    if (shut.empty()) co_return Result<void>{};
    co_return bad_input(graph.path_of(shut.front()),
                        rooms_text(graph, shut) +
                            " can never be entered; check the direction of the one-way links, and "
                            "where the keys are");
}

/// The level must work without these rooms too.
Task<Result<void>> check_without(Work& work, const Graph& whole, const std::vector<int>& nodes) {
    std::vector<bool> left_out(whole.nodes.size());
    for (const int node : nodes) left_out[node] = true;
    const Graph part = co_await part_of(work, whole, left_out);
    const FlowRoom* exit = whole.nodes[whole.exit].room;
    const std::string& role = exit->role;
    Result<void> outcome;
    if ((role == "exit" || role == "boss") && part.nodes[part.exit].room->role != role) {
        outcome = bad_input("", "there is no way to the exit, in room " + in_quotes(exit->id));
    } else if (std::ranges::any_of(whole.flow->links, has_barrier)) {
        outcome = co_await check_playable(work, part);
    }
    if (outcome) co_return outcome;
    const Error& error = outcome.error();
    const std::string problem =
        error.message.substr(error.path.empty() ? 0 : error.path.size() + 2);
    co_return bad_input(
        whole.path_of(nodes.front()) + ".chance",
        "without " + rooms_text(whole, nodes) + ", which may be left out, " + problem);
}

}  // namespace

Result<void> check_drawings(const Graph& whole, const FlowStyle& style,
                            const building::Library& library) {
    std::set<std::string_view> pools;
    for (const Prefab& prefab : style.prefabs) {
        if (!prefab.pool.empty()) pools.insert(prefab.pool);
    }
    for (int node = 0; node < whole.size(); ++node) {
        const std::string& pool = whole.nodes[node].room->pool;
        if (pool.empty() || pools.contains(pool)) continue;
        const std::vector<std::string_view> known(pools.begin(), pools.end());
        return bad_input(whole.path_of(node) + ".pool",
                         whole.name_of(node) + " asks for the pool " + in_quotes(pool) +
                             ", which no prefab has; " + suggestion(pool, known));
    }
    std::set<std::string_view> drawn_keys;
    for (const building::Drawing& drawing : library.drawings) {
        for (const building::Drawing::Key& key : drawing.keys) drawn_keys.insert(key.tag);
    }
    for (const building::Drawing& drawing : library.drawings) {
        for (const std::string_view tag : drawing.needs) {
            if (drawn_keys.contains(tag) || can_be_had(whole, tag)) continue;
            return bad_input(building::path_of(*drawing.prefab, style.prefabs),
                             building::name_of(*drawing.prefab) + " has a lock, but no room has " +
                                 in_quotes(tag) + " among its keys");
        }
    }
    return {};
}

Task<Result<void>> check_graph(Work& work, const Graph& whole) {
    Result<void> outcome = check_parts(whole);
    if (outcome) outcome = co_await check_joined(work, whole);
    if (outcome) outcome = co_await check_planar(work, whole);
    if (outcome && std::ranges::any_of(whole.flow->links, has_barrier))
        outcome = co_await check_playable(work, whole);

    // Other choices of rooms are left to the proof of each map.
    std::vector<int> optional;
    for (int node = 0; node < whole.size() && outcome; ++node) {
        if (whole.nodes[node].room->chance >= 1) continue;
        const std::vector<int> alone(1, node);
        outcome = co_await check_without(work, whole, alone);
        optional.push_back(node);
    }
    if (outcome && optional.size() > 1) outcome = co_await check_without(work, whole, optional);
    co_return outcome;
}

}  // namespace undercroft::detail::flow
