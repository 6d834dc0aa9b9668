#include "analysis/names.hpp"

#include <algorithm>

#include "text/words.hpp"

namespace undercroft::detail::analysis {

bool Names::is_schematic() const { return !map_->rooms.empty() && map_->rooms[0].bounds.w == 0; }

std::string Names::room_number(int room) const {
    return is_schematic() ? '"' + abridged(map_->rooms[room].node) + '"' : std::to_string(room + 1);
}

std::string Names::at_tile(Point tile) const {
    return is_schematic() ? "" : " at " + point_text(tile);
}

std::string Names::on_floor(Point tile) const {
    const int room = rooms_.at(tile);
    return (room == no_room ? "" : " in room " + room_number(room)) + at_tile(tile);
}

std::string Names::in_doorway(Point tile) const {
    int low = no_room;
    int high = no_room;
    for (const Point step : directions) {
        const int room = rooms_.at(tile + step);
        if (room == no_room) continue;
        low = low == no_room ? room : std::min(low, room);
        high = std::max(high, room);
    }
    std::string at = at_tile(tile);
    if (low == no_room) return at;
    if (low == high) return " of room " + room_number(low) + at;
    return " between rooms " + room_number(low) + " and " + room_number(high) + at;
}

std::string Names::exit() const { return "the exit" + on_floor(map_->exit.value_or(Point{})); }

std::string Names::key(const Key& key) const {
    return "the " + abridged(key.marker->tag) + " key" + on_floor(key.marker->position);
}

std::string Names::lock(const Barrier& barrier) const {
    if (barrier.door == nullptr) {
        const Terrain& terrain = map_->terrains[map_->terrain_grid()[barrier.position]];
        return "the " + abridged(terrain.name) +
               (is_schematic() ? in_doorway(barrier.position) : on_floor(barrier.position));
    }
    const std::string& tag = barrier.door->key;
    return "the " + (tag == small_key ? "locked" : abridged(tag)) + " door" +
           in_doorway(barrier.position);
}

std::string Names::one_way(const Barrier& barrier) const {
    return (barrier.is_one_way() ? "the one-way door" : "the latched door") +
           in_doorway(barrier.position);
}

Task<const Barrier*> first_with_lock(Work& work, const Barriers& barriers, Item lock) {
    return first_of(work, barriers.list, [lock](const Barrier& each) { return each.lock == lock; });
}

}  // namespace undercroft::detail::analysis
