// One level of an LDtk project: its tiles from one layer, and all else from its entities.

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "io/fields.hpp"
#include "io/json_parser.hpp"
#include "io/messages.hpp"
#include "io/readers/edits.hpp"
#include "io/readers/ldtk_entities.hpp"
#include "io/readers/map_legend.hpp"
#include "io/readers/readers.hpp"
#include "io/readers/saved_things.hpp"

namespace undercroft::io::reading {
namespace ldtk {

constexpr std::array<std::string_view, 6> wall_words{"wall",   "walls",     "solid",
                                                     "solids", "collision", "collisions"};

/// `"a", "b" and 3 more`
template <class Named>
std::string names_of(const std::vector<Named>& all) {
    constexpr std::size_t most_named = 12;
    std::string names;
    for (std::size_t i = 0; i < std::min(all.size(), most_named); ++i) {
        names += (i == 0 ? "\"" : ", \"") + abridged(all[i].name) + "\"";
    }
    if (all.size() > most_named)
        names += " and " + std::to_string(all.size() - most_named) + " more";
    return names;
}

/// The one with exactly that name, or else with it in another case.
template <class Named>
Named* find_named(std::vector<Named>& all, std::string_view name) {
    Named* found = nullptr;
    for (Named& each : all) {
        if (each.name == name) return &each;
        if (found == nullptr && same_name(each.name, name)) found = &each;
    }
    return found;
}

class LevelReader {
public:
    LevelReader(Project& project, Level& level, const ReadOptions& options)
        : project_(project), level_(level), options_(options) {}

    Result<ParsedMap> read() {
        if (level_.layers.empty() && !level_.own_file.empty()) {
            return bad_input("", "this project keeps its levels in files of their own; read \"" +
                                     abridged(level_.own_file) + "\" itself");
        }
        Result<void> ok = choose_layer();
        if (ok) ok = lay_tiles();
        if (ok && is_ours_) ok = read_level_fields();
        if (ok) ok = add_entities(level_, *grid_, is_ours_, parts_, warnings_);
        if (!ok) return ok.error();
        ParsedMap map{.parts = std::move(parts_),
                      .warnings = warnings_.all(),
                      .whole = is_ours_,
                      .used_legend = grid_->type == "IntGrid",
                      .used_wall_layer = true,
                      .used_level = true};
        if (!map.parts.terrain_grid.empty())
            map.parts.terrain_grid.resize(map.parts.tiles.size(), no_terrain);
        fit_to_tiles(map);
        return map;
    }

private:
    [[nodiscard]] std::size_t index_of(Point tile) const {
        return static_cast<std::size_t>(tile.y) * parts_.width + tile.x;
    }
    void warn(const Layer& layer, std::string_view problem) {
        warnings_.add({.key = layer.name}, problem);
    }

    /// Empty if the value has no name.
    [[nodiscard]] std::string_view name_of_value(const Layer& layer, int value) const {
        const LayerDefinition* definition = find_named(project_.definitions, layer.name);
        if (definition == nullptr) return {};
        for (const auto& [number, name] : definition->values) {
            if (number == value) return name;
        }
        return {};
    }

    [[nodiscard]] bool has_value(const Layer& layer,
                                 std::span<const std::string_view> names) const {
        const LayerDefinition* definition = find_named(project_.definitions, layer.name);
        return definition != nullptr &&
               std::ranges::any_of(definition->values, [&](const auto& value) {
                   return find_name(value.second, names).has_value();
               });
    }

    [[nodiscard]] bool is_our_layer(const Layer& layer) const {
        if (layer.name != "Terrain" || layer.type != "IntGrid") return false;
        if (project_.definitions.empty()) {
            return std::ranges::any_of(level_.fields,
                                       [](const auto& field) { return field.first == "terrains"; });
        }
        return name_of_value(layer, 1) == "floor" && name_of_value(layer, 2) == "wall";
    }

