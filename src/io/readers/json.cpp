// Maps from JSON. Unknown keys are skipped with a warning, so that games and later releases may add
// their own.

#include <algorithm>
#include <limits>
#include <set>

#include "io/fields.hpp"
#include "io/grid_rows.hpp"
#include "io/json_parser.hpp"
#include "io/json_seed.hpp"
#include "io/json_text.hpp"
#include "io/messages.hpp"
#include "io/option_visitors.hpp"
#include "io/readers/edits.hpp"
#include "io/readers/numbers.hpp"
#include "io/readers/readers.hpp"
#include "io/readers/text.hpp"
#include "io/recipe_json.hpp"
#include "io/text_file.hpp"
#include "undercroft/io/maps.hpp"

namespace undercroft::io {
namespace {

constexpr int largest_int = std::numeric_limits<int>::max();
constexpr Range<int> coordinate_range{0, max_side - 1};
constexpr Range<int> side_range{1, max_side};
constexpr Range<int> group_range{0, largest_int};

/// Keys that cause no warning though the dungeon may not keep them. `tree` is the Python
/// generator's.
constexpr std::array<std::string_view, 12> keys_about_map{
    "$schema", "format",    "format_version", "recipe", "seed", "effective_seed",
    "attempt", "algorithm", "stats",          "tree",   "flow", "chunk"};

Point read_position(Fields& fields) {
    return {fields.integer("x", coordinate_range), fields.integer("y", coordinate_range)};
}

Rect read_bounds(Fields& fields, std::optional<int> usual_side = {}) {
    const Point corner = read_position(fields);
    return {corner.x, corner.y, fields.integer("w", side_range, usual_side),
            fields.integer("h", side_range, usual_side)};
}

std::string read_label(Fields& fields, std::string_view key) {
    return fields.unless_foreign(key, [&](auto name) { return fields.text(name).value_or(""); });
}

Note read_note(Fields& fields) {
    return {fields.text("kind").value_or(""), fields.text("text").value_or("")};
}

std::vector<Note> read_notes(Fields& fields) {
    return fields.unless_foreign("notes", [&](auto key) { return fields.objects(key, read_note); });
}

DrawingTransform read_drawing(Fields& fields) {
    // A drawing's padding may hang over the map's edge.
    constexpr Range<int> anywhere{std::numeric_limits<int>::min(), largest_int};
    return {.position = {fields.integer("x", anywhere), fields.integer("y", anywhere)},
            .turns = fields.integer("turns", {0, 3}, 0),
            .mirrored = fields.flag("mirrored").value_or(false)};
}

Room read_room(Fields& fields) {
    const Rect bounds = read_bounds(fields);
    const auto drawing = [&](auto key) { return fields.object(key, read_drawing); };
    return {.bounds = bounds,
            .center = fields.point("center", coordinate_range).value_or(bounds.center()),
            .role = fields.text("role").value_or(Room{}.role),
            .name = fields.text("name").value_or(""),
            .node = read_label(fields, "node"),
            .drawing = fields.unless_foreign("drawing", drawing),
            .purpose = read_label(fields, "purpose"),
            .notes = read_notes(fields)};
}

Door read_door(Fields& fields) {
    return {.position = read_position(fields),
            .secret = fields.flag("secret").value_or(false),
            .key = fields.text("key").value_or(""),
            .group = fields.optional_integer("group", group_range),
            .one_way = fields.direction("one_way"),
            .latch = fields.flag("latch").value_or(false)};
}

/// People write `locked`, though it is a door's `key` that locks it.
bool is_locked_without_key(Fields& fields, const Door& door) {
    const Json* locked = fields.find("locked");
    if (locked == nullptr) return false;
    const bool says_locked = as_flag(*locked) != false && as_integer(*locked) != 0;
    if (says_locked == !door.key.empty()) return false;
    fields.warn("locked", says_locked ? "the door names no \"key\", so nothing opens it"
                                      : "is skipped, since a door that names a \"key\" is locked");
    return says_locked;
}

Marker read_marker(Fields& fields) {
    const auto group = [&](auto key) { return fields.optional_integer(key, group_range); };
    return {.position = read_position(fields),
            .kind = fields.text("kind").value_or(""),
            .tag = fields.text("tag").value_or(""),
            .group = fields.unless_foreign("group", group)};
}

Light read_light(Fields& fields) {
    return {.radius = fields.integer("radius", side_range),
            .color = fields.text("color").value_or(Light{}.color)};
}

Prop read_prop(Fields& fields) {
    return {.bounds = read_bounds(fields, 1),
            .kind = fields.text("kind").value_or(""),
            .facing = fields.direction("facing").value_or(Prop{}.facing),
            .blocks = fields.flag("blocks").value_or(false),
            .light = fields.object("light", read_light)};
}

struct ListedTerrain {
    Terrain terrain;
    std::optional<bool> blocks;
};

ListedTerrain read_terrain(Fields& fields) {
    return {{.name = fields.text("name").value_or(""),
             .cost = fields.integer("cost", {1, max_terrain_cost}, Terrain{}.cost),
             .needs = fields.text("needs").value_or("")},
            fields.flag("blocks")};
}

/// A terrain that does not say whether it blocks does so if it needs a key or lies on an obstacle.
std::vector<Terrain> settle_terrains(const std::vector<ListedTerrain>& listed,
                                     const DungeonParts& parts) {
    std::array<bool, max_terrains> on_obstacle{};
    for (std::size_t i = 0; i < parts.terrain_grid.size(); ++i) {
        const auto index = static_cast<std::size_t>(parts.terrain_grid[i]);
        if (index < on_obstacle.size() && parts.tiles[i] == Tile::obstacle)
            on_obstacle[index] = true;
    }
    std::vector<Terrain> terrains;
    for (const auto& [terrain, blocks] : listed) {
        const bool placed = terrains.size() < on_obstacle.size() && on_obstacle[terrains.size()];
        terrains.push_back(terrain);
        terrains.back().blocks = blocks.value_or(placed || !terrain.needs.empty());
    }
    return terrains;
}

/// A tag that no key of the map has.
std::string tag_of_no_key(const std::vector<Marker>& markers) {
    std::set<std::string_view> taken;
    for (const Marker& marker : markers) taken.insert(marker.tag);
    std::string tag = "unnamed";
    for (int number = 2; taken.contains(tag); ++number) tag = "unnamed " + std::to_string(number);
    return tag;
}

Result<std::optional<Origin>> read_origin(const Json& map, WarningList& warnings) {
    Fields fields(map, {}, warnings);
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
    Origin origin{std::move(saved->recipe), *saved->seed, *effective_seed, attempt};
    // Beside any other layout the key is somebody else's.
    const Json* flow = fields.find("flow");
    if (flow == nullptr || !std::holds_alternative<Cycles>(origin.layout()))
        return std::optional(std::move(origin));
    Layout layout;
    if (auto ok = options_from_json(*flow, OptionGroup::of(layout)); !ok)
        return error_within("flow", ok.error());
    if (!std::holds_alternative<Flow>(layout)) return bad_input("flow.kind", "must be flow");
    origin.flow = std::get<Flow>(std::move(layout));
    return std::optional(std::move(origin));
}

/// `0 (floor), 1 (wall) or 2 (door)`, for all the kinds.
std::string tile_numbers_in_words() {
    std::string words;
    for (std::size_t i = 0; i < tile_kinds.size(); ++i) {
        if (i > 0) words += i + 1 < tile_kinds.size() ? ", " : " or ";
        words += std::to_string(i) + " (" + std::string(tile_kinds[i].name) + ")";
    }
    return words;
}

class JsonMapReader {
public:
    /// `grids` are those that the JSON need not hold.
    explicit JsonMapReader(MapGrids grids) : given_(std::move(grids)) {}
    explicit JsonMapReader(ReadOptions options) : options_(std::move(options)), is_file_(true) {}

