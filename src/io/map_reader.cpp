// Maps from JSON. Unknown keys are skipped, so that games and later releases may add their own.

#include <algorithm>
#include <limits>

#include "io/messages.hpp"
#include "io/recipe_json.hpp"
#include "io/text_file.hpp"
#include "io/text_map.hpp"
#include "undercroft/io/maps.hpp"

namespace undercroft::io {
namespace {

constexpr Range<int> coordinate_range{0, max_side - 1};
constexpr Range<int> side_range{1, max_side};
constexpr int largest_int = std::numeric_limits<int>::max();

std::optional<int> integer_in(const Json& value, Range<int> range) {
    const std::optional<std::int64_t> number = as_integer(value);
    if (!number || *number < range.min || *number > range.max) return {};
    return static_cast<int>(*number);
}

/// Reads the keys of one object, and keeps the first fault. A null is like an absent key.
class Fields {
public:
    explicit Fields(const Json& object) : object_(object) {
        if (!object.is_object()) status_ = wrong_value("", "an object", object);
    }

    [[nodiscard]] const Result<void>& status() const { return status_; }

    int integer(std::string_view key, Range<int> range, std::optional<int> fallback = {}) {
        const Json* given = find(key);
        if (given == nullptr && !fallback && status_) status_ = bad_input(key, "is missing");
        if (given == nullptr) return fallback.value_or(0);
        if (const std::optional<int> number = integer_in(*given, range)) return *number;
        status_ = wrong_value(key, integer_wanted(range), *given);
        return 0;
    }

    Point position() { return {integer("x", coordinate_range), integer("y", coordinate_range)}; }

    std::optional<Point> point(std::string_view key) {
        const Json* given = find(key);
        if (given == nullptr) return {};
        if (given->is_array() && given->size() == 2) {
            const std::optional<int> x = integer_in(given->front(), coordinate_range);
            const std::optional<int> y = integer_in(given->back(), coordinate_range);
            if (x && y) return Point{*x, *y};
        }
        status_ = bad_input(key, "must be [x, y], each " + integer_wanted(coordinate_range));
        return {};
    }

    std::optional<std::string> text(std::string_view key) {
        return typed(key, as_text, "text in quotes");
    }
    bool flag(std::string_view key) { return typed(key, as_flag, "true or false").value_or(false); }

    const Json* find(std::string_view key) {
        const Json* given = status_ ? member(object_, key) : nullptr;
        return given != nullptr && given->is_null() ? nullptr : given;
    }

private:
    template <class T>
    std::optional<T> typed(std::string_view key, std::optional<T> (*convert)(const Json&),
                           std::string_view wanted) {
        const Json* given = find(key);
        if (given == nullptr) return {};
        std::optional<T> value = convert(*given);
        if (!value) status_ = wrong_value(key, wanted, *given);
        return value;
    }

    const Json& object_;
    Result<void> status_;
};

/// Gathers a rectangle of integers, row by row.
template <class Cell>
struct GridRows {
    Range<int> range;
    std::string_view wanted;
    int width = 0;
    int height = 0;
    std::vector<Cell> cells{};

    /// Declines a row that does not fit, so that `add` says why.
    bool add_if_valid(std::span<const std::int32_t> row) {
        const int length = static_cast<int>(row.size());
        const auto fits = [this](int value) { return value >= range.min && value <= range.max; };
        if (height == max_side || (height > 0 && length != width) ||
            !std::all_of(row.begin(), row.end(), fits)) {
            return false;
        }
        width = length;
        ++height;
        cells.resize(cells.size() + row.size());
        std::transform(row.begin(), row.end(), cells.end() - length,
                       [](int value) { return static_cast<Cell>(value); });
        return true;
    }

    Result<void> add(const Json& row) {
        if (!row.is_array()) return wrong_value("", "a list of numbers", row);
        if (height == max_side) return bad_input("", past_side_limit("rows"));
        if (row.size() > max_side) return bad_input("", past_side_limit("columns"));
        const int length = static_cast<int>(row.size());
        if (length == 0) return bad_input("", "is empty");
        if (height++ == 0) width = length;
        if (length != width) return bad_input("", unequal_row(length, width));
        for (const Json& value : row.get_ref<const Json::array_t&>()) {
            const std::optional<int> number = integer_in(value, range);
            if (!number) return wrong_value(std::to_string(cells.size() % width), wanted, value);
            cells.push_back(static_cast<Cell>(*number));
        }
        return {};
    }
};

Result<std::optional<Origin>> origin_of(const Json& map) {
    Fields fields(map);
    if (fields.find("recipe") == nullptr) return std::optional<Origin>();
    Result<RecipeFile> saved = saved_recipe(map);
    if (!saved) return saved.error();
    Result<Seed> effective_seed = *saved->seed;
    if (const Json* given = fields.find("effective_seed")) {
        effective_seed = seed_from_json("effective_seed", *given);
    }
    if (!effective_seed) return effective_seed.error();
    const int attempt = fields.integer("attempt", {1, largest_int}, 1);
    if (!fields.status()) return fields.status().error();
    return std::optional(Origin{std::move(saved->recipe), *saved->seed, *effective_seed, attempt});
}

class JsonMapReader {
public:
    Result<MapFile> read(std::string_view text) {
        const auto take = [this](std::string_view key, std::size_t index, const Json& entry) {
            Result<void> taken = take_entry(key, entry);
            if (taken) return taken;
            return Result<void>(
                error_within(child_path(key, std::to_string(index)), taken.error()));
        };
        const auto take_row = [this](std::string_view key, std::span<const std::int32_t> row) {
            if (key == "grid") return grid_.add_if_valid(row);
            return key == "room_grid" && room_grid_.add_if_valid(row);
        };
        // The format is checked first, since a newer one may have entries that look wrong.
        Result<Json> map =
            parse_json(text, {long_lists_of_map, take, take_row, check_map_format, "grid"});
        if (!map) return map.error();
        if (map->is_array()) *map = Json::object();
        if (!map->is_object()) return wrong_value("", "a JSON object", *map);
        if (auto ok = check_map_format(*map); !ok) return ok.error();
        if (auto ok = check_lists(*map); !ok) return ok.error();
        if (auto ok = check_overlap(); !ok) return ok.error();
        return assemble(*map);
    }

private:
    Result<void> take_entry(std::string_view key, const Json& entry) {
        if (key == "grid") return grid_.add(entry);
        if (key == "room_grid") return room_grid_.add(entry);
        Fields fields(entry);
        const Point at = fields.position();
        if (key == "rooms") {
            const Rect bounds{at.x, at.y, fields.integer("w", side_range),
                              fields.integer("h", side_range)};
            parts_.rooms.push_back({bounds, fields.point("center").value_or(bounds.center()),
                                    fields.text("role").value_or(Room{}.role),
                                    fields.text("name").value_or("")});
        } else if (key == "doors") {
            parts_.doors.push_back({at, fields.flag("secret"), fields.text("key").value_or("")});
        } else {
            parts_.markers.push_back(
                {at, fields.text("kind").value_or(""), fields.text("tag").value_or("")});
        }
        return fields.status();
    }