    Result<void> choose_layer() {
        constexpr std::size_t most_layers = 256;
        if (std::max(level_.layers.size(), project_.definitions.size()) > most_layers) {
            return bad_input("", "more than 256 layers, the limit for a level");
        }
        const std::string layers = "its layers are " + names_of(level_.layers);
        if (!options_.wall_layer.empty()) {
            grid_ = find_named(level_.layers, options_.wall_layer);
            if (grid_ != nullptr && grid_->type != "Entities") return {};
            return bad_input("wall_layer", "the level has no layer of tiles \"" +
                                               abridged(options_.wall_layer) + "\"; " + layers);
        }
        std::vector<Layer*> grids;
        std::vector<Layer*> walled;
        for (Layer& layer : level_.layers) {
            if (is_our_layer(layer)) grid_ = &layer;
            if (layer.type == "IntGrid") grids.push_back(&layer);
            if (layer.type != "IntGrid") continue;
            if (find_name(layer.name, wall_words) || has_value(layer, wall_words))
                walled.push_back(&layer);
        }
        is_ours_ = grid_ != nullptr;
        if (grid_ == nullptr && walled.size() == 1) grid_ = walled[0];
        if (grid_ == nullptr && grids.size() == 1 && !options_.legend.empty()) grid_ = grids[0];
        if (grid_ != nullptr) return {};
        if (level_.layers.empty()) return bad_input("", "the level has no layers");
        return bad_input("",
                         "no one layer of this LDtk level is plainly its walls; name it with "
                         "--wall-layer; " +
                             layers);
    }

    /// What a value is where the legend is silent.
    Tile usual_tile(std::int32_t value) {
        static constexpr std::array<std::string_view, 1> floor_word{"floor"};
        if (!options_.wall_layer.empty()) return value == 0 ? Tile::floor : Tile::wall;
        if (value == 0) return is_ours_ || has_value(*grid_, floor_word) ? Tile::wall : Tile::floor;
        if (is_ours_ && value > 0 && value <= std::ssize(tile_kinds))
            return static_cast<Tile>(value - 1);
        const std::string_view name = name_of_value(*grid_, value);
        for (std::size_t i = 0; i < tile_kinds.size(); ++i) {
            if (same_name(name, tile_kinds[i].name)) return static_cast<Tile>(i);
        }
        if (!find_name(name, wall_words)) {
            warn(*grid_, "the value " + std::to_string(value) +
                             (name.empty() ? "" : " (" + abridged(name) + ")") +
                             " is guessed to be wall; if it is not, give a legend (--legend)");
        }
        return Tile::wall;
    }

    [[nodiscard]] Result<void> check_cells(const Layer& layer) const {
        if (layer.size == grid_->size && layer.cells.size() == parts_.tiles.size()) return {};
        return bad_input(abridged(layer.name), "has " + std::to_string(layer.cells.size()) +
                                                   " values in intGridCsv, but the map is " +
                                                   detail::size_text(parts_.width, parts_.height));
    }

    Result<void> lay_tiles() {
        const auto [width, height] = grid_->size;
        if (std::max(width, height) > max_side) {
            return bad_input(abridged(grid_->name),
                             past_side_limit(width > max_side ? "columns" : "rows"));
        }
        if (std::min({width, height, grid_->cell_pixels}) < 1) {
            return bad_input(abridged(grid_->name),
                             "__cWid, __cHei and __gridSize must be at least 1");
        }
        parts_.width = width;
        parts_.height = height;
        parts_.tiles.resize(index_of({0, height}), Tile::floor);
        if (grid_->type == "IntGrid") return lay_values();
        for (const Point pixel : grid_->tiles) {
            const Point tile{rounded_down(pixel.x, grid_->cell_pixels),
                             rounded_down(pixel.y, grid_->cell_pixels)};
            if (Rect{0, 0, width, height}.contains(tile)) parts_.tiles[index_of(tile)] = Tile::wall;
        }
        return {};
    }

    Result<void> lay_values() {
        if (auto ok = check_cells(*grid_); !ok) return ok;
        const Result<MapLegend> legend = MapLegend::of(options_.legend, MapLegend::Keys::numbers);
        if (!legend) return legend.error();
        constexpr std::size_t most_values = 4096;
        std::map<std::int32_t, Tile> usual;
        for (int i = 0; i < std::ssize(parts_.tiles); ++i) {
            const std::int32_t value = grid_->cells[i];
            const LegendEntry* entry = legend->find(value);
            if (entry == nullptr && value != 0) entry = legend->others();
            if (entry != nullptr) {
                auto ok = paint(parts_, {i % parts_.width, i / parts_.width}, *entry,
                                std::to_string(value));
                if (!ok) return error_within(abridged(grid_->name), ok.error());
                continue;
            }
            const auto [known, is_new] = usual.try_emplace(value);
            if (is_new) known->second = usual_tile(value);
            if (usual.size() > most_values)
                return bad_input(abridged(grid_->name), "has more than 4096 kinds of value");
            parts_.tiles[i] = known->second;
        }
        return {};
    }

