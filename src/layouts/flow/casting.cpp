// Drawings with a `count` take their rooms first. Then each room that names a pool, and a share of
// those that ask for nothing, draws one by weight. The rest are shapes.

#include "layouts/flow/casting.hpp"

#include <functional>

#include "text/errors.hpp"

namespace undercroft::detail::flow {
namespace {

using building::Shape;
using building::ShapePicker;

constexpr int shapes_tried = 24;

bool is_drawn_by_weight(const Prefab& prefab) {
    return prefab.weight > 0 && (prefab.count == 0 || prefab.max_count);
}

std::string links_text(std::size_t count) {
    return std::to_string(count) + (count == 1 ? " link" : " links");
}

ShapeWeights weights_for(RoomShape shape, const ShapeWeights& usual, int most_side, int links) {
    // In a small room the other shapes are only clutter.
    const bool is_small = most_side < 7 && usual.rectangle > 0;
    if (shape == RoomShape::any && is_small) return {usual.rectangle, usual.round, 0, 0, 0, 0};
    // Only long, straight walls keep many doorways apart.
    const bool is_hub = links > 4 && usual.rectangle > 0;
    if (shape == RoomShape::any && is_hub) return {usual.rectangle, 0, 0, 0, usual.pillared, 0};
    if (shape == RoomShape::any) return usual;
    const auto only = [shape](RoomShape each) { return shape == each ? 1 : 0; };
    return {only(RoomShape::rectangle), only(RoomShape::round),    only(RoomShape::cross),
            only(RoomShape::l_shape),   only(RoomShape::pillared), only(RoomShape::cavern)};
}

/// One of a room's own limits moves the layout's other one, if it must.
Range<int> sides_for(const FlowRoom& room, const FlowStyle& style) {
    const int least = room.min_size.value_or(
        std::min(style.min_room_size, room.max_size.value_or(style.min_room_size)));
    return {least, room.max_size.value_or(std::max(style.max_room_size, least))};
}

}  // namespace

std::string_view role_of(const Graph& graph, int node, const Drawing* drawing) {
    const FlowRoom* room = graph.nodes[node].room;
    if (room != nullptr && room->role != "normal") return room->role;
    if (node == graph.start) return "start";
    if (node == graph.exit)
        return drawing != nullptr && drawing->holds_exit() ? std::string_view(drawing->prefab->role)
                                                           : "exit";
    if (drawing == nullptr || is_endpoint_role(drawing->prefab->role)) return "normal";
    return drawing->prefab->role;
}

class Casting::Audition {
public:
    Audition(const Casting& casting, Work& work, const Graph& graph, Random& random)
        : style_(*casting.style_),
          stock_(casting.stock_),
          map_size_(casting.map_size_),
          work_(work),
          graph_(graph),
          random_(random),
          widths_(graph.nodes.size()),
          chosen_(graph.nodes.size(), none),
          used_(stock_.size()) {}

    Task<Result<std::vector<Design>>> run() {
        co_await work_.each(graph_.size(), cost::record, [this](int node) { list_widths(node); });
        if (!stock_.empty())
            in_the_open_ = co_await find_reachable(work_, graph_, {.secrets = false});
        Result<void> outcome = co_await meet_counts();
        if (outcome) outcome = co_await draw_by_weight();
        if (!outcome) co_return outcome.error();
        std::vector<Design> designs;
        designs.reserve(graph_.nodes.size());
        for (int node = 0; node < graph_.size(); ++node) {
            Result<Design> design =
                chosen_[node] == none ? shape_for(node) : stock_[chosen_[node]].design;
            if (!design) co_return design.error();
            designs.push_back(std::move(*design));
            co_await work_.spend(cost::record);
        }
        co_return designs;
    }

private:
    [[nodiscard]] const FlowRoom& room_of(int node) const {
        return graph_.nodes[node].room != nullptr ? *graph_.nodes[node].room : ordinary_;
    }
    [[nodiscard]] const Prefab& prefab_of(int drawing) const {
        return *stock_[drawing].design.wish.drawing->prefab;
    }

    void list_widths(int node) {
        for (const int edge : graph_.nodes[node].edges) {
            widths_[node].push_back(widths_of(*graph_.edges[edge].link, style_).door);
        }
        std::ranges::sort(widths_[node], std::greater{});
    }

    [[nodiscard]] bool asks_for_nothing(int node) const {
        const FlowRoom& room = room_of(node);
        return room.pool.empty() && room.shape == RoomShape::any && !room.min_size &&
               !room.max_size;
    }

    /// Outside a pool, a drawing with a role goes to a room of that role, or gives it to an
    /// ordinary one.
    [[nodiscard]] bool is_meant_for(int drawing, int node) const {
        const Prefab& prefab = prefab_of(drawing);
        if (!prefab.pool.empty()) return prefab.pool == room_of(node).pool;
        return asks_for_nothing(node) &&
               (prefab.role == "normal" ||
                prefab.role == role_of(graph_, node, stock_[drawing].design.wish.drawing));
    }

