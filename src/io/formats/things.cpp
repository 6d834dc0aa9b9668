#include "io/formats/things.hpp"

#include <utility>

#include "io/formats/looks.hpp"
#include "io/json_text.hpp"

namespace undercroft::io::writing {
namespace {

Property if_any(std::string_view name, decltype(Property::value) value) {
    return {name, std::move(value), true};
}

// Properties are flat, so a list or an object is text, in the JSON of a saved map.

std::string notes_text(std::span<const Note> notes) {
    std::string text;
    for (const Note& note : notes) {
        text.append(text.empty() ? "[" : ",").append(R"({"kind":)").append(json_string(note.kind));
        text.append(R"(,"text":)").append(json_string(note.text)).append("}");
    }
    return text.empty() ? text : text + "]";
}

std::string drawing_text(const std::optional<DrawingTransform>& drawing) {
    if (!drawing) return {};
    return R"({"x":)" + std::to_string(drawing->position.x) + R"(,"y":)" +
           std::to_string(drawing->position.y) + R"(,"turns":)" + std::to_string(drawing->turns) +
           R"(,"mirrored":)" + (drawing->mirrored ? "true}" : "false}");
}

std::string origin_text(const std::optional<Origin>& origin) {
    if (!origin) return {};
    return R"({"seed":)" + seed_text(origin->seed) + R"(,"effective_seed":)" +
           seed_text(origin->effective_seed) + R"(,"attempt":)" + std::to_string(origin->attempt) +
           R"(,"recipe":)" + recipe_line(origin->recipe) +
           (origin->flow ? R"(,"flow":)" + flow_line(*origin->flow) : "") + "}";
}

/// The room's tiles as `[x,y,w,h]`s from its corner; empty if they fill its bounds.
std::string shape_text(Rect bounds, std::span<const Rect> parts) {
    if (parts.size() == 1 && parts[0] == bounds) return {};
    std::string text = "[";
    for (const Rect part : parts) {
        text += text.size() > 1 ? ",[" : "[";
        for (const int number : {part.x - bounds.x, part.y - bounds.y, part.w, part.h}) {
            (text += std::to_string(number)) += ',';
        }
        text.back() = ']';
    }
    return text + "]";
}

Thing room_thing(const Room& room, int index, std::span<const Rect> parts) {
    return {ThingType::room,
            index,
            room.bounds,
            0x7f9cc4,
            room.name.empty() ? room.role : room.name,
            {{"index", index},
             {"role", room.role},
             {"name", room.name},
             {"center_x", room.center.x},
             {"center_y", room.center.y},
             if_any("shape", shape_text(room.bounds, parts)),
             if_any("node", room.node),
             if_any("drawing", drawing_text(room.drawing)),
             if_any("purpose", room.purpose),
             if_any("notes", notes_text(room.notes))}};
}

Thing door_thing(const WholeDoor& whole, int index) {
    const Door& door = *whole.door;
    return {ThingType::door,
            index,
            whole.tiles,
            sign_of(whole).color(),
            door.key,
            {{"secret", door.secret},
             {"locked", !door.key.empty()},
             {"key", door.key},
             {"vertical", whole.upright},
             if_any("group", door.group.value_or(-1)),
             if_any("one_way", std::string(door.one_way ? direction_name(*door.one_way) : "")),
             if_any("latch", door.latch)},
            whole.facing()};
}

Thing stairs_thing(ThingType type, Point tile) {
    const std::string_view name = thing_type_names[static_cast<std::size_t>(type)];
    return {type, 0, one_tile(tile), sign_of(Subject::stairs, name).color(), name};
}

Thing marker_thing(const Marker& marker, int index) {
    return {
        ThingType::marker,
        index,
        one_tile(marker.position),
        sign_of(marker).color(),
        marker.kind,
        {{"kind", marker.kind}, {"tag", marker.tag}, if_any("group", marker.group.value_or(-1))}};
}

Thing prop_thing(const Prop& prop, int index) {
    return {ThingType::prop,
            index,
            prop.bounds,
            sign_of(prop).color(),
            prop.kind,
            {{"kind", prop.kind},
             {"facing", std::string(direction_name(prop.facing))},
             {"blocks", prop.blocks},
             if_any("light_radius", prop.light ? prop.light->radius : -1),
             if_any("light_color", prop.light ? prop.light->color : std::string())},
            prop.facing};
}

void visit_rooms(const Dungeon& map, const ThingVisitor& visit) {
    if (map.rooms().empty()) return;
    const TileView tiles(map);
    const std::vector<std::int32_t> grid = map.room_grid();
    const auto shapes = merged_rectangles(tiles.bounds(), map.rooms().size(),
                                          [&](Point p) { return grid[tiles.index_of(p)]; });
    for (int i = 0; i < std::ssize(shapes); ++i) visit(room_thing(map.rooms()[i], i, shapes[i]));
}

}  // namespace

bool Property::is_left_out() const {
    if (!optional) return false;
    if (const auto* flag = std::get_if<bool>(&value)) return !*flag;
    if (const auto* number = std::get_if<int>(&value)) return *number == -1;
    return std::get<std::string>(value).empty();
}

Output& operator<<(Output& out, const Property& property) {
    if (const auto* flag = std::get_if<bool>(&property.value)) {
        return out << (*flag ? "true" : "false");
    }
    if (const auto* number = std::get_if<int>(&property.value)) return out << *number;
    return out << Json{std::get<std::string>(property.value)};
}

void write_members(std::span<const Property> properties, Output& out) {
    Separator comma;
    for (const Property& property : properties) {
        if (!property.is_left_out()) out << comma << '"' << property.name << "\":" << property;
    }
}

void for_each_thing(const Dungeon& map, const ThingVisitor& visit, ThingType first,
                    ThingType last) {
    const auto wanted = [&](ThingType type) { return type >= first && type <= last; };
    if (wanted(ThingType::room)) visit_rooms(map, visit);
    if (wanted(ThingType::door)) {
        for (const WholeDoor& door : whole_doors(map)) {
            visit(door_thing(door, static_cast<int>(door.door - map.doors().data())));
        }
    }
    for (const auto& [type, tile] :
         {std::pair{ThingType::entrance, map.entrance()}, std::pair{ThingType::exit, map.exit()}}) {
        if (wanted(type) && tile) visit(stairs_thing(type, *tile));
    }
    if (int index = 0; wanted(ThingType::marker)) {
        for (const Marker& marker : map.markers()) visit(marker_thing(marker, index++));
    }
    if (int index = 0; wanted(ThingType::prop)) {
        for (const Prop& prop : map.props()) visit(prop_thing(prop, index++));
    }
}

void for_each_thing_type(const ThingVisitor& visit) {
    const Door door;
    visit(room_thing({}, 0, {}));
    visit(door_thing({&door, one_tile({}), false}, 0));
    visit(stairs_thing(ThingType::entrance, {}));
    visit(stairs_thing(ThingType::exit, {}));
    visit(marker_thing({}, 0));
    visit(prop_thing({}, 0));
}

std::size_t count_things(const Dungeon& map) {
    return map.rooms().size() + whole_doors(map).size() + map.markers().size() +
           map.props().size() + (map.entrance() ? 1 : 0) + (map.exit() ? 1 : 0);
}

Properties properties_of(const Dungeon& map) {
    return {if_any("title", map.title()), if_any("notes", notes_text(map.notes())),
            if_any("origin", origin_text(map.origin()))};
}

Properties properties_of(const Terrain& terrain, int index) {
    return {{"index", index},
            {"name", terrain.name},
            {"blocks", terrain.blocks},
            {"cost", terrain.cost},
            {"needs", terrain.needs}};
}

}  // namespace undercroft::io::writing
