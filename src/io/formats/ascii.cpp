#include <algorithm>

#include "io/formats/ascii_symbols.hpp"
#include "io/formats/colors.hpp"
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

Cell marker_cell(const Marker& marker) {
    const char letter = ascii::letter_of(marker.kind);
    if (marker.kind == key_kind) return {letter, key_color(marker.tag).ansi, true};
    if (marker.kind == "monster") return {letter, 160};
    if (marker.kind == "treasure") return {letter, 178};
    if (marker.kind == "trap") return {letter, 163};
    return {letter, 37};
}

Cell door_cell(const Door& door) {
    if (!door.key.empty()) return {ascii::door, key_color(door.key).ansi, true};
    return {ascii::door, door.secret ? std::uint8_t{99} : tile_cells[2].color};
}

/// By row. Within one, later cells cover earlier ones.
std::vector<std::vector<PlacedCell>> cells_over_tiles(const Dungeon& map) {
    std::vector<std::vector<PlacedCell>> rows(map.height());
    const auto place = [&](Point at, Cell cell) { rows[at.y].push_back({at, cell}); };
    for (const Marker& marker : map.markers()) place(marker.position, marker_cell(marker));
    for (const Door& door : map.doors()) place(door.position, door_cell(door));
    if (const auto at = map.exit()) place(*at, {ascii::exit, 35, true});
    if (const auto at = map.entrance()) place(*at, {ascii::entrance, 35, true});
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

}  // namespace

Result<void> write_ascii(const Dungeon& map, const ExportOptions& options, Sink& sink) {
    Output out(sink);
    std::vector<Cell> row(map.width());
    const Tile* tile = map.tiles().data();
    for (const std::vector<PlacedCell>& placed_cells : cells_over_tiles(map)) {
        for (Cell& cell : row) cell = tile_cells[static_cast<std::size_t>(*tile++)];
        for (const PlacedCell& placed : placed_cells) row[placed.position.x] = placed.cell;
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

}  // namespace undercroft::io::writing
