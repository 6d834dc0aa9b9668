#include "layouts/flow/carving.hpp"

#include <limits>

#include "layouts/flow/casting.hpp"
#include "text/errors.hpp"

namespace undercroft::detail::flow {
namespace {

Rect shifted(Rect area, Point by) { return {area.x + by.x, area.y + by.y, area.w, area.h}; }

Direction direction_of(Point step) {
    return static_cast<Direction>(std::ranges::find(directions, step) - directions.begin());
}

class Carver {
public:
    Carver(Draft& draft, const FloorPlan& plan)
        : draft_(draft), work_(draft.work), plan_(plan), graph_(plan.graph()), site_(draft) {}

    Task<Result<std::vector<Point>>> run() {
        bool has_drawings = false;
        Rect bounds = plan_.plot(0)->box;
        co_await work_.each(graph_.size(), cost::neighbours, [&](int room) {
            has_drawings = has_drawings || plan_.plot(room)->drawing != nullptr;
            bounds = around(bounds, plan_.plot(room)->box);
        });
        co_await work_.each(edges(), cost::neighbours, [&](int edge) {
            for (const Rect& leg : plan_.way(edge).corridor->dug_legs())
                bounds = around(bounds, leg);
        });
        if (!draft_.stairs) {
            shift_ = {(draft_.map.width - bounds.w) / 2 - bounds.x,
                      (draft_.map.height - bounds.h) / 2 - bounds.y};
        }

        co_await site_.clear(has_drawings);
        for (int room = 0; room < graph_.size(); ++room) co_await build_room(room);
        for (int edge = 0; edge < edges(); ++edge) {
            dig(edge);
            co_await work_.spend(cost::record);
        }
        const int crowded =
            co_await work_.count_if(link_doors_, [this](Rect door) { return is_crowded(door); });
        if (crowded > 0) {
            co_return unsatisfiable("layout.links",
                                    "two of their doors would touch; make the rooms larger");
        }
        co_await lay_crossings();
        co_await site_.hand_over();
        for (int room = 0; room < graph_.size(); ++room) {
            if (count_things(room) == 0) continue;
            const bool stocked = co_await put_things(room);
            if (stocked) continue;
            co_return unsatisfiable(
                graph_.path_of(room),
                graph_.name_of(room) +
                    " has too little floor for its keys and stairs; make it larger");
        }
        co_return std::move(centers_);
    }

private:
    /// Part of a crossing, which takes all of its corridor so that none is left to end in nothing.
    struct Gap {
        Rect tiles;
        const FlowLink* link;
    };

    [[nodiscard]] int edges() const { return static_cast<int>(graph_.edges.size()); }

    [[nodiscard]] Plot plot_of(int room) const {
        Plot plot = *plan_.plot(room);
        plot.box = shifted(plot.box, shift_);
        return plot;
    }

    Task<> build_room(int node) {
        const Plot plot = plot_of(node);
        if (plot.drawing != nullptr) {
            co_await site_.build_drawing(plot);
        } else {
            const building::FloorMask floor = plan_.design(node).floor_of(plot);
            site_.build_shape(plot.box, floor);
            co_await work_.spend(cost::record);
        }
        Room& room = site_.rooms().back();
        room.role = role_of(graph_, node, plot.drawing);
        if (graph_.nodes[node].room != nullptr) room.node = graph_.nodes[node].room->id;
        centers_.push_back(room.center);
    }

    void dig(int index) {
        const Graph::Edge& edge = graph_.edges[index];
        Corridor corridor = *plan_.way(index).corridor;
        const auto hollow = [&](Rect tiles) {
            site_.hollow(tiles);
            if (edge.is_crossing()) gaps_.push_back({tiles, edge.link});
        };
        const FlowLink* gate = edge.gate();
        const bool is_barred = gate != nullptr && has_barrier(*gate);
        // Of two doors that would touch, the one at the `to` end stays.
        const Rect first = corridor.ends[0].doorway_tiles();
        if ((is_barred || corridor.ends[1].door != nullptr) &&
            inflated(first, 1).intersects(corridor.ends[1].doorway_tiles())) {
            corridor.ends[0].door = nullptr;
        }
        for (Port& port : corridor.ends) {
            port.mouth = port.mouth + shift_;
            // The link alone says what bars the way.
            if (port.is_barred()) port.door = nullptr;
            if (edge.is_crossing()) {
                hollow(run_of(port, -port.lead));
            } else {
                site_.open(port);
            }
        }
        for (const Rect& leg : corridor.dug_legs()) hollow(shifted(leg, shift_));

        if (!is_barred || edge.is_crossing()) return;
        Door door{.secret = gate->secret, .key = gate->lock, .latch = gate->latch};
        if (is_one_way(*gate)) door.one_way = direction_of(corridor.ends[1].out * -1);
        link_doors_.push_back(corridor.ends[1].doorway_tiles());
        site_.hang(link_doors_.back(), door);
    }

