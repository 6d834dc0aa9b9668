// The JSON of Watabou's One Page Dungeon: rectangles of floor on a grid with no edge.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "io/fields.hpp"
#include "io/json_parser.hpp"
#include "io/messages.hpp"
#include "io/readers/readers.hpp"
#include "io/readers/saved_things.hpp"

namespace undercroft::io::reading {
namespace watabou {

constexpr Range<int> anywhere{-1'000'000, 1'000'000};

/// In the order of the file's numbers.
enum class DoorType : std::uint8_t {
    open,
    door,
    narrow,
    way_out,
    portcullis,
    double_door,
    secret,
    barred,
    stairs_down,
    steps
};

struct Area {
    Rect bounds;
    bool is_round;
};

struct Doorway {
    Point position;
    int type;
};

/// Columns and notes lie between tiles as often as on them.
struct Spot {
    double x = 0;
    double y = 0;

    [[nodiscard]] Point tile() const {
        return {static_cast<int>(std::floor(x)), static_cast<int>(std::floor(y))};
    }
};

struct Remark {
    std::string text;
    std::optional<Spot> spot;
};

Point read_tile(Fields& fields) {
    return {fields.integer("x", anywhere), fields.integer("y", anywhere)};
}

Spot read_spot(Fields& fields) {
    return {fields.number("x", anywhere), fields.number("y", anywhere)};
}

Area read_area(Fields& fields) {
    const Point corner = read_tile(fields);
    fields.find("ending");
    return {{corner.x, corner.y, fields.integer("w", {1, max_side}),
             fields.integer("h", {1, max_side})},
            fields.flag("rotunda").value_or(false)};
}

Doorway read_doorway(Fields& fields) {
    fields.find("dir");
    return {read_tile(fields), fields.integer("type", {0, 1000}, static_cast<int>(DoorType::door))};
}

Remark read_remark(Fields& fields) {
    fields.find("ref");
    return {fields.text("text").value_or(""), fields.object("pos", read_spot)};
}

/// Of a round room, the tiles whose middles are inside the curve.
std::vector<Rect> shape_of(const Area& area) {
    const Rect box = area.bounds;
    if (!area.is_round) return {box};
    const auto squared = [](std::int64_t value) { return value * value; };
    std::vector<Rect> rows;
    for (int y = 0; y < box.h; ++y) {
        const std::int64_t reach = (squared(box.h) - squared(2 * y + 1 - box.h)) * squared(box.w);
        int inset = 0;
        while (2 * inset + 2 < box.w && squared(2 * inset + 1 - box.w) * squared(box.h) > reach)
            ++inset;
        rows.push_back({box.x + inset, box.y + y, box.w - 2 * inset, 1});
    }
    return rows;
}

class Reader {
public:
    Result<ParsedMap> read(const Json& document) {
        Fields fields(document, {}, warnings_);
        fields.find("version");
        std::vector<Area> areas = fields.objects("rects", read_area);
        const std::vector<Doorway> doorways = fields.objects("doors", read_doorway);
        const std::vector<Remark> remarks = fields.objects("notes", read_remark);
        const std::vector<Spot> columns = fields.objects("columns", read_spot);
        const std::vector<Point> water = fields.objects("water", read_tile);
        parts_.title = fields.text("title").value_or("");
        const std::string story = fields.text("story").value_or("");
        if (auto ok = fields.finish(); !ok) return ok.error();
        if (areas.empty()) return bad_input("rects", "is empty, so the map has no floor");

        for (const Doorway& doorway : doorways) {
            areas.push_back({{doorway.position.x, doorway.position.y, 1, 1}, false});
        }
        if (auto ok = frame(areas); !ok) return ok.error();
        std::vector<SavedRoom> rooms = carve(areas);
        for (std::size_t i = 0; i < doorways.size(); ++i) add_doorway(doorways[i], i);
        add_saved_rooms(std::move(rooms), parts_);
        name_room(parts_.exit, "exit");
        name_room(parts_.entrance, "start");
        for (const Point tile : water) add_water(tile - origin_);
        for (std::size_t i = 0; i < columns.size(); ++i) add_column(columns[i], i);
        if (!story.empty()) parts_.notes.push_back({"hook", story});
        for (const Remark& remark : remarks) {
            Room* room = remark.spot ? room_at(remark.spot->tile() - origin_) : nullptr;
            (room != nullptr ? room->notes : parts_.notes).push_back({"special", remark.text});
        }
        return ParsedMap{.parts = std::move(parts_), .warnings = warnings_.all()};
    }

private:
    [[nodiscard]] std::size_t index_of(Point tile) const {
        return static_cast<std::size_t>(tile.y) * parts_.width + tile.x;
    }
    [[nodiscard]] bool is_floor(Point tile) const {
        return Rect{0, 0, parts_.width, parts_.height}.contains(tile) &&
               parts_.tiles[index_of(tile)] == Tile::floor;
    }
    Room* room_at(Point tile) {
        if (!is_floor(tile) || parts_.rooms.empty()) return nullptr;
        const std::int32_t room = parts_.room_grid[index_of(tile)];
        return room == no_room ? nullptr : &parts_.rooms[room];
    }
    void name_room(std::optional<Point> stairs, std::string_view role) {
        for (int way = 0; stairs && way < 4; ++way) {
            if (Room* room = room_at(*stairs + step_of(static_cast<Direction>(way))))
                room->role = role;
        }
    }