    Result<void> read_level_fields() {
        SavedProperties properties;
        look_at(level_.fields, properties);
        read_map_properties(properties, parts_);
        if (!properties.status) return properties.status;
        const std::string_view listed = properties.text("terrains");
        const Result<Json> terrains = parse_json(listed.empty() ? "[]" : listed);
        if (!terrains) return error_within("terrains", terrains.error());
        if (!terrains->is_array()) return wrong_value("terrains", "a list", *terrains);
        // The levels of a project share the values of the layer, so each terrain says which is its.
        std::map<std::int32_t, std::int32_t> of_value;
        for (const Json& entry : terrains->get_ref<const Json::array_t&>()) {
            Fields fields(entry, {.key = "terrains", .index = of_value.size()}, warnings_);
            of_value[fields.integer("index", {0, 1'000'000}) + 1] =
                static_cast<std::int32_t>(parts_.terrains.size());
            parts_.terrains.push_back({fields.text("name").value_or(""),
                                       fields.flag("blocks").value_or(false),
                                       fields.integer("cost", {1, max_terrain_cost}, 1),
                                       fields.text("needs").value_or("")});
            if (auto ok = fields.finish(); !ok) return ok;
        }
        const Layer* ground = find_named(level_.layers, "Ground");
        return ground != nullptr && ground->type == "IntGrid" ? lay_ground(*ground, of_value)
                                                              : Result<void>();
    }

    /// Terrain is painted over floor and obstacles, and so decides which of them a tile is.
    Result<void> lay_ground(const Layer& ground, std::map<std::int32_t, std::int32_t>& of_value) {
        if (auto ok = check_cells(ground); !ok) return ok;
        parts_.terrain_grid.resize(parts_.tiles.size(), no_terrain);
        for (std::size_t i = 0; i < parts_.tiles.size(); ++i) {
            const std::int32_t value = ground.cells[i];
            Tile& tile = parts_.tiles[i];
            if (value == 0 || tile == Tile::wall || tile == Tile::door) continue;
            const auto [known, is_new] =
                of_value.try_emplace(value, static_cast<std::int32_t>(parts_.terrains.size()));
            if (is_new) {
                if (std::ssize(parts_.terrains) >= max_terrains)
                    return bad_input("Ground", "has more kinds of terrain than a map can");
                const std::string_view name = name_of_value(ground, value);
                parts_.terrains.push_back(
                    {name.empty() ? "terrain " + std::to_string(value) : std::string(name),
                     tile == Tile::obstacle});
                warn(ground, "the level's field \"terrains\" lacks the value " +
                                 std::to_string(value) +
                                 ", so it blocks only if it was first painted on an obstacle");
            }
            parts_.terrain_grid[i] = known->second;
            tile = parts_.terrains[known->second].blocks ? Tile::obstacle : Tile::floor;
        }
        return {};
    }

    Project& project_;
    Level& level_;
    const ReadOptions& options_;
    Layer* grid_ = nullptr;  ///< The layer that gives the tiles.
    bool is_ours_ = false;

    DungeonParts parts_;
    WarningList warnings_;
};

Result<ParsedMap> read_level(const MapSource& source) {
    Result<Project> project = parse_project(source.text, source.has_key("layerInstances"));
    if (!project) return project.error();
    std::vector<Level>& levels = project->levels;
    if (levels.empty()) return bad_input("", "this LDtk project has no levels");
    const std::string& wanted = source.options.level;
    Level* level = wanted.empty() ? levels.data() : find_named(levels, wanted);
    if (level == nullptr) {
        return bad_input("level", "there is no \"" + abridged(wanted) + "\"; the levels are " +
                                      names_of(levels));
    }
    Result<ParsedMap> map = LevelReader(*project, *level, source.options).read();
    if (map && wanted.empty() && levels.size() > 1) {
        map->warnings.push_back({"level", "only the first of " + std::to_string(levels.size()) +
                                              " levels is read; choose among " + names_of(levels) +
                                              " with --level"});
    }
    return map;
}

}  // namespace ldtk

const MapReader ldtk_reader{[](const MapSource& source) {
                                return source.has_key("layerInstances") ||
                                       source.has_key("jsonVersion");
                            },
                            ldtk::read_level};

}  // namespace undercroft::io::reading