    [[nodiscard]] Result<void> check_lists(const Json& map) const {
        for (const std::string_view key : long_lists_of_map) {
            const Json* list = Fields(map).find(key);
            if (list != nullptr && !list->is_array()) return wrong_value(key, "a list", *list);
        }
        if (grid_.height == 0) {
            const bool is_recipe = member(map, "layout") != nullptr;
            return bad_input("grid", is_recipe ? "is missing; this is a recipe, not yet a map"
                                               : "is missing or has no rows");
        }
        if (room_grid_.height == 0 ||
            (room_grid_.width == grid_.width && room_grid_.height == grid_.height)) {
            return {};
        }
        return other_size("room_grid is", room_grid_.width, room_grid_.height);
    }

    /// Without a room grid, each room is painted over its bounds. This keeps that time linear.
    [[nodiscard]] Result<void> check_overlap() const {
        constexpr std::size_t most_layers = 16;
        std::uint64_t area = 0;
        for (const Room& room : parts_.rooms) area += room.bounds.w * room.bounds.h;
        if (room_grid_.height > 0 || area <= most_layers * grid_.cells.size()) return {};
        return bad_input("rooms", "their bounds cover more than " + std::to_string(most_layers) +
                                      " times the map; correct them or give a room_grid");
    }

    [[nodiscard]] Error other_size(std::string_view subject, int width, int height) const {
        const auto size = [](int w, int h) { return std::to_string(w) + "x" + std::to_string(h); };
        return bad_input("grid", "is " + size(grid_.width, grid_.height) + ", but " +
                                     std::string(subject) + " " + size(width, height));
    }

    Result<MapFile> assemble(const Json& map) {
        Fields fields(map);
        parts_.width = fields.integer("width", side_range, grid_.width);
        parts_.height = fields.integer("height", side_range, grid_.height);
        parts_.entrance = fields.point("entrance");
        parts_.exit = fields.point("exit");
        std::optional<std::string> checksum = fields.text("checksum");
        if (!fields.status()) return fields.status().error();
        if (parts_.width != grid_.width || parts_.height != grid_.height) {
            return other_size("width and height say", parts_.width, parts_.height);
        }
        Result<std::optional<Origin>> origin = origin_of(map);
        if (!origin) return origin.error();
        parts_.origin = std::move(*origin);
        parts_.tiles = std::move(grid_.cells);
        parts_.room_grid = std::move(room_grid_.cells);
        Result<Dungeon> dungeon = Dungeon::from_parts(std::move(parts_));
        if (!dungeon) return dungeon.error();
        return MapFile{std::move(*dungeon), std::move(checksum)};
    }

    GridRows<Tile> grid_{{0, static_cast<int>(Tile::door)}, "0 (floor), 1 (wall) or 2 (door)"};
    GridRows<std::int32_t> room_grid_{{no_room, largest_int}, "a room's index, or -1"};
    DungeonParts parts_;
};

}  // namespace

Result<MapFile> read_map_file(std::string_view contents) {
    if (contents.size() > max_map_bytes) return too_large("a map", max_map_bytes);
    const Result<std::string_view> text = text_of_file(contents);
    if (!text) return text.error();
    const std::size_t start = std::min(text->find_first_not_of(" \t\r\n"), text->size());
    const bool is_json = text->substr(start, 1).find_first_of("{[/") == 0;
    if (is_json) return JsonMapReader().read(*text);

    Result<DungeonParts> parts = parts_from_text(*text);
    if (!parts) return parts.error();
    Result<Dungeon> dungeon = Dungeon::from_parts(std::move(*parts));
    if (!dungeon) return dungeon.error();
    return MapFile{std::move(*dungeon)};
}

Result<Dungeon> read_map(std::string_view contents) {
    Result<MapFile> file = read_map_file(contents);
    if (!file) return file.error();
    return std::move(file->dungeon);
}

}  // namespace undercroft::io
