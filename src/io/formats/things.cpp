#include "io/formats/things.hpp"

#include "io/formats/terrain.hpp"

namespace undercroft::io::writing {
namespace {

constexpr Rect one_tile(Point p) { return {p.x, p.y, 1, 1}; }

void visit_room(const Room& room, int index, const ThingVisitor& visit) {
    const std::array<Property, 5> properties{{{"index", index},
                                              {"role", room.role},
                                              {"name", room.name},
                                              {"center_x", room.center.x},
                                              {"center_y", room.center.y}}};
    visit({ThingType::room, index, room.bounds, 0x7f9cc4, room.name.empty() ? room.role : room.name,
           properties});
}

void visit_door(const Door& door, int index, bool upright, const ThingVisitor& visit) {
    const bool locked = !door.key.empty();
    const std::array<Property, 4> properties{
        {{"secret", door.secret}, {"locked", locked}, {"key", door.key}, {"vertical", upright}}};
    const Color color = locked        ? key_color(door.key).color
                        : door.secret ? secret_color
                                      : door_color;
    visit({ThingType::door, index, one_tile(door.position), color, door.key, properties});
}

void visit_stairs(ThingType type, Point tile, const ThingVisitor& visit) {
    const bool up = type == ThingType::entrance;
    visit(
        {type, 0, one_tile(tile), up ? entrance_color : exit_color, up ? "entrance" : "exit", {}});
}

void visit_marker(const Marker& marker, int index, const ThingVisitor& visit) {
    const std::array<Property, 2> properties{{{"kind", marker.kind}, {"tag", marker.tag}}};
    visit({ThingType::marker, index, one_tile(marker.position), marker_color(marker), marker.kind,
           properties});
}

}  // namespace

Output& operator<<(Output& out, const Property& property) {
    if (const auto* flag = std::get_if<bool>(&property.value)) {
        return out << (*flag ? "true" : "false");
    }
    if (const auto* number = std::get_if<int>(&property.value)) return out << *number;
    return out << Json{std::get<std::string_view>(property.value)};
}

void for_each_thing(const Dungeon& map, const ThingVisitor& visit, ThingType first,
                    ThingType last) {
    const auto wanted = [&](ThingType type) { return type >= first && type <= last; };
    if (int index = 0; wanted(ThingType::room)) {
        for (const Room& room : map.rooms()) visit_room(room, index++, visit);
    }
    if (int index = 0; wanted(ThingType::door)) {
        const TileView terrain(map);
        for (const Door& door : map.doors()) {
            visit_door(door, index++, terrain.is_upright_door(door.position), visit);
        }
    }
    if (wanted(ThingType::entrance) && map.entrance()) {
        visit_stairs(ThingType::entrance, *map.entrance(), visit);
    }
    if (wanted(ThingType::exit) && map.exit()) visit_stairs(ThingType::exit, *map.exit(), visit);
    if (int index = 0; wanted(ThingType::marker)) {
        for (const Marker& marker : map.markers()) visit_marker(marker, index++, visit);
    }
}

void for_each_thing_type(const ThingVisitor& visit) {
    visit_room({}, 0, visit);
    visit_door({}, 0, false, visit);
    visit_stairs(ThingType::entrance, {}, visit);
    visit_stairs(ThingType::exit, {}, visit);
    visit_marker({}, 0, visit);
}

std::size_t count_things(const Dungeon& map) {
    return map.rooms().size() + map.doors().size() + map.markers().size() +
           (map.entrance() ? 1 : 0) + (map.exit() ? 1 : 0);
}

std::string title_of(const Room& room) {
    if (room.name.empty()) return room.role + " room";
    const bool role_says_more = room.role != "normal" && room.role != room.name;
    return role_says_more ? room.name + " (" + room.role + ")" : room.name;
}

std::string title_of(const Door& door) {
    const std::string title = door.secret ? "Secret door" : "Door";
    return door.key.empty() ? title : title + ", locked: " + door.key;
}

std::string title_of(const Marker& marker) {
    return marker.tag.empty() ? marker.kind : marker.kind + ": " + marker.tag;
}

}  // namespace undercroft::io::writing
