#include <algorithm>

#include "io/formats/ascii_symbols.hpp"
#include "io/formats/looks.hpp"
#include "io/formats/output.hpp"
#include "io/formats/writers.hpp"

namespace undercroft::io::writing {
namespace {

/// Colours are from the 256-colour table, and read on light and dark terminals.
struct Cell {
    char symbol = ' ';
    std::uint8_t color = 0;
    bool reversed = false;
};

constexpr std::array<Cell, tile_kinds.size()> tile_cells{
    {{ascii::floor, 250}, {ascii::wall, 240}, {ascii::door, 172}, {ascii::obstacle, 245}}};

struct PlacedCell {
    Point position;
    Cell cell;
};

/// Locks, keys and stairs stand out in reverse.
Cell cell_of(char symbol, const Sign& sign) {
    const Look& look = *sign.look;
    return {symbol, sign.ansi(), look.tint == Tint::key_tag || look.subject == Subject::stairs};
}

/// By row. Within one, later cells cover earlier ones.
std::vector<std::vector<PlacedCell>> cells_over_tiles(const Dungeon& map, bool colored) {
    std::vector<std::vector<PlacedCell>> rows(map.height());
    const auto place = [&](Point at, char symbol, const Sign& sign) {
        rows[at.y].push_back({at, cell_of(symbol, sign)});
    };
    for (const Prop& prop : colored ? map.props() : std::span<const Prop>()) {
        const Sign sign = sign_of(prop);
        for_each_tile(prop.bounds, [&](Point at) { place(at, prop.blocks ? '&' : ',', sign); });
    }
    for (const Marker& marker : map.markers()) {
        place(marker.position, ascii::letter_of(marker.kind), sign_of(marker));
    }
    for (const WholeDoor& door : whole_doors(map)) {
        for_each_tile(door.tiles, [&](Point at) { place(at, ascii::door, sign_of(door)); });
    }
    if (const auto at = map.exit(); at && !map.is_last_floor()) {
        place(*at, ascii::exit, sign_of(Subject::stairs, "exit"));
    }
    if (const auto at = map.entrance()) {
        place(*at, ascii::entrance, sign_of(Subject::stairs, "entrance"));
    }
    return rows;
}

void write_colored_row(Output& out, std::span<const Cell> row) {
    Cell last;
    for (const Cell cell : row) {
        if (cell.color != last.color || cell.reversed != last.reversed) {
            out << (cell.reversed ? "\x1b[0;1;7;38;5;" : "\x1b[0;38;5;") << cell.color << 'm';
        }
        out << cell.symbol;
        last = cell;
    }
    out << "\x1b[0m";
}

Result<void> write_ascii(const Dungeon& map, const ExportOptions& options, Sink& sink) {
    Output out(sink);
    std::vector<Cell> row(map.width());
    const Tile* tile = map.tiles().data();
    const std::vector<std::vector<PlacedCell>> placed_cells = cells_over_tiles(map, options.color);
    const TerrainView terrain(map);
    std::vector<Sign> terrain_signs;
    for (const Terrain& kind : map.terrains()) terrain_signs.push_back(sign_of(kind));

    for (int y = 0; y < map.height(); ++y) {
        for (Cell& cell : row) cell = tile_cells[static_cast<std::size_t>(*tile++)];
        for (int x = 0; options.color && x < map.width(); ++x) {
            const int index = terrain.at({x, y});
            if (index == no_terrain) continue;
            const Sign& sign = terrain_signs[index];
            row[x].color = sign.ansi();
            if (sign.look->glyph == 0) continue;
            row[x].symbol = sign.look->glyph;
            row[x].reversed = map.terrains()[index].blocks;
        }
        for (const PlacedCell& placed : placed_cells[y]) row[placed.position.x] = placed.cell;
        if (options.color) {
            write_colored_row(out, row);
        } else {
            out.advance(std::transform(row.begin(), row.end(), out.reserve(row.size()),
                                       [](Cell cell) { return cell.symbol; }));
        }
        out << '\n';
    }
    out.flush();
    return {};
}

}  // namespace

const FileFormat ascii_format{
    {"ascii", "txt", "text/plain", "Text: # wall, . floor, + door, * obstacle, < and > stairs."},
    write_ascii};

}  // namespace undercroft::io::writing
