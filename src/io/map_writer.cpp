// The formats `json` and `jsonl`. They are streamed, since a tree of the largest map would take
// gigabytes.

#include <algorithm>

#include "io/formats/output.hpp"
#include "io/formats/writers.hpp"
#include "io/json_text.hpp"
#include "undercroft/door_rooms.hpp"
#include "undercroft/io/reports.hpp"

namespace undercroft::io::writing {
namespace {

/// 2 if a reader of version 1 would be wrong about where a player can go.
int format_version_of(const Dungeon& map) {
    const auto is_new = [](const Door& door) {
        return door.one_way || (door.group && (door.secret || !door.key.empty()));
    };
    Tile newest = Tile::floor;
    for (const Tile tile : map.tiles()) newest = std::max(newest, tile);
    return newest > Tile::door || std::any_of(map.doors().begin(), map.doors().end(), is_new) ? 2
                                                                                              : 1;
}

/// Puts each key, row and list entry on a line of its own, or else everything on one.
class MapWriter {
public:
    MapWriter(const Dungeon& map, Sink& sink, bool one_line)
        : map_(map),
          out_(sink),
          before_key_(one_line ? "" : "\n  "),
          before_entry_(one_line ? "" : "\n    "),
          ending_(one_line ? "}\n" : "\n}\n") {}

    void write() {
        // Before the first byte, since these may run out of memory.
        const std::string stats = stats_json(measure(map_));
        const std::vector<std::int32_t> room_grid = map_.room_grid();
        const std::vector<std::int32_t> terrain_grid = map_.terrain_grid();

        out_ << '{';
        key("format") << json_string(map_format_name);
        key("format_version") << format_version_of(map_);
        write_origin();
        key("checksum") << json_string(map_.checksum());
        key("width") << map_.width();
        key("height") << map_.height();
        if (const std::optional<Chunk> chunk = chunk_of(map_)) key("chunk") << chunk_json(*chunk);
        write_rows("grid", map_.tiles());
        if (!room_grid.empty()) write_rows("room_grid", std::span(room_grid));
        if (!terrain_grid.empty()) {
            write_list("terrains", map_.terrains());
            write_rows("terrain_grid", std::span(terrain_grid));
        }
        write_endpoint("entrance", map_.entrance());
        write_endpoint("exit", map_.exit());
        write_list("rooms", map_.rooms());
        write_list("doors", map_.doors());
        if (!map_.doors().empty() && !map_.rooms().empty())
            write_list("door_rooms", door_rooms(map_));
        write_list("markers", map_.markers());
        if (!map_.props().empty()) write_list("props", map_.props());
        if (!map_.title().empty()) key("title") << json_string(map_.title());
        if (!map_.notes().empty()) write_list("notes", map_.notes());
        key("stats") << stats << ending_;
        out_.flush();
    }

private:
    Output& key(std::string_view name) {
        return out_ << key_comma_ << before_key_ << '"' << name << "\":";
    }

    void write_origin() {
        const std::optional<Origin>& origin = map_.origin();
        key("recipe") << (origin ? recipe_line(origin->recipe) : "null");
        key("seed") << (origin ? seed_text(origin->seed) : "null");
        key("effective_seed") << (origin ? seed_text(origin->effective_seed) : "null");
        key("attempt") << (origin ? std::to_string(origin->attempt) : "null");
        key("algorithm") << (origin ? json_string(origin->algorithm()) : "null");
        if (origin && origin->flow) key("flow") << flow_line(*origin->flow);
    }

    void write_endpoint(std::string_view name, std::optional<Point> point) {
        if (point) {
            key(name) << '[' << point->x << ',' << point->y << ']';
        } else {
            key(name) << "null";
        }
    }

    template <class Cell>
    void write_rows(std::string_view name, std::span<const Cell> cells) {
        const auto width = static_cast<std::size_t>(map_.width());
        std::vector<std::span<const Cell>> rows;
        for (; !cells.empty(); cells = cells.subspan(width)) rows.push_back(cells.first(width));
        write_list(name, rows);
    }

    template <class Entries>
    void write_list(std::string_view name, const Entries& entries) {
        key(name) << '[';
        Separator comma;
        for (const auto& entry : entries) {
            out_ << comma << before_entry_;
            write_entry(entry);
        }
        out_ << (entries.empty() ? "" : before_key_) << ']';
    }

