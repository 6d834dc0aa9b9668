#include "io/formats/booklet/gazetteer.hpp"

#include <algorithm>
#include <utility>

#include "io/formats/tile_view.hpp"
#include "undercroft/adventure.hpp"

namespace undercroft::io::writing::booklet {
namespace {

/// Of the keys or locks of one tag, in one sentence.
constexpr std::size_t most_named = 6;

}  // namespace

std::string tile_text(Point tile) {
    return "(" + std::to_string(tile.x) + ",\xc2\xa0" + std::to_string(tile.y) + ")";
}

Gazetteer::Gazetteer(std::span<const NumberedFloor> floors) : floors_(floors) {
    for (const NumberedFloor& floor : floors) {
        const Dungeon& map = floor.map;
        Index& index = indices_.emplace_back(Index{map.room_grid()});
        for (const Marker& marker : map.markers()) {
            if (marker.kind == key_kind) index.keys[marker.tag].push_back(marker.position);
        }
        std::vector<DoorRooms> sides;
        for (const WholeDoor& whole : whole_doors(map)) {
            if (whole.door->key.empty()) continue;
            if (sides.empty()) sides = door_rooms(map);
            index.locks[whole.door->key].push_back(
                {whole.door->position, sides[whole.door - map.doors().data()]});
        }
        for (const Terrain& terrain : map.terrains()) {
            if (!terrain.needs.empty()) index.locks[terrain.needs].push_back({{}, {}, &terrain});
        }
    }
}

int Gazetteer::room_at(int floor, Point tile) const {
    const std::vector<std::int32_t>& rooms = indices_[floor].rooms;
    return rooms.empty() ? no_room : rooms[tile.y * floors_[floor].map.width() + tile.x];
}

Words Gazetteer::room(int floor, int index) const {
    return {"room\xc2\xa0" + std::to_string(index + 1), Place{floors_[floor].number, index + 1}};
}

void Gazetteer::name_floor(int floor, int here, Phrase& phrase) const {
    if (floor != here && floors_.size() > 1) {
        phrase << " on floor\xc2\xa0" << std::to_string(floors_[floor].number);
    }
}

void Gazetteer::locate(int floor, Point tile, int here, Phrase& phrase) const {
    if (const int index = room_at(floor, tile); index != no_room) {
        phrase << "in " << room(floor, index);
    } else {
        phrase << "at " << Words{tile_text(tile), Place{floors_[floor].number}};
    }
    name_floor(floor, here, phrase);
}

std::string Gazetteer::key_called(int floor, std::string_view tag) const {
    if (tag.empty()) return "a key";
    if (tag == small_key) return "a small key";
    const std::string own(tag);
    const std::string_view name = key_name(floors_[floor].map, tag);
    if (!name.empty()) return std::string(name) + " (" + own + ")";
    const auto locks = indices_[floor].locks.find(tag);
    const bool is_tool =
        locks != indices_[floor].locks.end() && locks->second[0].crossing != nullptr;
    return "the " + own + (is_tool || own.ends_with("key") ? "" : " key");
}

void Gazetteer::locate_key(int floor, std::string_view tag, int here, Phrase& phrase) const {
    int source = floor;
    while (source >= 0 && !indices_[source].keys.contains(tag)) --source;
    if (source < 0) {
        phrase << (floors_[0].number > 1 ? "from an earlier floor" : "which is not on the map");
        return;
    }
    const std::vector<Point>& keys = indices_[source].keys.at(tag);
    const std::size_t count = std::min(keys.size(), most_named + 1);
    for (std::size_t i = 0; i < count; ++i) {
        phrase << joint(i, count, " or ");
        if (i == most_named) {
            phrase << "elsewhere";
        } else {
            locate(source, keys[i], here, phrase);
        }
    }
}

void Gazetteer::name_lock(int floor, const Lock& lock, int here, Phrase& phrase) const {
    const auto [low, high] = std::minmax(lock.between[0], lock.between[1]);
    if (lock.crossing != nullptr) {
        phrase << "a way across the " << lock.crossing->name;
    } else if (low == no_room || low == high) {
        phrase << "the door at " << tile_text(lock.tile);
    } else {
        phrase << "the door between " << room(floor, low) << " and " << room(floor, high);
    }
    name_floor(floor, here, phrase);
}

void Gazetteer::tell_use(int floor, std::string_view tag, int here, Phrase& phrase) const {
    if (tag == small_key) {
        phrase << "opens any one small lock, and is spent";
        return;
    }
    std::vector<std::pair<int, const Lock*>> opened;
    for (int later = floor; later < std::ssize(indices_); ++later) {
        if (later > floor && indices_[later].keys.contains(tag)) break;
        const auto locks = indices_[later].locks.find(tag);
        if (locks == indices_[later].locks.end()) continue;
        for (const Lock& lock : locks->second) opened.emplace_back(later, &lock);
    }
    phrase << "opens ";
    if (opened.empty()) phrase << (floors_[floor].stacked ? "nothing on this floor" : "no door");
    const std::size_t count = std::min(opened.size(), most_named + 1);
    for (std::size_t i = 0; i < count; ++i) {
        phrase << joint(i, count, ", and ");
        if (i == most_named) {
            phrase << std::to_string(opened.size() - i) << " more";
        } else {
            name_lock(opened[i].first, *opened[i].second, here, phrase);
        }
    }
}

std::vector<std::string_view> Gazetteer::keys_on(int floor) const {
    std::vector<std::string_view> tags;
    for (const auto& [tag, tiles] : indices_[floor].keys) tags.push_back(tag);
    return tags;
}

}  // namespace undercroft::io::writing::booklet
