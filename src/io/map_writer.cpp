// The formats `json` and `jsonl`. They are streamed, since a tree of the largest map would take
// gigabytes.

#include "io/formats/output.hpp"
#include "io/formats/writers.hpp"
#include "io/json_text.hpp"
#include "undercroft/io/reports.hpp"

namespace undercroft::io::writing {
namespace {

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

        out_ << '{';
        key("format") << json_string(map_format_name);
        key("format_version") << map_format_version;
        write_origin();
        key("checksum") << json_string(map_.checksum());
        key("width") << map_.width();
        key("height") << map_.height();
        write_rows("grid", map_.tiles());
        if (!room_grid.empty()) write_rows("room_grid", std::span(room_grid));
        write_endpoint("entrance", map_.entrance());
        write_endpoint("exit", map_.exit());
        write_list("rooms", map_.rooms());
        write_list("doors", map_.doors());
        write_list("markers", map_.markers());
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

    /// Rooms come in runs, so each number is spelled once and then copied.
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
        start_object({room.bounds.x, room.bounds.y})
            << R"(,"w":)" << room.bounds.w << R"(,"h":)" << room.bounds.h << R"(,"center":[)"
            << room.center.x << ',' << room.center.y << R"(],"role":)" << Json{room.role};
        if (!room.name.empty()) out_ << R"(,"name":)" << Json{room.name};
        out_ << '}';
    }

    void write_entry(const Door& door) {
        start_object(door.position) << R"(,"secret":)" << (door.secret ? "true" : "false");
        if (door.key.empty()) {
            out_ << R"(,"key":null})";
        } else {
            out_ << R"(,"key":)" << Json{door.key} << '}';
        }
    }

    void write_entry(const Marker& marker) {
        start_object(marker.position)
            << R"(,"kind":)" << Json{marker.kind} << R"(,"tag":)" << Json{marker.tag} << '}';
    }

    Output& start_object(Point position) {
        return out_ << R"({"x":)" << position.x << R"(,"y":)" << position.y;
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