    Result<reading::ParsedMap> read(std::string_view text) {
        has_own_numbers_ = !options_.legend.empty() && !starts_like_saved_map(text);
        const auto take = [this](std::string_view key, std::size_t index, const Json& entry) {
            return take_entry({.key = key, .index = index}, entry);
        };
        const auto take_row = [this](std::string_view key, std::span<const std::int32_t> row) {
            if (GridRows<std::int32_t>* layer = layer_named(key)) return layer->add_if_valid(row);
            return key == "grid" && grid_.add_if_valid(row);
        };
        // The format is checked first, since a newer one may have entries that look wrong.
        Result<Json> map =
            parse_json(text, {long_lists_of_map, take, take_row, check_map_format, "grid"});
        if (!map) return map.error();
        if (map->is_array()) *map = Json::object();
        if (!map->is_object()) return wrong_value("", "a JSON object", *map);
        if (auto ok = check_map_format(*map); !ok) return ok.error();
        if (auto ok = take_given_grids(); !ok) return ok.error();
        if (auto ok = take_drawn_grid(); !ok) return ok.error();
        return assemble(*map);
    }

private:
    GridRows<std::int32_t>* layer_named(std::string_view key) {
        if (key == "grid" && has_own_numbers_) return &numbers_;
        if (key == "room_grid") return &room_grid_;
        return key == "terrain_grid" ? &terrain_grid_ : nullptr;
    }

