#include "io/formats/booklet/exits.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "io/formats/tile_view.hpp"

namespace undercroft::io::writing::booklet {
namespace {

/// One passage may serve thousands of rooms. The map shows the rest.
constexpr std::size_t most_routes = 4;
constexpr std::size_t most_visits = 2000;

class ExitFinder {
public:
    explicit ExitFinder(const Dungeon& map)
        : map_(map), tiles_(map), terrain_(map), rooms_(map.room_grid()), seen_(rooms_.size()) {}

    std::vector<std::vector<Exit>> find() {
        std::vector<std::vector<Exit>> exits(map_.rooms().size());
        for (int room = 0; room < std::ssize(exits); ++room) {
            for (const Direction wall : all_directions) add_exits(room, wall, exits[room]);
        }
        return exits;
    }

private:
    struct Visit {
        Point tile;
        int parent;  ///< In the queue, or -1.
        Direction heading;
    };

    [[nodiscard]] int room_at(Point p) const {
        return tiles_.bounds().contains(p) ? rooms_[tiles_.index_of(p)] : no_room;
    }

    [[nodiscard]] const Terrain* crossing_at(Point p) const {
        if (!is_obstacle(tiles_.at(p)) || terrain_.at(p) == no_terrain) return nullptr;
        const Terrain& terrain = map_.terrains()[terrain_.at(p)];
        return terrain.needs.empty() ? nullptr : &terrain;
    }

    [[nodiscard]] const Door* door_at(Point p) const {
        if (!is_door(tiles_.at(p))) return nullptr;
        return &*std::ranges::lower_bound(map_.doors(), tiles_.index_of(p), {}, [&](const Door& d) {
            return tiles_.index_of(d.position);
        });
    }

    [[nodiscard]] bool is_passable(Point p) const {
        return is_walkable(tiles_.at(p)) || crossing_at(p) != nullptr;
    }

    [[nodiscard]] Barrier barrier_at(Point p, Direction heading) const {
        const Door* door = door_at(p);
        return {door, crossing_at(p),
                door != nullptr && door->one_way.value_or(heading) != heading};
    }

    [[nodiscard]] bool are_one_exit(Point a, Point b) const {
        const Door* door = door_at(a);
        const Door* other = door_at(b);
        if (door != nullptr && other != nullptr) return door->group && door->group == other->group;
        return door == other && room_at(a) == room_at(b) && crossing_at(a) == crossing_at(b);
    }

    void add_exits(int room, Direction wall, std::vector<Exit>& exits) {
        const Point out = step_of(wall);
        const Point along{out.x == 0 ? 1 : 0, out.x == 0 ? 0 : 1};
        const auto leaves = [&](Point p) {
            return room_at(p) == room && is_passable(p) && room_at(p + out) != room &&
                   is_passable(p + out);
        };
        const auto goes_on = [&](Point p) {
            return leaves(p) && leaves(p + along) && are_one_exit(p + out, p + out + along);
        };
        const std::ptrdiff_t first = std::ssize(exits);
        for_each_tile(map_.rooms()[room].bounds, [&](Point p) {
            if (!leaves(p) || goes_on(p - along)) return;
            Point last = p;
            while (goes_on(last)) last = last + along;
            Exit exit{wall, {p.x + out.x, p.y + out.y, last.x - p.x + 1, last.y - p.y + 1}};
            exit.barrier = barrier_at(p + out, wall);
            follow(room, exit);
            exits.push_back(std::move(exit));
        });
        std::stable_sort(exits.begin() + first, exits.end(), [&](const Exit& a, const Exit& b) {
            return along.x == 1 ? a.tiles.x < b.tiles.x : a.tiles.y < b.tiles.y;
        });
    }

    void reach(Point tile, int parent, Direction heading) {
        if (!is_passable(tile) || seen_[tiles_.index_of(tile)]) return;
        seen_[tiles_.index_of(tile)] = true;
        queue_.push_back({tile, parent, heading});
    }

    [[nodiscard]] Route route_to(int end) const {
        Route route{room_at(queue_[end].tile), 0};
        for (int at = queue_[end].parent; at >= 0; at = queue_[at].parent) {
            ++route.steps;
            const Visit& visit = queue_[at];
            if (visit.parent < 0) break;
            const Barrier barrier = barrier_at(visit.tile, visit.heading);
            const bool shore = barrier.crossing != nullptr &&
                               barrier.crossing != crossing_at(queue_[visit.parent].tile);
            if (shore || (barrier.door != nullptr && !is_plain(*barrier.door))) {
                route.barriers.insert(route.barriers.begin(), barrier);
            }
        }
        return route;
    }

    /// Breadth first through the passages, which end at any room.
    void follow(int room, Exit& exit) {
        for_each_tile(exit.tiles, [&](Point p) {
            reach(p, -1, exit.wall);
            seen_[tiles_.index_of(p - step_of(exit.wall))] = true;
        });
        int way_back = -1;
        for (int head = 0; head < std::ssize(queue_) && !exit.leads_farther; ++head) {
            const Point tile = queue_[head].tile;
            const int found = room_at(tile);
            if (found == no_room) {
                exit.has_stairs = exit.has_stairs || tile == map_.entrance() ||
                                  (tile == map_.exit() && !last_floor_);
                for (const Direction way : all_directions) reach(tile + step_of(way), head, way);
                exit.leads_farther = queue_.size() > most_visits;
            } else if (found == room) {
                if (way_back < 0) way_back = head;
            } else if (std::ranges::count(exit.routes, found, &Route::room) == 0) {
                exit.leads_farther = exit.routes.size() == most_routes;
                if (!exit.leads_farther) exit.routes.push_back(route_to(head));
            }
        }
        if (exit.routes.empty() && way_back >= 0) exit.routes.push_back(route_to(way_back));
        for (const Visit& visit : queue_) seen_[tiles_.index_of(visit.tile)] = false;
        for_each_tile(exit.tiles,
                      [&](Point p) { seen_[tiles_.index_of(p - step_of(exit.wall))] = false; });
        queue_.clear();
    }

    const Dungeon& map_;
    TileView tiles_;
    TerrainView terrain_;
    std::vector<std::int32_t> rooms_;
    std::vector<bool> seen_;
    std::vector<Visit> queue_;
    bool last_floor_ = map_.is_last_floor();
};

}  // namespace

std::vector<std::vector<Exit>> exits_of(const Dungeon& map) { return ExitFinder(map).find(); }

}  // namespace undercroft::io::writing::booklet
