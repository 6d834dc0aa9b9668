#include "undercroft/door_rooms.hpp"

#include <map>
#include <span>

#include "core/map.hpp"

namespace undercroft {
namespace detail {
namespace {

class RoomSearch {
public:
    explicit RoomSearch(const Dungeon& dungeon)
        : tiles_(Map::of(dungeon).tiles()),
          rooms_(dungeon.room_grid()),
          seen_(rooms_.size()),
          visits_left_(std::int64_t{64} * tiles_.area()) {}

    /// The tiles of one door, in reading order.
    DoorRooms sides_of(std::span<const Point> door) {
        const Point first = door.front();
        const auto open_sides = [&](Point step) {
            return (is_open(first - step) ? 1 : 0) + (is_open(first + step) ? 1 : 0);
        };
        const bool leads_east =
            door.size() > 1 ? door[1].x == first.x : open_sides({1, 0}) > open_sides({0, 1});
        const Point through = leads_east ? Point{1, 0} : Point{0, 1};
        const std::int32_t before = nearest_room(door, through * -1);
        return {before, nearest_room(door, through)};
    }

private:
    [[nodiscard]] bool is_open(Point tile) const {
        return tiles_.bounds().contains(tile) && is_walkable(tiles_[tile]);
    }

    void reach(Point tile) {
        if (!is_open(tile) || seen_[tiles_.index_of(tile)]) return;
        seen_[tiles_.index_of(tile)] = true;
        queue_.push_back(tile);
    }

    std::int32_t nearest_room(std::span<const Point> door, Point step) {
        for (const Point tile : door) reach(tile);
        for (const Point tile : door) reach(tile + step);
        std::int32_t room = no_room;
        for (std::size_t head = door.size(); head < queue_.size() && visits_left_-- > 0; ++head) {
            const Point tile = queue_[head];
            room = rooms_[tiles_.index_of(tile)];
            if (room != no_room) break;
            for (const Point onward : directions) reach(tile + onward);
        }
        for (const Point tile : queue_) seen_[tiles_.index_of(tile)] = false;
        queue_.clear();
        return room;
    }

    ConstTiles tiles_;
    std::vector<std::int32_t> rooms_;
    std::vector<bool> seen_;
    std::vector<Point> queue_;
    std::int64_t visits_left_;
};

}  // namespace
}  // namespace detail

std::vector<DoorRooms> door_rooms(const Dungeon& dungeon) {
    const auto& doors = dungeon.doors();
    std::vector<DoorRooms> joined(doors.size(), {no_room, no_room});
    if (doors.empty() || dungeon.rooms().empty()) return joined;

    std::map<int, std::vector<Point>> wide;
    for (const Door& door : doors) {
        if (door.group) wide[*door.group].push_back(door.position);
    }
    detail::RoomSearch search(dungeon);
    std::map<int, DoorRooms> of_group;
    for (const auto& [group, tiles] : wide) of_group[group] = search.sides_of(tiles);
    for (std::size_t i = 0; i < doors.size(); ++i) {
        const Door& door = doors[i];
        joined[i] = door.group ? of_group[*door.group] : search.sides_of({&door.position, 1});
    }
    return joined;
}

}  // namespace undercroft
