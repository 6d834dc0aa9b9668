#include "undercroft/room_graph.hpp"

#include <algorithm>

#include "algorithms/components.hpp"
#include "analysis/tile_search.hpp"

namespace undercroft {
namespace {

void sort_and_deduplicate(std::vector<int>& rooms) {
    std::sort(rooms.begin(), rooms.end());
    rooms.erase(std::unique(rooms.begin(), rooms.end()), rooms.end());
}

}  // namespace

/// A passage is a connected part of the passable tiles outside rooms, or a place where two rooms
/// touch. The rooms along a passage are each other's neighbours.
RoomGraph::RoomGraph(const Dungeon& dungeon)
    : bounds_{0, 0, dungeon.width(), dungeon.height()},
      grid_(dungeon.room_grid()),
      distances_(dungeon.rooms().size()),
      passages_of_room_(dungeon.rooms().size()) {
    if (grid_.empty()) return;
    const detail::Map& map = detail::Map::of(dungeon);
    detail::Work work;
    work.finish(detail::analysis::sweep_from_entrance(work, map, [this](Point tile, int steps) {
        const int room = room_at(tile);
        if (room != no_room && !distances_[room]) distances_[room] = steps;
    }));

    const auto each_tile = [this](auto body) {
        for (int y = 0; y < bounds_.h; ++y) {
            for (int x = 0; x < bounds_.w; ++x) body(Point{x, y});
        }
    };
    const detail::BitPlane passable = work.finish(detail::analysis::pack_passable(work, map));
    detail::BitPlane outside = work.finish(detail::analysis::pack_passable(work, map));
    each_tile([&](Point tile) {
        if (room_at(tile) != no_room) outside.reset(tile);
    });
    const detail::Components between = work.finish(detail::label_components(work, outside));

    std::vector<std::vector<int>> rooms_along(static_cast<std::size_t>(between.count));
    each_tile([&](Point tile) {
        const int room = room_at(tile);
        if (room == no_room || !passable.test(tile)) return;
        for (const Point step : detail::directions) {
            const Point next = tile + step;
            if (outside.test(next)) {
                rooms_along[between.label_at(next)].push_back(room);
            } else if (passable.test(next) && room_at(next) > room) {
                add_passage({room, room_at(next)});
            }
        }
    });
    for (std::vector<int>& rooms : rooms_along) add_passage(std::move(rooms));
}

void RoomGraph::add_passage(std::vector<int> rooms) {
    sort_and_deduplicate(rooms);
    if (rooms.size() < 2) return;
    // Rooms that touch along a side would otherwise get a passage for each tile.
    const std::vector<int>& earlier = passages_of_room_[rooms.front()];
    if (!earlier.empty() && rooms_of_passage_[earlier.back()] == rooms) return;
    for (const int room : rooms) {
        passages_of_room_[room].push_back(static_cast<int>(rooms_of_passage_.size()));
    }
    rooms_of_passage_.push_back(std::move(rooms));
}

std::vector<int> RoomGraph::neighbours(int room) const {
    std::vector<int> found;
    if (room < 0 || room >= size()) return found;
    for (const int passage : passages_of_room_[room]) {
        for (const int other : rooms_of_passage_[passage]) {
            if (other != room) found.push_back(other);
        }
    }
    sort_and_deduplicate(found);
    return found;
}

std::optional<int> RoomGraph::distance(int room) const {
    if (room < 0 || room >= size()) return std::nullopt;
    return distances_[room];
}

}  // namespace undercroft
