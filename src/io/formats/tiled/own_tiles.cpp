#include "io/formats/tiled/own_tiles.hpp"

#include <algorithm>
#include <charconv>

#include "io/formats/texts.hpp"
#include "io/formats/tiled/tileset.hpp"
#include "io/messages.hpp"

namespace undercroft::io::writing {
namespace {

std::string_view without_spaces(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

Result<void> read_tile_ids(std::string_view list, int count, std::map<std::string, int>& ids) {
    while (!list.empty()) {
        const std::string_view entry = list.substr(0, list.find(','));
        list.remove_prefix(std::min(entry.size() + 1, list.size()));
        if (without_spaces(entry).empty()) continue;
        const std::size_t sign = std::min(entry.rfind('='), entry.size() - 1);
        const std::string kind = lower_case(without_spaces(entry.substr(0, sign)));
        const std::string_view number = without_spaces(entry.substr(sign + 1));
        int id = -1;
        const char* const end = number.data() + number.size();
        if (std::from_chars(number.data(), end, id).ptr != end || id < 0 || id >= count ||
            kind.empty()) {
            return bad_input("tile_ids", "\"" + abridged(entry) + "\" is not like altar=12, with " +
                                             integer_wanted({0, count - 1}));
        }
        if (!ids.emplace(kind, id).second)
            return bad_input("tile_ids", "names " + abridged(kind) + " twice");
    }
    return {};
}

/// From the whole tile that the user gave, or else by its name. It fills in the tile.
Result<std::uint8_t> color_for(const WangSet& set, const std::string& name,
                               std::optional<int>& id) {
    const std::optional<std::uint8_t> color = id ? set.color_of_tile(*id) : set.color_named(name);
    if (id && !color) {
        return bad_input(name + "_id", "tile " + std::to_string(*id) +
                                           " has several colours; give one that is all " + name);
    }
    if (!id && color) id = set.whole_tile(*color);
    if (id && color) return *color;
    std::string wholes;
    for (std::size_t i = 0; i < set.colors.size() && i < UINT8_MAX; ++i) {
        if (const std::optional<int> tile = set.whole_tile(static_cast<std::uint8_t>(i + 1)))
            wholes += "; " + abridged(set.colors[i]) + " is " + std::to_string(*tile);
    }
    return bad_input(name + "_id",
                     "is needed, since the terrain set has no whole tile of a colour "
                     "named " +
                         name + wholes);
}

/// How many of the shapes that `shape` can take on the grid the set has.
int shapes_in(const WangSet& set, std::uint8_t shape, std::uint8_t around) {
    return static_cast<int>(std::ranges::count_if(tileset::wall_neighbours, [&](int joined) {
        WangSet::Pattern pattern = set.whole(around);
        for (std::size_t place = 0; place < pattern.size(); ++place) {
            if ((joined >> place & 1) != 0) pattern[place] = set.whole(shape)[place];
        }
        return set.tiles.contains(pattern);
    }));
}

Result<void> read_terrain_set(OwnTiles& own) {
    ExportOptions& options = own.options;
    own.shapes_floor = options.autotile == Autotile::floor;
    const bool is_sheet = !is_tileset_file(options.tileset);
    std::optional<int>& first = own.shapes_floor ? options.floor_id : options.wall_id;
    if (!is_sheet && options.tileset_text.empty())
        return bad_input("tileset", "its file was not read; give the contents in tileset_text");
    Result<WangSet> set = is_sheet ? sheet_wang_set(options.wangset,
                                                    {options.tileset_columns.value_or(1),
                                                     options.tileset_rows.value_or(1)},
                                                    first.value_or(0))
                                   : read_wang_set(options.tileset_text, options.wangset);
    if (!set) return set.error();
    if (is_sheet) {
        std::optional<int>& other = own.shapes_floor ? options.wall_id : options.floor_id;
        first = set->whole_tile(1);
        if (!other) other = set->whole_tile(WangSet::unset);
        (own.shapes_floor ? own.floor : own.wall) = 1;
    } else {
        const Result<std::uint8_t> floor = color_for(*set, "floor", options.floor_id);
        const Result<std::uint8_t> wall = color_for(*set, "wall", options.wall_id);
        if (!floor || !wall) return (floor ? wall : floor).error();
        if (*floor == *wall) {
            return bad_input("wall_id", *wall == WangSet::unset
                                            ? "neither it nor floor_id is in the terrain set"
                                            : "is of the same colour as floor_id");
        }
        own.floor = *floor;
        own.wall = *wall;
        if (options.autotile == Autotile::automatic)
            own.shapes_floor = shapes_in(*set, *floor, *wall) > shapes_in(*set, *wall, *floor);
        if (!options.tile_size) options.tile_size = set->tile_size;
        if (!options.tile_size)
            return bad_input("tile_size", "is needed, since the tileset's tiles are not square");
    }
    own.set = std::move(*set);
    return {};
}

}  // namespace

bool is_tileset_file(std::string_view file) {
    const std::string name = lower_case(file);
    return name.ends_with(".tsx") || name.ends_with(".tsj") || name.ends_with(".json") ||
           name.ends_with(".xml");
}

std::optional<int> OwnTiles::tile_for(std::string_view kind, std::string_view tag) const {
    auto found = by_kind.find(lower_case(kind) + ":" + lower_case(tag));
    if (found == by_kind.end()) found = by_kind.find(lower_case(kind));
    return found != by_kind.end() ? std::optional(found->second) : std::nullopt;
}

Result<OwnTiles> own_tiles_of(const ExportOptions& options) {
    constexpr int most_a_side = 4096;
    OwnTiles own{options};
    const bool is_image = !is_tileset_file(options.tileset);
    const auto side = [&](std::optional<int> tiles) {
        return is_image ? tiles.value_or(1) : most_a_side;
    };
    const int count = side(options.tileset_columns) * side(options.tileset_rows);
    if (auto ok = read_tile_ids(options.tile_ids, count, own.by_kind); !ok) return ok.error();
    if (options.wangset.empty()) return own;
    if (auto ok = read_terrain_set(own); !ok) return ok.error();
    return own;
}

}  // namespace undercroft::io::writing