    /// Sizes the map, with a wall all round.
    Result<void> frame(const std::vector<Area>& areas) {
        origin_ = {anywhere.max, anywhere.max};
        Point end{anywhere.min, anywhere.min};
        std::int64_t covered = 0;
        for (const auto& [box, is_round] : areas) {
            origin_ = {std::min(origin_.x, box.x - 1), std::min(origin_.y, box.y - 1)};
            end = {std::max(end.x, box.right() + 1), std::max(end.y, box.bottom() + 1)};
            covered += std::int64_t{box.w} * box.h;
        }
        parts_.width = end.x - origin_.x;
        parts_.height = end.y - origin_.y;
        if (std::max(parts_.width, parts_.height) > max_side) {
            return bad_input(
                "rects", "span " + past_side_limit(parts_.width > max_side ? "columns" : "rows"));
        }
        // This keeps the time linear.
        if (covered > std::int64_t{4} * parts_.width * parts_.height) {
            return bad_input("rects", "cover more than 4 times the map");
        }
        parts_.tiles.assign(index_of({0, parts_.height}), Tile::wall);
        return {};
    }

    /// A rectangle one tile wide is a corridor or a doorway, and any other a room.
    std::vector<SavedRoom> carve(std::vector<Area>& areas) {
        std::vector<SavedRoom> rooms;
        for (Area& area : areas) {
            area.bounds.x -= origin_.x;
            area.bounds.y -= origin_.y;
            std::vector<Rect> shape = shape_of(area);
            for (const Rect part : shape) {
                for (int y = part.y; y < part.bottom(); ++y) {
                    std::fill_n(&parts_.tiles[index_of({part.x, y})], part.w, Tile::floor);
                }
            }
            if (std::min(area.bounds.w, area.bounds.h) == 1) continue;
            rooms.push_back(
                {{.bounds = area.bounds, .center = area.bounds.center()}, {}, std::move(shape)});
        }
        return rooms;
    }

    void add_doorway(const Doorway& doorway, std::size_t index) {
        const Point tile = doorway.position - origin_;
        const auto warn = [&](std::string_view problem) {
            warnings_.add({.key = "doors", .index = index}, problem);
        };
        const auto is = [&](DoorType type) { return doorway.type == static_cast<int>(type); };
        if (is(DoorType::open) || is(DoorType::narrow) || is(DoorType::steps)) return;
        if (is(DoorType::way_out) && doorway.position == Point{0, 0}) {
            parts_.entrance = tile;
        } else if (is(DoorType::stairs_down) && !parts_.exit) {
            parts_.exit = tile;
        } else if (is(DoorType::way_out) || is(DoorType::stairs_down)) {
            parts_.markers.push_back({tile, "stairs", is(DoorType::way_out) ? "up" : "down"});
        } else if (std::exchange(parts_.tiles[index_of(tile)], Tile::door) != Tile::door) {
            parts_.doors.push_back({.position = tile, .secret = is(DoorType::secret)});
        }
        if (is(DoorType::portcullis) || is(DoorType::barred)) {
            warn("a portcullis or a barred door is read as a plain door");
        } else if (doorway.type > static_cast<int>(DoorType::steps)) {
            warn("its type is unknown, so it is read as a plain door");
        }
    }

    /// The file's water runs on through the rock.
    void add_water(Point tile) {
        if (!is_floor(tile)) return;
        if (parts_.terrains.empty()) {
            parts_.terrains.push_back({.name = "water", .cost = 2});
            parts_.terrain_grid.assign(parts_.tiles.size(), no_terrain);
        }
        parts_.terrain_grid[index_of(tile)] = 0;
    }

    /// A column stands where tiles meet and blocks none, so it goes on the one nearest the walls.
    void add_column(Spot spot, std::size_t index) {
        Point tile = spot.tile() - origin_;
        if (const Room* room = room_at(tile)) {
            const Rect box = room->bounds;
            if (spot.x == std::floor(spot.x) && 2 * (tile.x - box.x) < box.w && tile.x > box.x)
                --tile.x;
            if (spot.y == std::floor(spot.y) && 2 * (tile.y - box.y) < box.h && tile.y > box.y)
                --tile.y;
        }
        if (is_floor(tile)) {
            parts_.props.push_back({.bounds = {tile.x, tile.y, 1, 1}, .kind = "pillar"});
        } else {
            warnings_.add({.key = "columns", .index = index}, "is not on floor, and is left out");
        }
    }

    Point origin_;  ///< The file's coordinates of our top left tile.
    DungeonParts parts_;
    WarningList warnings_;
};

}  // namespace watabou

const MapReader watabou_reader{[](const MapSource& source) { return source.has_key("rects"); },
                               [](const MapSource& source) -> Result<ParsedMap> {
                                   const Result<Json> document = parse_json(source.text);
                                   if (!document) return document.error();
                                   return watabou::Reader().read(*document);
                               }};

}  // namespace undercroft::io::reading
