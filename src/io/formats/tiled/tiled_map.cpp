#include "io/formats/tiled/tiled_map.hpp"

#include <algorithm>
#include <numeric>

#include "io/formats/terrain.hpp"
#include "io/formats/writers.hpp"

namespace undercroft::io::writing {
namespace {

/// A tile's number and its comma, ready to be copied whole.
class GidText {
public:
    static constexpr std::size_t room = 15;

    GidText() = default;
    explicit GidText(int id) {
        char* end = std::to_chars(text_.data(), text_.data() + room - 1, id + 1).ptr;
        *end++ = ',';
        size_ = static_cast<std::uint8_t>(end - text_.data());
    }

    char* copy_to(char* at) const {
        std::memcpy(at, text_.data(), room);
        return at + size_;
    }

private:
    std::array<char, room> text_{};
    std::uint8_t size_ = 0;
};

/// Writes `gid_at(x)` for each tile of a row.
template <class GidAt>
void write_gid_row(int width, bool last, Output& out, GidAt gid_at) {
    constexpr int piece = 1024;
    for (int first = 0; first < width; first += piece) {
        char* at = out.reserve(piece * GidText::room);
        const int end = std::min(width, first + piece);
        for (int x = first; x < end; ++x) at = gid_at(x).copy_to(at);
        out.advance(last && end == width ? at - 1 : at);
    }
    out << '\n';
}

void write_terrain_gids(const Dungeon& map, const TiledMap& tiled, Output& out) {
    // A window on three columns of three tiles: a bit for each wall, the north-west one highest.
    std::array<GidText, 512> by_window;
    for (int window = 0; window < 512; ++window) {
        int neighbours = 0;
        for (const int bit : {8, 7, 6, 3, 0, 1, 2, 5}) {
            neighbours = neighbours << 1 | (window >> bit & 1);
        }
        const bool is_wall = (window >> 4 & 1) != 0;
        by_window[window] = GidText(tiled.ids[is_wall ? tileset::wall_id(neighbours) : 0]);
    }
    const int width = map.width();
    const std::vector<Tile> rock(width, Tile::wall);
    const auto row = [&](int y) {
        return y < 0 || y >= map.height() ? rock.data() : map.tiles().data() + y * width;
    };
    for (int y = 0; y < map.height(); ++y) {
        const auto column = [width, above = row(y - 1), here = row(y), below = row(y + 1)](int x) {
            if (x == width) return 7;
            return (is_walkable(above[x]) ? 0 : 4) | (is_walkable(here[x]) ? 0 : 2) |
                   (is_walkable(below[x]) ? 0 : 1);
        };
        int window = 7 << 3 | column(0);
        write_gid_row(width, y + 1 == map.height(), out, [&](int x) -> const GidText& {
            window = (window << 3 | column(x + 1)) & 511;
            return by_window[window];
        });
    }
}

void write_fixture_gids(const Dungeon& map, const TiledMap& tiled, Output& out) {
    std::array<GidText, tileset::first_wall> texts;
    for (int id = 0; id < tileset::first_wall; ++id) {
        texts[id] = GidText(id == tileset::floor ? -1 : tiled.ids[id]);
    }
    const TileView terrain(map);
    std::vector<std::uint8_t> row(map.width());
    auto door = map.doors().begin();
    for (int y = 0; y < map.height(); ++y) {
        std::fill(row.begin(), row.end(), tileset::floor);
        for (; door != map.doors().end() && door->position.y == y; ++door) {
            const int id = door->secret        ? tileset::secret_door
                           : door->key.empty() ? tileset::door
                                               : tileset::locked_door;
            row[door->position.x] =
                static_cast<std::uint8_t>(id + (terrain.is_upright_door(door->position) ? 1 : 0));
        }
        for (const auto& [at, id] :
             {std::pair{map.exit(), tileset::exit}, std::pair{map.entrance(), tileset::entrance}}) {
            if (at && at->y == y && tiled.ids[id] >= 0) row[at->x] = id;
        }
        write_gid_row(map.width(), y + 1 == map.height(), out,
                      [&](int x) -> const GidText& { return texts[row[x]]; });
    }
}

/// The user's id for each type of tile, by the name of its option less `_id`.
auto chosen_ids(const ExportOptions& options) {
    const auto or_door = [&](std::optional<int> id) { return id ? id : options.door_id; };
    return std::to_array<std::pair<std::string_view, std::optional<int>>>({
        {"floor", options.floor_id},
        {"wall", options.wall_id},
        {"door", options.door_id},
        {"locked_door", or_door(options.locked_door_id)},
        {"secret_door", or_door(options.secret_door_id)},
        {"entrance", options.entrance_id},
        {"exit", options.exit_id},
    });
}

bool is_tileset_file(std::string_view file) {
    std::string extension(file.substr(std::min(file.rfind('.'), file.size())));
    for (char& c : extension) c = static_cast<char>(c | 0x20);
    return extension == ".tsx" || extension == ".tsj" || extension == ".json" ||
           extension == ".xml";
}

Result<void> use_own_tileset(const ExportOptions& options, TiledMap& tiled) {
    if (!options.floor_id) return refusal("floor_id", "is needed with a tileset of your own");
    if (!options.wall_id) return refusal("wall_id", "is needed with a tileset of your own");
    tiled.file = options.tileset;
    const std::string_view name =
        std::string_view(tiled.file).substr(tiled.file.find_last_of("/\\") + 1);
    tiled.tileset_name = name.substr(0, name.rfind('.'));
    tiled.source = is_tileset_file(name) ? TilesetSource::tileset_file : TilesetSource::image;
    if (tiled.source == TilesetSource::image) {
        if (!options.tileset_columns || !options.tileset_rows) {
            return refusal(options.tileset_columns ? "tileset_rows" : "tileset_columns",
                           "is needed with a tileset that is an image");
        }
        tiled.columns = *options.tileset_columns;
        tiled.rows = *options.tileset_rows;
    }
    const int count = tiled.columns * tiled.rows;
    for (const auto& [type, chosen] : chosen_ids(options)) {
        if (tiled.source == TilesetSource::image && chosen && *chosen >= count) {
            return refusal(std::string(type) + "_id", std::to_string(*chosen) +
                                                          " is outside the tileset's 0.." +
                                                          std::to_string(count - 1));
        }
        for (int id = 0; id < std::ssize(tiled.ids); ++id) {
            if (tileset::type_of(id) == type) tiled.ids[id] = chosen.value_or(-1);
        }
    }
    return {};
}

Result<TiledMap> plan_tiled_map(const ExportOptions& options) {
    TiledMap tiled;
    tiled.tile_size = options.tile_size.value_or(tiled.tile_size);
    if (!options.tileset.empty()) {
        if (auto used = use_own_tileset(options, tiled); !used) return used.error();
        return tiled;
    }
    const std::string_view alone = "is for a tileset of your own, so give `tileset` too";
    for (const auto& [type, chosen] : chosen_ids(options)) {
        if (chosen) return refusal(std::string(type) + "_id", std::string(alone));
    }
    if (options.tileset_columns) return refusal("tileset_columns", std::string(alone));
    if (options.tileset_rows) return refusal("tileset_rows", std::string(alone));

    std::iota(tiled.ids.begin(), tiled.ids.end(), 0);
    tiled.file = options.name + ".tileset.png";
    return tiled;
}

}  // namespace

const std::array<TileLayer, 2> tile_layers{
    {{"terrain", write_terrain_gids}, {"fixtures", write_fixture_gids}}};

Result<void> check_tiled(int /*width*/, int /*height*/, const ExportOptions& options) {
    const Result<TiledMap> tiled = plan_tiled_map(options);
    return tiled ? Result<void>() : tiled.error();
}

TiledMap begin_tiled_map(const ExportOptions& options, Sink& sink) {
    TiledMap tiled = *plan_tiled_map(options);
    if (tiled.source != TilesetSource::built_in) return tiled;
    sink.side_file(tiled.file, tileset::image_as_png(tiled.tile_size));
    // Otherwise what comes before the colon would be taken for the scheme of a URL.
    if (tiled.file.find(':') != std::string::npos) tiled.file = "./" + tiled.file;
    return tiled;
}

Output& operator<<(Output& out, WangId id) {
    Separator comma;
    for (int side = 0; side < 8; ++side) out << comma << (id.neighbours >> side & 1);
    return out;
}

}  // namespace undercroft::io::writing