    Result<void> take_entry(const JsonPath& path, const Json& entry) {
        if (path.key == "grid" && entry.is_string() && path.index == text_rows_.size()) {
            if (text_rows_.size() == max_side)
                return bad_input(path.text(), past_side_limit("rows"));
            text_rows_.push_back(entry.get_ref<const std::string&>());
            return {};
        }
        if (GridRows<std::int32_t>* layer = layer_named(path.key); layer || path.key == "grid") {
            const Result<void> added = layer != nullptr ? layer->add(entry) : grid_.add(entry);
            return added ? added : error_within(path.text(), added.error());
        }
        if (path.key == "door_rooms") return {};  // They follow from the tiles.
        Fields fields(entry, path, warnings_);
        if (path.key == "rooms") parts_.rooms.push_back(read_room(fields));
        if (path.key == "markers") parts_.markers.push_back(read_marker(fields));
        if (path.key == "props") parts_.props.push_back(read_prop(fields));
        if (path.key == "doors") {
            const Door& door = parts_.doors.emplace_back(read_door(fields));
            if (is_locked_without_key(fields, door)) keyless_.push_back(parts_.doors.size() - 1);
        }
        return fields.finish();
    }

    Result<void> take_given_grids() {
        const auto take = [this](std::string_view key, auto& rows, auto& cells) {
            const Result<void> taken = rows.take_all(std::move(cells), given_.width, given_.height);
            return taken ? taken : error_within(key, taken.error());
        };
        Result<void> ok = take("grid", grid_, given_.tiles);
        if (ok) ok = take("room_grid", room_grid_, given_.room_grid);
        if (ok) ok = take("terrain_grid", terrain_grid_, given_.terrain_grid);
        return ok;
    }

    /// Reads a grid whose rows are text, or numbers that a legend explains.
    Result<void> take_drawn_grid() {
        if (text_rows_.empty() && numbers_.height == 0) return {};
        if (!text_rows_.empty() && grid_.height + numbers_.height > 0) {
            return bad_input("grid", "has both rows of text and rows of numbers");
        }
        const reading::PlaceName place = [](std::size_t row, std::size_t column) {
            return "grid." + std::to_string(row) + ", column " + std::to_string(column + 1);
        };
        const std::vector<std::string_view> rows(text_rows_.begin(), text_rows_.end());
        Result<reading::ParsedMap> map =
            rows.empty()
                ? reading::read_tile_numbers(numbers_.cells, numbers_.width, options_, place)
                : reading::read_text_rows(rows, options_, place);
        if (!map) return map.error();
        DungeonParts& drawn = drawn_.emplace(std::move(*map)).parts;
        return grid_.take_all(std::move(drawn.tiles), drawn.width, drawn.height);
    }

    /// Adds what the grid's own characters or numbers stood for.
    Result<void> add_drawn_parts(reading::ParsedMap& map) {
        DungeonParts& parts = map.parts;
        DungeonParts& drawn = drawn_->parts;
        if (!parts.entrance) parts.entrance = drawn.entrance;
        if (!parts.exit) parts.exit = drawn.exit;
        parts.doors.insert(parts.doors.end(), drawn.doors.begin(), drawn.doors.end());
        parts.markers.insert(parts.markers.end(), drawn.markers.begin(), drawn.markers.end());
        map.warnings.insert(map.warnings.end(), drawn_->warnings.begin(), drawn_->warnings.end());
        map.whole = false;
        map.used_legend = true;
        if (drawn.terrains.empty()) return {};
        if (!parts.terrains.empty()) return bad_input("terrains", "is given by the legend too");
        parts.terrains = std::move(drawn.terrains);
        parts.terrain_grid = std::move(drawn.terrain_grid);
        return {};
    }

    [[nodiscard]] Result<void> check_sizes() const {
        if (parts_.width != grid_.width || parts_.height != grid_.height) {
            return other_size("width and height say", parts_.width, parts_.height);
        }
        for (const auto& [subject, layer] : {std::pair("room_grid is", &room_grid_),
                                             std::pair("terrain_grid is", &terrain_grid_)}) {
            if (layer->height > 0 && (layer->width != grid_.width || layer->height != grid_.height))
                return other_size(subject, layer->width, layer->height);
        }
        return check_overlap();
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
        return bad_input("grid", "is " + detail::size_text(grid_.width, grid_.height) + ", but " +
                                     std::string(subject) + " " + detail::size_text(width, height));
    }

