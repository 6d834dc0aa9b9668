// Reads the graph back from the finished map, with no help from the plan. Each connected piece of
// ground outside the rooms is a passage, which must answer to one edge of the graph.

#include "layouts/flow/verify.hpp"

#include "layouts/flow/floor_plan.hpp"

namespace undercroft::detail::flow {
namespace {

/// A piece of ground outside the rooms, as it was found.
struct Found {
    std::array<int, 2> rooms{no_room, no_room};
    std::array<int, 2> doorways{};  // The tiles by which it meets each.
    const Door* barrier = nullptr;  // A tile of a door that is secret, locked or one-way.
    int barrier_tiles = 0;
    const Terrain* crossing = nullptr;
    bool meets_a_third_room = false;
};

class GraphReader {
public:
    GraphReader(Work& work, const Map& map, const Graph& graph, const FlowStyle& style,
                std::span<const Point> centers)
        : work_(work),
          map_(map),
          tiles_(map.tiles()),
          grid_(map.room_grid()),
          graph_(graph),
          style_(style),
          centers_(centers),
          matched_(graph.edges.size()) {}

    Task<bool> run() {
        if (std::ssize(map_.rooms) != graph_.size()) co_return false;
        seen_ = co_await clear_plane(work_, map_.width, map_.height);
        std::vector<Point> outside;
        bool sound = true;
        co_await work_.spans(inflated(tiles_.bounds(), -1), [&](int y, int begin, int end) {
            const Tile* row = tiles_.row(y);
            const std::int32_t* rooms = grid_.row(y);
            const std::int32_t* below = grid_.row(y + 1);
            const auto differs = [](int room, int other) {
                return other != room && other != no_room;
            };
            for (int x = begin; x < end; ++x) {
                if (row[x] == Tile::wall) continue;
                if (rooms[x] == no_room)
                    outside.push_back({x, y});
                else if (differs(rooms[x], rooms[x + 1]) || differs(rooms[x], below[x]))
                    sound = false;
            }
            return cost::tile * (end - begin);
        });
        for (const Point tile : outside) {
            if (seen_.test(tile)) continue;
            const Found passage = co_await follow(tile);
            sound = sound && strike_off(passage);
            co_await work_.spend(cost::entry * std::ssize(matched_));
        }
        co_return sound&& std::ranges::count(matched_, false) == 0 && holds_endpoints();
    }

private:
    [[nodiscard]] int room_of(int node) const { return grid_[centers_[node]]; }

    [[nodiscard]] bool holds_endpoints() const {
        return map_.entrance && grid_[*map_.entrance] == room_of(graph_.start) && map_.exit &&
               grid_[*map_.exit] == room_of(graph_.exit);
    }

    void note(Found& passage, Point tile) const {
        if (tiles_[tile] == Tile::obstacle)
            passage.crossing = &map_.terrains[map_.terrain_grid()[tile]];
        if (tiles_[tile] != Tile::door) return;
        const Door& door =
            *std::ranges::lower_bound(map_.doors, tile, reads_before, &Door::position);
        if (!door.secret && door.key.empty() && !door.one_way) return;
        passage.barrier = &door;
        ++passage.barrier_tiles;
    }

    Task<Found> follow(Point first) {
        Found passage;
        stack_.assign(1, first);
        seen_.set(first);
        const auto visit = [&] {
            const Point tile = stack_.back();
            stack_.pop_back();
            note(passage, tile);
            for (const Point step : directions) {
                const Point next = tile + step;
                if (tiles_[next] == Tile::wall || seen_.test(next)) continue;
                const int room = grid_[next];
                if (room == no_room) {
                    seen_.set(next);
                    stack_.push_back(next);
                    continue;
                }
                const std::size_t end =
                    passage.rooms[0] == no_room || passage.rooms[0] == room ? 0 : 1;
                if (passage.rooms[end] != no_room && passage.rooms[end] != room)
                    passage.meets_a_third_room = true;
                passage.rooms[end] = room;
                ++passage.doorways[end];
            }
        };
        co_await work_.repeat_while([this] { return !stack_.empty(); }, cost::lookup, visit);
        co_return passage;
    }

    [[nodiscard]] bool is_gate_of(const Found& passage, const Graph::Edge& edge, int width) const {
        const FlowLink* gate = edge.gate();
        if (edge.is_crossing()) {
            return passage.barrier == nullptr && passage.crossing != nullptr &&
                   passage.crossing->name == gate->crossing &&
                   passage.crossing->needs == gate->lock;
        }
        if (passage.crossing != nullptr) return false;
        if (gate == nullptr || !has_barrier(*gate)) return passage.barrier == nullptr;
        if (passage.barrier_tiles != width) return false;
        const Door& door = *passage.barrier;
        const auto leads_in = [&](Point step) {
            return grid_[door.position + step] == room_of(edge.ends[1]) &&
                   (!door.one_way || step_of(*door.one_way) == step);
        };
        return door.secret == gate->secret && door.key == gate->lock && door.latch == gate->latch &&
               door.one_way.has_value() == is_one_way(*gate) &&
               std::ranges::any_of(directions, leads_in);
    }

    /// False if no edge is left that the passage could be.
    bool strike_off(const Found& passage) {
        for (std::size_t i = 0; i < matched_.size(); ++i) {
            const Graph::Edge& edge = graph_.edges[i];
            const std::array rooms{room_of(edge.ends[0]), room_of(edge.ends[1])};
            if (matched_[i] ||
                (passage.rooms != rooms && passage.rooms != std::array{rooms[1], rooms[0]}))
                continue;
            const int width = widths_of(*edge.link, style_).door;
            if (passage.doorways != std::array{width, width} || !is_gate_of(passage, edge, width))
                continue;
            matched_[i] = true;
            return !passage.meets_a_third_room;
        }
        return false;
    }

    Work& work_;
    const Map& map_;
    ConstTiles tiles_;
    GridView<const std::int32_t> grid_;
    const Graph& graph_;
    const FlowStyle& style_;
    std::span<const Point> centers_;
    std::vector<bool> matched_;  // For each edge.
    BitPlane seen_;
    std::vector<Point> stack_;
};

}  // namespace

Task<bool> map_has_graph(Work& work, const Map& map, const Graph& graph, const FlowStyle& style,
                         std::span<const Point> centers) {
    GraphReader reader(work, map, graph, style, centers);
    co_return co_await reader.run();
}

}  // namespace undercroft::detail::flow