    /// Whether another doorway's door meets this one at a corner.
    [[nodiscard]] bool is_crowded(Rect door) const {
        const Map& map = draft_.map;
        const std::array<Point, 4> corners{{{door.x - 1, door.y - 1},
                                            {door.right(), door.y - 1},
                                            {door.x - 1, door.bottom()},
                                            {door.right(), door.bottom()}}};
        return std::ranges::any_of(corners, [&map](Point tile) {
            return map.tiles()[tile] == Tile::door && map.room_grid()[tile] == no_room;
        });
    }

    Task<> lay_crossings() {
        Map& map = draft_.map;
        for (const Gap& gap : gaps_) {
            const Terrain terrain{
                .name = gap.link->crossing, .blocks = true, .needs = gap.link->lock};
            const int index = co_await add_terrain(work_, map, terrain);
            co_await work_.each_tile(gap.tiles, cost::entry, [&map, index](Point tile) {
                map.tiles()[tile] = Tile::obstacle;
                map.terrain_grid()[tile] = static_cast<std::int8_t>(index);
            });
        }
    }

    [[nodiscard]] std::size_t count_things(int node) const {
        const FlowRoom* room = graph_.nodes[node].room;
        return (room != nullptr ? room->keys.size() : 0) +
               (node == graph_.start || node == graph_.exit ? 1 : 0);
    }

    /// The middle of the wall that is farthest from the room's doorways.
    Task<Point> find_back_wall(int node) {
        const Rect box = plan_.plot(node)->box;
        std::array<Point, 4> middles;
        std::array<int, 4> clearance;
        for (std::size_t side = 0; side < middles.size(); ++side) {
            const Point out = directions[side];
            middles[side] = building::port_of(box, out, (out.y != 0 ? box.w : box.h) / 2).mouth;
            clearance[side] = std::numeric_limits<int>::max();
        }
        co_await work_.each_of(graph_.nodes[node].edges, cost::lookup, [&](int edge) {
            const int end = graph_.edges[edge].ends[0] == node ? 0 : 1;
            const Point mouth = plan_.way(edge).corridor->ends[end].mouth;
            for (std::size_t side = 0; side < middles.size(); ++side)
                clearance[side] = std::min(clearance[side], manhattan(mouth, middles[side]));
        });
        co_return middles[std::ranges::max_element(clearance) - clearance.begin()] + shift_;
    }

    /// The room's free floor nearest `aim`, and apart from the other things if it can be.
    Task<std::optional<Point>> find_spot(int node, Point aim, std::vector<Point>& used) {
        const Plot plot = plot_of(node);
        std::optional<Point> best;
        int least = std::numeric_limits<int>::max();
        const int price = cost::entry + static_cast<int>(used.size());
        co_await work_.each_tile(plot.box, price, [&](Point tile) {
            int distance = manhattan(tile, aim);
            if (distance >= least || draft_.map.tiles()[tile] != Tile::floor ||
                draft_.map.room_grid()[tile] != node)
                return;
            if (plot.drawing != nullptr && !plan_.design(node).has_free_floor(plot, tile)) return;
            for (const Point other : used) {
                if (other == tile) return;
                if (inflated({other.x, other.y, 1, 1}, 1).contains(tile))
                    distance += Drawing::max_size;
            }
            if (distance < least) best = tile;
            least = std::min(least, distance);
        });
        if (best) used.push_back(*best);
        co_return best;
    }

    /// The room's endpoints and keys. False if it has too little floor.
    Task<bool> put_things(int node) {
        Map& map = draft_.map;
        std::vector<Point> used;
        if (draft_.stairs) {
            used = {draft_.stairs->up, draft_.stairs->down};
        } else {
            if (node == graph_.start) map.entrance = co_await find_spot(node, centers_[node], used);
            if (node == graph_.exit) map.exit = co_await find_spot(node, centers_[node], used);
            if ((node == graph_.start && !map.entrance) || (node == graph_.exit && !map.exit))
                co_return false;
        }
        const Point back_wall = co_await find_back_wall(node);
        for (const std::string& tag : graph_.nodes[node].room->keys) {
            const std::optional<Point> spot = co_await find_spot(node, back_wall, used);
            if (!spot) co_return false;
            map.markers.push_back({*spot, std::string(key_kind), tag});
        }
        co_return true;
    }

    Draft& draft_;
    Work& work_;
    const FloorPlan& plan_;
    const Graph& graph_;
    building::Site site_;
    Point shift_;
    std::vector<Point> centers_;
    std::vector<Gap> gaps_;
    std::vector<Rect> link_doors_;
};

}  // namespace

Task<Result<std::vector<Point>>> carve_plan(Draft& draft, const FloorPlan& plan) {
    Carver carver(draft, plan);
    co_return co_await carver.run();
}

}  // namespace undercroft::detail::flow