    /// The long lists are empty by now, so this finds only a value that is no list at all.
    static void expect_lists(Fields& fields) {
        const auto list = [&](std::string_view key) { return fields.list(key); };
        for (const std::string_view key : long_lists_of_map) {
            key == "props" || key == "door_rooms" ? fields.unless_foreign(key, list) : list(key);
        }
    }

    Result<reading::ParsedMap> assemble(const Json& map) {
        Fields fields(map, {}, warnings_);
        expect_lists(fields);
        if (fields.status() && grid_.height == 0) {
            const bool is_recipe = member(map, "layout") != nullptr;
            return bad_input("grid", is_recipe ? "is missing; this is a recipe, not yet a map"
                                               : "is missing or has no rows");
        }
        parts_.width = fields.integer("width", side_range, grid_.width);
        parts_.height = fields.integer("height", side_range, grid_.height);
        parts_.entrance = fields.point("entrance", coordinate_range);
        parts_.exit = fields.point("exit", coordinate_range);
        const std::vector<ListedTerrain> terrains = fields.objects("terrains", read_terrain);
        parts_.title = read_label(fields, "title");
        parts_.notes = read_notes(fields);
        std::optional<std::string> checksum = fields.text("checksum");
        for (const std::string_view key : keys_about_map) fields.find(key);
        if (auto ok = fields.finish(); !ok) return ok.error();
        if (auto ok = check_sizes(); !ok) return ok.error();
        Result<std::optional<Origin>> origin = read_origin(map, warnings_);
        if (!origin) return origin.error();

        parts_.origin = std::move(*origin);
        parts_.tiles = std::move(grid_.cells);
        parts_.room_grid = std::move(room_grid_.cells);
        parts_.terrain_grid = std::move(terrain_grid_.cells);
        parts_.terrains = settle_terrains(terrains, parts_);
        if (!keyless_.empty()) {
            const std::string tag = tag_of_no_key(parts_.markers);
            for (const std::size_t door : keyless_) parts_.doors[door].key = tag;
        }
        reading::ParsedMap parsed{std::move(parts_), std::move(checksum), warnings_.all(), true};
        if (drawn_) {
            if (auto ok = add_drawn_parts(parsed); !ok) return ok.error();
        } else if (is_file_ && parsed.checksum) {
            // We saved it, so whatever no longer suits its tile has been painted over.
            reading::fit_to_tiles(parsed);
        }
        return parsed;
    }

    GridRows<Tile> grid_{{0, static_cast<int>(tile_kinds.size()) - 1}, tile_numbers_in_words()};
    GridRows<std::int32_t> room_grid_{{no_room, largest_int}, "a room's index, or -1"};
    GridRows<std::int32_t> terrain_grid_{{no_terrain, max_terrains - 1},
                                         "a terrain's index, or -1"};
    GridRows<std::int32_t> numbers_{{std::numeric_limits<int>::min(), largest_int},
                                    "a tile's number"};
    std::vector<std::string> text_rows_;
    std::optional<reading::ParsedMap> drawn_;
    MapGrids given_;
    ReadOptions options_;
    bool is_file_ = false;
    bool has_own_numbers_ = false;
    DungeonParts parts_;
    /// The doors that say they are locked and name no key.
    std::vector<std::size_t> keyless_;
    WarningList warnings_;
};

}  // namespace

Result<reading::ParsedMap> reading::parse_map_json(std::string_view json) {
    return JsonMapReader(ReadOptions{}).read(json);
}

const reading::MapReader reading::json_reader{
    [](const MapSource& source) { return source.is_json(); },
    [](const MapSource& source) { return JsonMapReader(source.options).read(source.text); }};

Result<MapFile> read_map_parts(MapGrids grids, std::string_view json) {
    if (json.size() > max_map_bytes) return too_large("a map", max_map_bytes);
    if (auto ok = detail::check_range("width", grids.width, 1, max_side); !ok) return ok.error();
    if (auto ok = detail::check_range("height", grids.height, 1, max_side); !ok) return ok.error();
    Result<reading::ParsedMap> map = JsonMapReader(std::move(grids)).read(json);
    if (!map) return map.error();
    Result<Dungeon> dungeon = Dungeon::from_parts(std::move(map->parts));
    if (!dungeon) return dungeon.error();
    return MapFile{std::move(*dungeon), std::move(map->checksum), std::move(map->warnings)};
}

}  // namespace undercroft::io