    /// Whether the room's one link has all that bars the way into the drawing.
    [[nodiscard]] bool is_barred_alike(const Drawing& drawing, int node) const {
        if (graph_.nodes[node].edges.size() != 1) return false;
        const Graph::Edge& edge = graph_.edges[graph_.nodes[node].edges.front()];
        if (edge.ends[1] != node || edge.is_crossing()) return false;
        const auto agrees = [&edge](const Port& port) {
            return !port.is_barred() ||
                   ((!port.door->secret || edge.link->secret) &&
                    (port.door->key.empty() || port.door->key == edge.link->lock));
        };
        return (!drawing.prefab->secret || edge.link->secret) &&
               std::ranges::all_of(drawing.ports, agrees);
    }

    /// What keeps the drawing from being the room; empty if nothing does.
    [[nodiscard]] std::string_view flaw_of(int index, int node) const {
        const Stock& stock = stock_[index];
        const Drawing& drawing = *stock.design.wish.drawing;
        if (!has_wall_for(stock.design, widths_[node]))
            return "has too few openings, or too narrow ones";
        const int things = static_cast<int>(room_of(node).keys.size()) +
                           (node == graph_.start ? 1 : 0) + (node == graph_.exit ? 1 : 0);
        if (stock.free_floor < things) return "has too little free floor for its keys and stairs";
        if ((drawing.is_barred || drawing.prefab->secret) && !is_barred_alike(drawing, node)) {
            return "is entered by a secret or locked door, and so suits only a dead end whose link "
                   "has the same";
        }
        if (drawing.prefab->never_secret && !in_the_open_[node]) return "is never_secret";
        return {};
    }

    [[nodiscard]] bool suits(int drawing, int node) const {
        return is_meant_for(drawing, node) && flaw_of(drawing, node).empty();
    }

    void choose(int drawing, int node) {
        chosen_[node] = drawing;
        ++used_[drawing];
    }

    /// A pool that no room of this level asks for owes nothing.
    Task<Result<void>> meet_counts() {
        std::vector<std::pair<std::vector<int>, int>>
            due;  // The rooms that a drawing suits, and it.
        for (int drawing = 0; drawing < std::ssize(stock_); ++drawing) {
            if (prefab_of(drawing).count == 0) continue;
            std::vector<int> rooms;
            bool is_wanted = prefab_of(drawing).pool.empty();
            co_await work_.each(graph_.size(), cost::trial, [&](int node) {
                is_wanted = is_wanted || is_meant_for(drawing, node);
                if (suits(drawing, node)) rooms.push_back(node);
            });
            if (is_wanted) due.emplace_back(std::move(rooms), drawing);
        }
        std::ranges::sort(due, {}, [](const auto& each) {
            return std::pair{each.first.size(), each.second};
        });
        for (auto& entry : due) {
            std::vector<int>& rooms = entry.first;
            const int drawing = entry.second;
            for (int i = 0; i < prefab_of(drawing).count; ++i) {
                std::erase_if(rooms, [this](int node) { return chosen_[node] != none; });
                if (rooms.empty()) co_return count_not_met(drawing);
                // A room of the drawing's own role has the first claim.
                const auto own = std::ranges::find_if(rooms, [&](int node) {
                    return room_of(node).role != "normal" &&
                           room_of(node).role == prefab_of(drawing).role;
                });
                choose(drawing, own != rooms.end()
                                    ? *own
                                    : rooms[random_.below(static_cast<int>(rooms.size()))]);
                co_await work_.spend(cost::entry * std::ssize(rooms));
            }
        }
        co_return Result<void>{};
    }

    Task<Result<void>> draw_by_weight() {
        std::vector<int> order;
        int open = 0;
        co_await work_.each(graph_.size(), cost::neighbours, [&](int node) {
            const bool is_open = asks_for_nothing(node) && style_.drawn_share > 0;
            if (chosen_[node] != none || (!is_open && room_of(node).pool.empty())) return;
            order.push_back(node);
            std::swap(order.back(), order[random_.below(static_cast<int>(order.size()))]);
            open += is_open ? 1 : 0;
        });
        int wanted = Share(style_.drawn_share).of(open);
        for (const int node : order) {
            const bool is_open = room_of(node).pool.empty();
            if (is_open && wanted == 0) continue;
            int total = 0;
            int drawn = none;
            co_await work_.each(static_cast<int>(stock_.size()), cost::trial, [&](int drawing) {
                const Prefab& prefab = prefab_of(drawing);
                if (!is_drawn_by_weight(prefab) ||
                    used_[drawing] >= prefab.max_count.value_or(max_flow_rooms) ||
                    !suits(drawing, node)) {
                    return;
                }
                total += prefab.weight;
                if (random_.below(total) < prefab.weight) drawn = drawing;
            });
            open -= is_open ? 1 : 0;
            if (drawn == none && (!is_open || wanted > open)) co_return no_drawing_for(node);
            if (drawn == none) continue;
            choose(drawn, node);
            wanted -= is_open ? 1 : 0;
        }
        co_return Result<void>{};
    }

