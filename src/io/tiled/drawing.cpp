#include "io/tiled/drawing.hpp"

#include <algorithm>
#include <array>

#include "io/messages.hpp"
#include "io/tiled/art.hpp"
#include "io/tiled/painting.hpp"

namespace undercroft::io::tiled {
namespace {

constexpr int longest_drawing_side = 256;
constexpr int largest_art_tile = 512;
constexpr int widest_gap = 4;

/// A drawing while it is worked out: a legend entry for each tile.
class Sheet {
public:
    explicit Sheet(const Painting& painting)
        : painting_(painting), entries_(painting.cells.size()) {
        const DungeonParts& parts = painting.parts;
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            const bool is_out =
                painting.cells[i] == Cell::outside || painting.cells[i] == Cell::empty;
            entries_[i].tile = parts.tiles[i] == Tile::obstacle ? LegendTile::obstacle
                               : parts.tiles[i] != Tile::wall   ? LegendTile::floor
                               : is_out                         ? LegendTile::outside
                                                                : LegendTile::wall;
            if (parts.terrain_grid.empty() || parts.terrain_grid[i] == no_terrain) continue;
            entries_[i].terrain = parts.terrains[parts.terrain_grid[i]];
        }
        if (painting.empty_is_floor) trim_empty_places();
        for (const Marker& marker : parts.markers) {
            LegendEntry& entry = at(marker.position);
            // A tile holds one marker, and play may depend on a key.
            if (entry.tile != LegendTile::floor || (!entry.kind.empty() && marker.kind != key_kind))
                continue;
            entry.kind = marker.kind;
            entry.tag = marker.tag;
        }
        for (const Door& door : parts.doors) {
            at(door.position) = {.tile = LegendTile::door, .secret = door.secret, .key = door.key};
        }
        for (const Point place : painting.openings) at(place) = {.tile = LegendTile::opening};
        open_gaps();
    }

    Result<void> write(Drawing& drawing) const {
        const auto width = static_cast<std::size_t>(painting_.parts.width);
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            if (i % width == 0) drawing.rows.emplace_back();
            LegendEntry entry = entries_[i];
            if (entry.tile == LegendTile::outside) {
                drawing.rows.back() += ' ';
                continue;
            }
            auto known = std::find_if(drawing.legend.begin(), drawing.legend.end(),
                                      [&](const LegendEntry& each) {
                                          entry.symbol = each.symbol;
                                          return entry == each;
                                      });
            if (known == drawing.legend.end()) {
                if (drawing.legend.size() == max_legend_entries) {
                    return bad_input("", "has more than " + std::to_string(max_legend_entries) +
                                             " kinds of marker, door and terrain");
                }
                entry.symbol = symbol_for(entry, drawing.legend.size());
                known = drawing.legend.insert(known, entry);
            }
            drawing.rows.back() += known->symbol;
        }
        return {};
    }

private:
    static std::string symbol_for(const LegendEntry& entry, std::size_t number) {
        if (entry.tile == LegendTile::wall) return "#";
        if (entry.tile == LegendTile::opening) return "+";
        if (entry.tile == LegendTile::floor && entry.kind.empty() && entry.terrain.name.empty())
            return ".";
        if (number < 26) return {static_cast<char>('a' + number)};
        // Letters from U+0100 on.
        return {static_cast<char>(0xc4 + (number >> 6)), static_cast<char>(0x80 + (number & 63))};
    }

    LegendEntry& at(Point place) { return entries_[painting_.index_of(place)]; }
    LegendTile tile_at(Point place) {
        return painting_.bounds().contains(place) ? at(place).tile : LegendTile::outside;
    }

