#include "io/tiled/meanings.hpp"

#include <algorithm>
#include <bit>

#include "io/messages.hpp"
#include "io/readers/saved_things.hpp"

namespace undercroft::io::tiled {
namespace {

reading::SavedProperties properties_of_tile(const TileFacts& tile) {
    reading::SavedProperties properties;
    for (const Node property : tile.properties.children()) {
        properties.add(text_of(property, "name"), value_of(property));
    }
    return properties;
}

}  // namespace

Class class_named(std::string_view name) {
    return static_cast<Class>(find_name(name, class_names).value_or(0));
}

Terrain Meanings::terrain_of(const TileFacts& tile) {
    reading::SavedProperties properties = properties_of_tile(tile);
    Terrain terrain = reading::saved_terrain(properties);
    if (status && !properties.status) status = error_within("terrain", properties.status.error());
    return terrain;
}

void Meanings::add_saved_terrains() {
    std::vector<Terrain>& terrains = painting_.parts.terrains;
    const auto ours = std::find_if(
        model_.tilesets.begin(), model_.tilesets.end(),
        [](const Tileset& each) { return text_of(each.element, "name") == "undercroft"; });
    if (ours == model_.tilesets.end()) return;
    for (const auto& [id, tile] : *ours->tiles) {
        if (class_named(tile.type) != Class::terrain || terrains.size() == max_terrains) continue;
        saved_terrains_[&tile] = static_cast<int>(terrains.size());
        terrains.push_back(terrain_of(tile));
    }
}

int Meanings::index_of(const Terrain& terrain) {
    std::vector<Terrain>& terrains = painting_.parts.terrains;
    const auto index = std::find(terrains.begin(), terrains.end(), terrain) - terrains.begin();
    if (index == max_terrains) {
        status = bad_input(
            "", "its tiles are of more than " + std::to_string(max_terrains) + " terrains");
        return no_terrain;
    }
    if (index == std::ssize(terrains)) terrains.push_back(terrain);
    return static_cast<int>(index);
}

Meaning Meanings::of_entry(const LegendEntry& entry) {
    const LegendTile tile = entry.effective_tile();
    const bool is_way = tile == LegendTile::door || tile == LegendTile::opening;
    return {.entry = &entry,
            .cell = tile == LegendTile::wall       ? Cell::wall
                    : tile == LegendTile::obstacle ? Cell::obstacle
                    : tile == LegendTile::outside  ? Cell::outside
                                                   : Cell::floor,
            .terrain = entry.terrain.name.empty() ? no_terrain : index_of(entry.terrain),
            .is_stroke = is_way || !entry.kind.empty(),
            .is_known = true};
}

Meaning Meanings::of_tile(const TileFacts& tile, std::uint16_t classes) {
    auto type =
        classes != 0 ? static_cast<Class>(std::countr_zero(classes)) : class_named(tile.type);
    const reading::SavedProperties properties = properties_of_tile(tile);
    if (type == Class::terrain && properties.text("name").empty()) type = Class::none;
    if (type == Class::marker && properties.text("kind").empty()) type = Class::none;
    // What our ids say holds for our map, but anyone's `floor` may have a rail around it.
    const bool yields =
        type == Class::none || type == Class::room || (classes == 0 && type == Class::floor);
    if (yields && tile.collides == true) type = Class::wall;
    classes |= static_cast<std::uint16_t>(1 << static_cast<int>(type));
    if (type == Class::none || type == Class::room || type == Class::decoration) {
        return {.classes = classes, .is_known = tile.collides.has_value() || type != Class::none};
    }
    LegendEntry& entry = painting_.entries.emplace_back();
    if (type == Class::wall) entry.tile = LegendTile::wall;
    if (type == Class::opening) entry.tile = LegendTile::opening;
    if (type == Class::obstacle || type == Class::prop) entry.tile = LegendTile::obstacle;
    if (type == Class::entrance || type == Class::exit)
        entry.kind = class_names[static_cast<int>(type)];
    if (type == Class::terrain) entry.terrain = terrain_of(tile);
    if (type == Class::marker) {
        entry.kind = properties.text("kind");
        entry.tag = properties.text("tag");
    }
    if (is_door_class(type)) {
        entry.tile = LegendTile::door;
        entry.secret = type == Class::secret_door || is_true(properties.text("secret"));
        entry.key = properties.text("key");
        if (type == Class::locked_door && entry.key.empty()) entry.key = unnamed_key;
    }
    Meaning meaning = of_entry(entry);
    meaning.classes = classes;
    if (const auto saved = saved_terrains_.find(&tile); saved != saved_terrains_.end()) {
        meaning.terrain = saved->second;
    }
    return meaning;
}

const Meaning& Meanings::find(Gid gid) {
    if (const auto known = of_gids_.find(gid); known != of_gids_.end()) return known->second;
    if (const LegendEntry* listed = legend_.find(std::int64_t{gid})) {
        Meaning& meaning = of_gids_[gid] = of_entry(*listed);
        meaning.is_listed = true;
        return meaning;
    }
    if (legend_.others() != nullptr) {
        if (!others_) others_ = of_entry(*legend_.others());
        return *others_;
    }
    if (const auto given = assigned_.find(gid); given != assigned_.end()) {
        return of_gids_[gid] = of_tile({}, given->second);
    }
    const Tileset* tileset = model_.tileset_of(gid);
    if (tileset == nullptr) return ground_;
    if (!unread) unread = tileset->unread;
    const TileFacts& tile = tileset->tile(gid);
    if (tile.element.empty()) return ground_;
    const auto [place, is_new] = of_tiles_.try_emplace(&tile);
    if (is_new) place->second = of_tile(tile, 0);
    return place->second;
}

}  // namespace undercroft::io::tiled