    [[nodiscard]] Error count_not_met(int drawing) const {
        const Prefab& prefab = prefab_of(drawing);
        for (int node = 0; node < graph_.size(); ++node) {
            if (chosen_[node] != none || prefab.pool.empty() || !is_meant_for(drawing, node))
                continue;
            return unsatisfiable(graph_.path_of(node),
                                 graph_.name_of(node) + " has " + links_text(widths_[node].size()) +
                                     ", and " + building::name_of(prefab) + " " +
                                     std::string(flaw_of(drawing, node)));
        }
        return unsatisfiable(
            building::path_of(prefab, style_.prefabs) + ".count",
            building::name_of(prefab) + " has a count of " + std::to_string(prefab.count) +
                ", but the flow has " + std::to_string(used_[drawing]) +
                " rooms left that it can be; with a count of 0 it is drawn by weight");
    }

    [[nodiscard]] Error no_drawing_for(int node) const {
        const std::string& pool = room_of(node).pool;
        const std::string path =
            pool.empty() ? "layout.drawn_share" : graph_.path_of(node) + ".pool";
        const std::string drawings =
            pool.empty() ? "drawing outside the pools" : "drawing of pool " + in_quotes(pool);
        const std::string room = graph_.name_of(node);
        const std::string used_up = "no " + drawings + " is left for " + room +
                                    "; give one a weight and a count of 0, or raise its max_count";
        std::string flaw;
        for (int drawing = 0; drawing < std::ssize(stock_); ++drawing) {
            if (!is_meant_for(drawing, node)) continue;
            const std::string_view found = flaw_of(drawing, node);
            if (found.empty()) return unsatisfiable(path, used_up);
            flaw = building::name_of(prefab_of(drawing)) + " " + std::string(found);
        }
        if (flaw.empty())
            return unsatisfiable(path,
                                 "there is no " + drawings + " for " + room + " at this depth");
        return unsatisfiable(path, room + " has " + links_text(widths_[node].size()) + ", and no " +
                                       drawings + " suits it: " + flaw);
    }

    /// A room with many links is drawn again, larger, until it has wall enough.
    Result<Design> shape_for(int node) {
        const FlowRoom& room = room_of(node);
        const std::vector<int>& widths = widths_[node];
        const int widest = widths.empty() ? 1 : widths.front();
        const int links = static_cast<int>(widths.size());
        Range<int> sides = sides_for(room, style_);
        const auto too_small = [&](const std::string& need) {
            return unsatisfiable(graph_.path_of(node),
                                 graph_.name_of(node) + " is at most " + std::to_string(sides.max) +
                                     " tiles a side, too small for " + need + "; raise " +
                                     (room.max_size ? "its max_size" : "max_room_size"));
        };
        if (sides.max < widest + 2)
            return too_small("a doorway " + std::to_string(widest) + " wide");
        sides.min = std::max(sides.min, widest + 2);
        // A wall for every two links leaves the neighbours space.
        const int comfortable = std::clamp((links + 1) * (widest + 1) / 2, sides.min, sides.max);
        for (int tries = 0; tries < shapes_tried; ++tries) {
            const int least = std::min(
                comfortable + (sides.max - comfortable) * tries * 2 / shapes_tried, sides.max);
            const ShapePicker picker(weights_for(room.shape, style_.shapes, sides.max, links),
                                     {least, sides.max}, map_size_, widest);
            if (!picker.has_shapes()) return too_small("any shape but a rectangle");
            const Shape shape = picker.pick(random_, 0);
            const Design design =
                design_of(shape, {least, sides.max}, links > 3, Random(random_.next()));
            work_.charge(2 * cost::trial);
            if (has_wall_for(design, widths)) return design;
        }
        return too_small("its " + links_text(widths.size()));
    }

    const FlowStyle& style_;
    const std::vector<Stock>& stock_;
    Point map_size_;
    Work& work_;
    const Graph& graph_;
    Random& random_;
    const FlowRoom ordinary_{};
    std::vector<std::vector<int>> widths_;  // Of each room's doorways, the widest first.
    std::vector<bool> in_the_open_;         // For each room: no secret door is on the way to it.
    std::vector<int> chosen_;               // For each room, its drawing or `none`.
    std::vector<int> used_;                 // For each drawing.
};

Casting::Casting(const FlowStyle& style, const building::Library& library, Point map_size)
    : style_(&style), map_size_(map_size) {
    stock_.reserve(library.drawings.size());
    for (const Drawing& drawing : library.drawings) {
        stock_.push_back({design_of(drawing), static_cast<int>(std::ranges::count(
                                                  drawing.cells, building::Ink::floor))});
    }
}

Task<Result<std::vector<Design>>> Casting::cast(Work& work, const Graph& graph,
                                                Random& random) const {
    Audition audition(*this, work, graph, random);
    co_return co_await audition.run();
}

}  // namespace undercroft::detail::flow