    /// Where only walls are painted, what lies around them is no floor, unless nothing else is.
    void trim_empty_places() {
        const Rect bounds = painting_.bounds();
        std::vector<Point> outside;
        const auto reach = [&](Point place) {
            if (tile_at(place) != LegendTile::floor ||
                painting_.cells[painting_.index_of(place)] != Cell::empty)
                return;
            at(place).tile = LegendTile::outside;
            outside.push_back(place);
        };
        for (const Point corner :
             {Point{0, 0}, {bounds.w - 1, 0}, {0, bounds.h - 1}, {bounds.w - 1, bounds.h - 1}}) {
            reach(corner);
        }
        for (std::size_t next = 0; next != outside.size();) {
            const Point from = outside[next++];
            for (const Point step : steps) reach(from + step);
        }
        const auto is_floor = [](const LegendEntry& each) {
            return each.tile == LegendTile::floor;
        };
        if (std::any_of(entries_.begin(), entries_.end(), is_floor)) return;
        for (const Point place : outside) at(place).tile = LegendTile::floor;
    }

    /// A few tiles of bare floor in the outline, with wall at both ends, are an opening.
    void open_gaps() {
        std::vector<Point> gaps;
        for (int i = 0; i < std::ssize(entries_); ++i) {
            const Point wall{i % painting_.parts.width, i / painting_.parts.width};
            if (at(wall).tile != LegendTile::wall) continue;
            for (const Point out : steps) {
                const Point along{std::abs(out.y), std::abs(out.x)};
                Point end = wall + along;
                const std::size_t before = gaps.size();
                for (; gaps.size() - before < widest_gap && is_bare_edge(end, out);
                     end = end + along)
                    gaps.push_back(end);
                if (tile_at(end) != LegendTile::wall) gaps.resize(before);
            }
        }
        for (const Point gap : gaps) at(gap).tile = LegendTile::opening;
    }

    bool is_bare_edge(Point place, Point out) {
        return tile_at(place + out) == LegendTile::outside && tile_at(place) == LegendTile::floor &&
               at(place).kind.empty() && at(place).terrain.name.empty();
    }

    static constexpr std::array<Point, 4> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

    const Painting& painting_;
    std::vector<LegendEntry> entries_;
};

std::string what_is_shown(const Painting& painting) {
    const std::array<char, 6> symbols{painting.empty_is_floor ? shows_floor : shows_nothing,
                                      shows_floor,
                                      shows_obstacle,
                                      shows_wall,
                                      shows_wall,
                                      shows_wall};
    std::string shown;
    for (const Cell cell : painting.cells) shown += symbols[static_cast<std::size_t>(cell)];
    for (const Point door : painting.pictured_doors) shown[painting.index_of(door)] = shows_door;
    return shown;
}

}  // namespace

Result<Drawing> read_drawing(std::string_view contents, const ReadOptions& options,
                             std::string_view folder) {
    Model model;
    if (auto ok = model.read(contents, options.read_file); !ok) return ok.error();
    if (std::max(model.bounds.w, model.bounds.h) > longest_drawing_side) {
        return bad_input("", "a drawing is at most " +
                                 detail::size_text(longest_drawing_side, longest_drawing_side));
    }
    if (model.tile_size.x != model.tile_size.y || model.tile_size.x > largest_art_tile) {
        return bad_input("", "its tiles are " +
                                 detail::size_text(model.tile_size.x, model.tile_size.y) +
                                 " pixels, but those of a room must be square, and at most " +
                                 std::to_string(largest_art_tile));
    }
    Result<Painting> painting = paint_tiles(model, options);
    if (!painting) return painting.error();
    painting->is_room = true;
    if (auto ok = place_things(model, options, *painting); !ok) return ok.error();
    for (const Door& door : painting->parts.doors) {
        if (door.one_way)
            return bad_input(
                "", detail::point_text(door.position) + ": a drawing's door cannot be one-way");
    }
    Drawing drawing{.warnings = painting->warnings()};
    if (auto ok = Sheet(*painting).write(drawing); !ok) return ok.error();
    Result<std::string> art = art_of(model, what_is_shown(*painting), folder);
    if (!art) return art.error();
    drawing.art = std::move(*art);
    return drawing;
}

}  // namespace undercroft::io::tiled
