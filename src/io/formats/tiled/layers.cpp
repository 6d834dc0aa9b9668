#include "io/formats/tiled/layers.hpp"

#include <algorithm>

namespace undercroft::io::writing {
namespace {

/// A tile's number and its comma, ready to be copied whole.
class GidText {
public:
    static constexpr std::size_t room = 15;

    GidText() = default;
    explicit GidText(io::tiled::Gid gid) {
        char* end = std::to_chars(text_.data(), text_.data() + room - 1, gid).ptr;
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

void write_base_gids(const Dungeon& map, const TiledMap& tiled, const TileLayer& /*layer*/,
                     Output& out) {
    // A window on three columns of three tiles: a bit for each wall, the north-west one highest.
    std::array<GidText, 512> by_window;
    for (int window = 0; window < 512; ++window) {
        int neighbours = 0;
        for (const int bit : {8, 7, 6, 3, 0, 1, 2, 5}) {
            neighbours = neighbours << 1 | (window >> bit & 1);
        }
        const bool is_wall = (window >> 4 & 1) != 0;
        by_window[window] = GidText(tiled.gids[is_wall ? tileset::wall_id(neighbours) : 0]);
    }
    const bool has_extras = tiled.gids.size() > tileset::obstacle;
    const GidText obstacle(has_extras ? tiled.gids[tileset::obstacle] : 0);
    const int width = map.width();
    const std::vector<Tile> rock(width, Tile::wall);
    const auto row = [&](int y) {
        return y < 0 || y >= map.height() ? rock.data() : map.tiles().data() + y * width;
    };
    for (int y = 0; y < map.height(); ++y) {
        const auto column = [width, above = row(y - 1), here = row(y), below = row(y + 1)](int x) {
            if (x == width) return 7;
            return (is_solid(above[x]) ? 4 : 0) | (is_solid(here[x]) ? 2 : 0) |
                   (is_solid(below[x]) ? 1 : 0);
        };
        const Tile* tiles = row(y);
        int window = 7 << 3 | column(0);
        write_gid_row(width, y + 1 == map.height(), out, [&](int x) -> const GidText& {
            window = (window << 3 | column(x + 1)) & 511;
            return has_extras && is_obstacle(tiles[x]) ? obstacle : by_window[window];
        });
    }
}

std::vector<GidText> gid_texts(const TiledMap& tiled) {
    return {tiled.gids.begin(), tiled.gids.end()};
}

void write_ground_gids(const Dungeon& map, const TiledMap& tiled, const TileLayer& /*layer*/,
                       Output& out) {
    const std::vector<GidText> texts = gid_texts(tiled);
    const GidText nothing(0);
    const TerrainView terrain(map);
    for (int y = 0; y < map.height(); ++y) {
        write_gid_row(map.width(), y + 1 == map.height(), out, [&](int x) -> const GidText& {
            const int index = terrain.at({x, y});
            return index == no_terrain ? nothing : texts[tileset::first_terrain + index];
        });
    }
}

void write_fixture_gids(const Dungeon& map, const TiledMap& tiled, const TileLayer& /*layer*/,
                        Output& out) {
    const std::vector<GidText> texts = gid_texts(tiled);
    const GidText nothing(0);
    std::vector<std::vector<const tileset::Fixture*>> by_row(map.height());
    for (const tileset::Fixture& fixture : tiled.built_in.fixtures()) {
        if (!tiled.shows(fixture, map.width())) continue;
        for (int y = fixture.tiles.y; y < fixture.tiles.bottom(); ++y)
            by_row[y].push_back(&fixture);
    }
    std::vector<const GidText*> row(map.width());
    for (int y = 0; y < map.height(); ++y) {
        std::fill(row.begin(), row.end(), &nothing);
        for (const tileset::Fixture* fixture : by_row[y]) {
            std::fill_n(row.begin() + fixture->tiles.x, fixture->tiles.w, &texts[fixture->id]);
        }
        write_gid_row(map.width(), y + 1 == map.height(), out,
                      [&](int x) -> const GidText& { return *row[x]; });
    }
}

}  // namespace

void write_art_gids(const Dungeon& map, const TiledMap& /*tiled*/, const TileLayer& layer,
                    Output& out) {
    for (int y = 0; y < map.height(); ++y) {
        write_gid_row(map.width(), y + 1 == map.height(), out,
                      [&](int x) { return GidText(layer.art[y * map.width() + x]); });
    }
}

std::vector<TileLayer> tile_layers_of(const Dungeon& map) {
    std::vector<TileLayer> layers{{"terrain", write_base_gids}};
    if (!map.terrains().empty()) layers.push_back({"ground", write_ground_gids});
    layers.push_back({"fixtures", write_fixture_gids});
    return layers;
}

std::vector<ObjectLayer> object_layers_of(const Dungeon& map) {
    std::vector<ObjectLayer> layers{
        {"rooms", 0x7f9cc4, ThingType::room, ThingType::room},
        {"doors", door_color, ThingType::door, ThingType::door},
        {"stairs", entrance_color, ThingType::entrance, ThingType::exit},
        {"markers", 0xd62f2f, ThingType::marker, ThingType::marker},
    };
    if (!map.props().empty()) {
        layers.push_back({"props", obstacle_color, ThingType::prop, ThingType::prop});
    }
    return layers;
}

}  // namespace undercroft::io::writing