    void write_entry(std::span<const Tile> row) {
        out_ << '[';
        char* at = out_.reserve(2 * row.size());
        for (const Tile tile : row) {
            *at++ = static_cast<char>('0' + static_cast<int>(tile));
            *at++ = ',';
        }
        at[-1] = ']';
        out_.advance(at);
    }

    /// Rooms and terrain come in runs, so each number is spelled once and then copied.
    void write_entry(std::span<const std::int32_t> row) {
        std::array<char, 16> text{'['};
        std::size_t length = 0;
        for (std::size_t x = 0; x < row.size(); ++x) {
            if (x < 2 || row[x] != row[x - 1]) {
                text[0] = x == 0 ? '[' : ',';
                length = std::to_chars(&text[1], &text.back(), row[x]).ptr - text.data();
            }
            char* at = out_.reserve(text.size());
            std::memcpy(at, text.data(), text.size());
            out_.advance(at + length);
        }
        out_ << ']';
    }

    void write_entry(const Room& room) {
        start_object(room.bounds);
        field("center") << '[' << room.center.x << ',' << room.center.y << ']';
        field("role") << json_string(room.role);
        if (!room.name.empty()) field("name") << json_string(room.name);
        if (!room.node.empty()) field("node") << json_string(room.node);
        if (room.drawing) {
            field("drawing");
            start_object(room.drawing->position);
            field("turns") << room.drawing->turns;
            field("mirrored") << flag(room.drawing->mirrored) << '}';
        }
        if (!room.purpose.empty()) field("purpose") << json_string(room.purpose);
        if (!room.notes.empty()) {
            field("notes") << '[';
            Separator comma;
            for (const Note& note : room.notes) {
                out_ << comma;
                write_entry(note);
            }
            out_ << ']';
        }
        out_ << '}';
    }

    void write_entry(const Door& door) {
        start_object(door.position);
        field("secret") << flag(door.secret);
        field("key") << text_or_null(door.key);
        if (door.group) field("group") << *door.group;
        if (door.one_way) field("one_way") << json_string(direction_name(*door.one_way));
        if (door.latch) field("latch") << flag(true);
        out_ << '}';
    }

    void write_entry(const DoorRooms& rooms) { out_ << '[' << rooms[0] << ',' << rooms[1] << ']'; }

    void write_entry(const Marker& marker) {
        start_object(marker.position);
        field("kind") << json_string(marker.kind);
        field("tag") << json_string(marker.tag);
        if (marker.group) field("group") << *marker.group;
        out_ << '}';
    }

    void write_entry(const Terrain& terrain) {
        out_ << R"({"name":)" << json_string(terrain.name);
        field("blocks") << flag(terrain.blocks);
        field("cost") << terrain.cost;
        field("needs") << text_or_null(terrain.needs) << '}';
    }

    void write_entry(const Prop& prop) {
        start_object(prop.bounds);
        field("kind") << json_string(prop.kind);
        field("facing") << json_string(direction_name(prop.facing));
        field("blocks") << flag(prop.blocks);
        if (prop.light) {
            field("light") << R"({"radius":)" << prop.light->radius;
            field("color") << json_string(prop.light->color) << '}';
        }
        out_ << '}';
    }

    void write_entry(const Note& note) {
        out_ << R"({"kind":)" << json_string(note.kind);
        field("text") << json_string(note.text) << '}';
    }

    void start_object(Point position) {
        out_ << R"({"x":)" << position.x << R"(,"y":)" << position.y;
    }

    void start_object(Rect bounds) {
        start_object(Point{bounds.x, bounds.y});
        out_ << R"(,"w":)" << bounds.w << R"(,"h":)" << bounds.h;
    }

    /// A key of a list's entry, after its first.
    Output& field(std::string_view name) { return out_ << ',' << '"' << name << '"' << ':'; }

    static std::string_view flag(bool value) { return value ? "true" : "false"; }
    static std::string text_or_null(const std::string& text) {
        return text.empty() ? "null" : json_string(text);
    }

    const Dungeon& map_;
    Output out_;
    Separator key_comma_;
    std::string_view before_key_;
    std::string_view before_entry_;
    std::string_view ending_;
};

}  // namespace

Result<void> write_json(const Dungeon& map, const ExportOptions& /*options*/, Sink& sink) {
    MapWriter(map, sink, false).write();
    return {};
}

Result<void> write_jsonl(const Dungeon& map, const ExportOptions& /*options*/, Sink& sink) {
    MapWriter(map, sink, true).write();
    return {};
}

}  // namespace undercroft::io::writing
