#include "io/formats/gltf/scene.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "io/formats/looks.hpp"

namespace undercroft::io::writing::gltf {
namespace {

/// Scaling by a power of two is exact, so every CPU rounds alike.
std::int64_t micrometers(double meters) {
    const auto scaled = static_cast<std::int64_t>(std::ldexp(meters, 32));
    return (scaled * 1'000'000 + (std::int64_t{1} << 31)) >> 32;
}

}  // namespace

Scene::Scene(const Dungeon& map, const ExportOptions& options)
    : tile(micrometers(options.tile_meters)), wall_height(micrometers(options.wall_height)) {
    const TileView tiles(map);
    const TerrainView terrain(map);
    const auto floors = merged_rectangles(tiles.bounds(), 1, [&](Point p) {
        return tiles.is_open(p) && terrain.at(p) == no_terrain ? 0 : -1;
    });
    if (!floors.front().empty()) {
        add_piece("floor", add_geometry(floor_faces(floors.front()), 0), floor_color);
    }
    if (std::vector<Face> walls = wall_faces(tiles); !walls.empty()) {
        add_piece("walls", add_geometry(std::move(walls), wall_height), 0x787388);
    }
    if (std::any_of(map.tiles().begin(), map.tiles().end(), is_obstacle)) {
        add_obstacles(map, terrain);
    }
    if (!map.terrains().empty()) add_terrain(map, terrain);
    add_props(map);
    first_door_model_ = models.size();
    if (!map.doors().empty()) add_doors(map);
}

int Scene::add_geometry(std::vector<Face> faces, std::int64_t height) {
    geometries.push_back({std::move(faces), tile, height, tile});
    return static_cast<int>(geometries.size()) - 1;
}

void Scene::add_piece(std::string name, int geometry, std::optional<Color> color,
                      std::optional<int> collider) {
    const int model = static_cast<int>(models.size());
    models.push_back({name, geometry, color});
    models.push_back({name + "_collision", collider.value_or(geometry), {}});
    pieces.push_back({std::move(name), model, model + 1});
}

/// Low blocks, to be seen over. Those under props only collide.
void Scene::add_obstacles(const Dungeon& map, const TerrainView& terrain) {
    const TileView tiles(map);
    std::vector<bool> is_bare(map.tiles().size());
    for (const Point p : bare_obstacles(map)) is_bare[tiles.index_of(p)] = true;
    const auto blocks = [&](bool only_bare) {
        const auto label_at = [&](Point p) {
            const bool stands = is_obstacle(tiles.at(p)) && terrain.at(p) == no_terrain;
            return stands && (!only_bare || is_bare[tiles.index_of(p)]) ? 0 : -1;
        };
        return block_faces(merged_rectangles(tiles.bounds(), 1, label_at).front(),
                           traced_outlines(tiles.bounds(), 1, label_at).front());
    };
    std::vector<Face> all = blocks(false);
    if (all.empty()) return;
    const int collider = add_geometry(std::move(all), wall_height / 3);
    if (std::vector<Face> bare = blocks(true); !bare.empty()) {
        add_piece("obstacles", add_geometry(std::move(bare), wall_height / 3), obstacle_color,
                  collider);
    } else {
        add_piece("obstacles", collider, {});
    }
}

/// A stand-in for each look, for the designer to replace.
void Scene::add_props(const Dungeon& map) {
    for (const Prop& prop : map.props()) {
        const Look& look = *sign_of(prop).look;
        if (!prop_models_.try_emplace(&look, static_cast<int>(models.size())).second) continue;
        const Rect base = look.form.pose == Pose::on_wall  ? Rect{-2, -8, 4, 2}
                          : look.form.pose == Pose::facing ? Rect{-7, -7, 14, 14}
                                                           : Rect{-5, -5, 10, 10};
        models.push_back({std::string(look.kind.empty() ? "prop" : look.kind),
                          static_cast<int>(geometries.size()), look.color});
        geometries.push_back(
            {box_faces(base), tile / 16, wall_height * look.form.height / 100, tile});
    }
}

/// Each is a floor of its own. One that blocks has an unseen block on it, as high as the walls.
void Scene::add_terrain(const Dungeon& map, const TerrainView& terrain) {
    const Rect bounds{0, 0, map.width(), map.height()};
    const auto areas = merged_rectangles(bounds, map.terrains().size(), terrain.labels());
    const auto outlines = traced_outlines(bounds, map.terrains().size(), terrain.labels());
    for (int i = 0; i < std::ssize(areas); ++i) {
        if (areas[i].empty()) continue;
        const Terrain& kind = map.terrains()[i];
        const int surface = add_geometry(floor_faces(areas[i]), 0);
        const int collider =
            kind.blocks ? add_geometry(block_faces(areas[i], outlines[i]), wall_height) : surface;
        add_piece("terrain_" + std::to_string(i), surface, sign_of(kind).color(), collider);
        pieces.back().extras = properties_of(kind, i);
        pieces.back().extras.push_back({"type", std::string("terrain")});
    }
}

void Scene::add_doors(const Dungeon& map) {
    const int slab = static_cast<int>(geometries.size());
    geometries.push_back({box_faces({-8, -1, 16, 2}), tile / 16, wall_height, tile});
    for (const WholeDoor& whole : whole_doors(map)) {
        const Color color = sign_of(whole).color();
        if (door_model(color) < std::ssize(models)) continue;
        const Door& door = *whole.door;
        const std::string_view name = !door.key.empty() ? key_color(door.key).tag
                                      : door.secret     ? "secret"
                                                        : "door";
        models.push_back({std::string(name), slab, color});
    }
}

int Scene::door_model(Color color) const {
    std::size_t index = first_door_model_;
    while (index < models.size() && models[index].color != color) ++index;
    return static_cast<int>(index);
}

}  // namespace undercroft::io::writing::gltf
