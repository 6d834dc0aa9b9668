#include "io/readers/saved_things.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <limits>

#include "io/fields.hpp"
#include "io/json_parser.hpp"
#include "io/messages.hpp"
#include "io/readers/readers.hpp"

namespace undercroft::io::reading {
namespace {

/// A property whose text is some keys of a map's JSON, read as the JSON of a one-tile map.
std::optional<DungeonParts> parts_in_property(SavedProperties& properties, std::string_view name,
                                              const std::string& members) {
    Result<ParsedMap> map = parse_map_json(R"({"grid":[[0]],)" + members);
    if (map) return std::move(map->parts);
    if (properties.status) properties.status = bad_input(name, map.error().message);
    return {};
}

std::vector<Note> saved_notes(SavedProperties& properties) {
    const std::string_view text = properties.text("notes");
    // What a person typed there is a note too.
    if (!text.starts_with("[{"))
        return std::vector<Note>(text.empty() ? 0 : 1, {"", std::string(text)});
    auto parts = parts_in_property(properties, "notes", R"("notes":)" + std::string(text) + "}");
    return parts ? std::move(parts->notes) : std::vector<Note>();
}

std::optional<DrawingTransform> saved_drawing(SavedProperties& properties) {
    const std::string_view text = properties.text("drawing");
    if (text.empty()) return {};
    const auto parts = parts_in_property(
        properties, "drawing",
        R"("rooms":[{"x":0,"y":0,"w":1,"h":1,"drawing":)" + std::string(text) + "}]}");
    return parts && !parts->rooms.empty() ? parts->rooms[0].drawing : std::nullopt;
}

/// From `[[x,y,w,h],...]`, counted from the corner of the bounds.
std::vector<Rect> saved_shape(Rect bounds, SavedProperties& properties) {
    const std::string_view text = properties.text("shape");
    if (!text.starts_with('[')) return {bounds};
    std::vector<Rect> shape;
    std::array<int, 4> part{};
    std::size_t count = 0;
    const char* const end = text.data() + text.size();
    for (const char* at = text.data(); at != end;) {
        if (*at == '[' || *at == ']' || *at == ',' || *at == ' ') {
            ++at;
            continue;
        }
        int& number = part[count++ % part.size()];
        const auto [stop, problem] = std::from_chars(at, end, number);
        if (problem != std::errc{} || number < 0 || number > max_side) {
            count = 1;
            break;
        }
        at = stop;
        if (count % part.size() != 0) continue;
        shape.push_back(
            clipped({bounds.x + part[0], bounds.y + part[1], part[2], part[3]}, bounds));
    }
    if (count % part.size() != 0) properties.refuse("shape", "a list of [x,y,w,h]");
    return shape;
}

}  // namespace

std::string_view SavedProperties::text(std::string_view name) const {
    for (const auto& [key, value] : all_) {
        if (key == name) return value;
    }
    return {};
}

bool SavedProperties::has(std::string_view name) const {
    return std::any_of(all_.begin(), all_.end(), [name](auto each) { return each.first == name; });
}

bool SavedProperties::flag(std::string_view name) {
    const std::string_view value = text(name);
    if (value == "1" || same_name(value, "true")) return true;
    if (!value.empty() && value != "0" && !same_name(value, "false")) refuse(name, "true or false");
    return false;
}

std::optional<int> SavedProperties::number(std::string_view name) {
    const std::string_view value = text(name);
    if (value.empty() || value == "-1") return {};
    int number = 0;
    const char* const end = value.data() + value.size();
    const auto [stop, problem] = std::from_chars(value.data(), end, number);
    if (problem == std::errc{} && stop == end && number >= 0) return number;
    refuse(name, "an integer from 0");
    return {};
}

std::optional<Direction> SavedProperties::direction(std::string_view name) {
    const std::string_view value = text(name);
    if (const auto index = find_name(value, direction_names)) return static_cast<Direction>(*index);
    if (!value.empty()) refuse(name, "one of " + comma_list(direction_names));
    return {};
}

void SavedProperties::refuse(std::string_view name, std::string_view wanted) {
    if (!status) return;
    status = bad_input(name,
                       "must be " + std::string(wanted) + ", not \"" + abridged(text(name)) + "\"");
}

Rect clipped(Rect area, Rect bounds) {
    const Point corner{std::max(area.x, bounds.x), std::max(area.y, bounds.y)};
    const Point size =
        Point{std::min(area.right(), bounds.right()), std::min(area.bottom(), bounds.bottom())} -
        corner;
    return size.x > 0 && size.y > 0 ? Rect{corner.x, corner.y, size.x, size.y} : Rect{};
}

SavedRoom saved_room(Rect bounds, SavedProperties& properties) {
    return {{.bounds = bounds,
             .center = {properties.number("center_x").value_or(-1),
                        properties.number("center_y").value_or(-1)},
             .role = properties.has("role") ? std::string(properties.text("role")) : Room{}.role,
             .name = std::string(properties.text("name")),
             .node = std::string(properties.text("node")),
             .drawing = saved_drawing(properties),
             .purpose = std::string(properties.text("purpose")),
             .notes = saved_notes(properties)},
            properties.number("index"),
            saved_shape(bounds, properties)};
}

Door saved_door(Point position, SavedProperties& properties) {
    return {.position = position,
            .secret = properties.flag("secret"),
            .key = std::string(properties.text("key")),
            .group = properties.number("group"),
            .one_way = properties.direction("one_way"),
            .latch = properties.flag("latch")};
}

Marker saved_marker(Point position, SavedProperties& properties) {
    return {position, std::string(properties.text("kind")), std::string(properties.text("tag")),
            properties.number("group")};
}

Prop saved_prop(Rect bounds, SavedProperties& properties) {
    Prop prop{bounds, std::string(properties.text("kind")),
              properties.direction("facing").value_or(Prop{}.facing), properties.flag("blocks")};
    if (const std::optional<int> radius = properties.number("light_radius")) {
        const std::string_view color = properties.text("light_color");
        prop.light = Light{*radius, color.empty() ? Light{}.color : std::string(color)};
    }
    return prop;
}

Terrain saved_terrain(SavedProperties& properties) {
    return {std::string(properties.text("name")), properties.flag("blocks"),
            properties.number("cost").value_or(Terrain{}.cost),
            std::string(properties.text("needs"))};
}

void read_map_properties(SavedProperties& properties, DungeonParts& parts) {
    parts.title = properties.text("title");
    parts.notes = saved_notes(properties);
    const std::string_view origin = properties.text("origin");
    if (!origin.starts_with("{\"")) return;
    if (auto saved = parts_in_property(properties, "origin", std::string(origin.substr(1)))) {
        parts.origin = std::move(saved->origin);
    }
}

void add_saved_rooms(std::vector<SavedRoom> rooms, DungeonParts& parts) {
    if (rooms.empty()) return;
    std::vector<std::pair<int, std::size_t>> order;
    order.reserve(rooms.size());
    for (const SavedRoom& saved : rooms) {
        order.emplace_back(saved.index.value_or(std::numeric_limits<int>::max()), order.size());
    }
    std::sort(order.begin(), order.end());
    parts.room_grid.assign(parts.tiles.size(), no_room);
    for (const auto& [index, position] : order) {
        Room& room = rooms[position].room;
        // A room that was moved has left its centre behind.
        const bool needs_center = !room.bounds.contains(room.center);
        const Point middle = room.bounds.center();
        int nearest = std::numeric_limits<int>::max();
        if (needs_center) room.center = middle;
        for (const Rect part : rooms[position].shape) {
            for (int y = part.y; y < part.bottom(); ++y) {
                for (int x = part.x; x < part.right(); ++x) {
                    const Tile tile = parts.tiles[y * parts.width + x];
                    if (tile == Tile::wall) continue;
                    if (tile == Tile::door && part == room.bounds) continue;
                    parts.room_grid[y * parts.width + x] = static_cast<int>(parts.rooms.size());
                    const int distance = std::abs(x - middle.x) + std::abs(y - middle.y);
                    if (!needs_center || tile != Tile::floor || distance >= nearest) continue;
                    nearest = distance;
                    room.center = {x, y};
                }
            }
        }
        parts.rooms.push_back(std::move(room));
    }
}

}  // namespace undercroft::io::reading
