#include "io/readers/map_legend.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>

#include "io/messages.hpp"
#include "undercroft/legend.hpp"

namespace undercroft::io::reading {
namespace {

std::int64_t key_of_character(std::string_view character) {
    std::int64_t key = 0;
    for (const char byte : character) key = key * 256 + static_cast<unsigned char>(byte);
    return key;
}

Result<std::int64_t> key_of_symbol(std::string_view symbol, MapLegend::Keys keys) {
    if (keys == MapLegend::Keys::characters) {
        if (!symbol.empty() && detail::utf8_length(symbol) == symbol.size()) {
            return key_of_character(symbol);
        }
        return bad_input("", "for a text map, a legend's key is one character or \"others\"");
    }
    std::int64_t number = 0;
    const char* end = symbol.data() + symbol.size();
    const auto [stop, problem] = std::from_chars(symbol.data(), end, number);
    if (problem == std::errc() && stop == end) return number;
    return bad_input("", "this map is made of numbers, so a legend's key is one, or \"others\"");
}

Result<void> lay_terrain(DungeonParts& parts, std::size_t index, const Terrain& terrain) {
    const auto known = std::find(parts.terrains.begin(), parts.terrains.end(), terrain);
    const auto number = static_cast<std::int32_t>(known - parts.terrains.begin());
    if (number == max_terrains) {
        return bad_input("legend", "names more than " + std::to_string(max_terrains) + " terrains");
    }
    if (known == parts.terrains.end()) parts.terrains.push_back(terrain);
    if (parts.terrain_grid.size() <= index) {
        parts.terrain_grid.resize(parts.tiles.size(), no_terrain);
    }
    parts.terrain_grid[index] = number;
    return {};
}

}  // namespace

Result<MapLegend> MapLegend::of(const std::vector<LegendEntry>& entries, Keys keys) {
    MapLegend legend;
    for (const LegendEntry& entry : entries) {
        const std::string path = "legend." + abridged(entry.symbol);
        if (auto ok = check_legend_entry(entry); !ok) return error_within(path, ok.error());
        if (entry.symbol == other_symbols) {
            legend.others_ = &entry;
            continue;
        }
        const Result<std::int64_t> key = key_of_symbol(entry.symbol, keys);
        if (!key) return error_within(path, key.error());
        if (legend.entry_of(*key) != nullptr) return bad_input(path, "is in the legend twice");
        const auto place =
            std::partition_point(legend.listed_.begin(), legend.listed_.end(),
                                 [&](const auto& each) { return each.first < *key; });
        legend.listed_.emplace(place, *key, &entry);
    }
    return legend;
}

const LegendEntry* MapLegend::entry_of(std::int64_t key) const {
    const auto place = std::partition_point(listed_.begin(), listed_.end(),
                                            [&](const auto& each) { return each.first < key; });
    return place != listed_.end() && place->first == key ? place->second : nullptr;
}

const LegendEntry* MapLegend::find(std::string_view character) const {
    return entry_of(key_of_character(character));
}

const LegendEntry* MapLegend::find(std::int64_t number) const { return entry_of(number); }

Tile tile_of(const LegendEntry& entry) {
    switch (entry.effective_tile()) {
        case LegendTile::floor:
            return Tile::floor;
        case LegendTile::obstacle:
            return Tile::obstacle;
        case LegendTile::door:
            return Tile::door;
        default:
            return Tile::wall;
    }
}

bool is_plain(const LegendEntry& entry) {
    return entry.kind.empty() && entry.terrain.name.empty() && !entry.secret && entry.key.empty();
}

Result<void> paint(DungeonParts& parts, Point point, const LegendEntry& entry,
                   std::string_view symbol) {
    const std::size_t index = static_cast<std::size_t>(point.y) * parts.width + point.x;
    parts.tiles[index] = tile_of(entry);
    if (entry.secret || !entry.key.empty()) {
        parts.doors.push_back({.position = point, .secret = entry.secret, .key = entry.key});
    }
    if (entry.kind == "entrance" || entry.kind == "exit") {
        std::optional<Point>& end = entry.kind == "exit" ? parts.exit : parts.entrance;
        if (std::exchange(end, point)) return bad_input("", "a second " + entry.kind);
    } else if (!entry.kind.empty()) {
        const bool tagged_by_symbol = entry.symbol == other_symbols && entry.tag.empty();
        parts.markers.push_back({.position = point,
                                 .kind = entry.kind,
                                 .tag = tagged_by_symbol ? std::string(symbol) : entry.tag});
    }
    if (entry.terrain.name.empty()) return {};
    return lay_terrain(parts, index, entry.terrain);
}

}  // namespace undercroft::io::reading
