#include "undercroft/room_graph.hpp"

#include "algorithms/flood.hpp"
#include "core/map.hpp"

namespace undercroft {
namespace {

void sort_and_deduplicate(std::vector<int>& rooms) {
    std::sort(rooms.begin(), rooms.end());
    rooms.erase(std::unique(rooms.begin(), rooms.end()), rooms.end());
}

}  // namespace

RoomGraph::RoomGraph(const Dungeon& dungeon)
    : bounds_{0, 0, dungeon.width(), dungeon.height()},
      grid_(dungeon.room_grid()),
      distances_(dungeon.rooms().size()),
      passages_of_room_(dungeon.rooms().size()) {
    if (grid_.empty()) return;
    detail::Work work;
    detail::Flood flood(detail::Map::of(dungeon).tiles());
    if (const std::optional<Point> entrance = dungeon.entrance()) {
        work.finish(flood.reopen(work));
        work.finish(flood.sweep(work, *entrance, [this](Point tile, int steps) {
            const int room = room_at(tile);
            if (room != no_room && !distances_[room]) distances_[room] = steps;
        }));
    }

    const auto each_tile = [this](auto body) {
        for (int y = 0; y < bounds_.h; ++y) {
            for (int x = 0; x < bounds_.w; ++x) body(Point{x, y});
        }
    };
    work.finish(flood.reopen(work));
    each_tile([&](Point tile) {
        const int room = room_at(tile);
        if (room == no_room) return;
        flood.close(tile);
        for (const int other : {room_at(tile + Point{1, 0}), room_at(tile + Point{0, 1})}) {
            if (other != no_room && other != room) add_passage({room, other});
        }
    });
    // What is still open lies between the rooms.
    each_tile([&](Point start) {
        if (!flood.is_open(start)) return;
        std::vector<int> rooms;
        work.finish(flood.sweep(work, start, [&](Point tile, int /*steps*/) {
            for (const Point step : detail::directions) {
                if (const int room = room_at(tile + step); room != no_room) rooms.push_back(room);
            }
        }));
        add_passage(std::move(rooms));
    });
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
