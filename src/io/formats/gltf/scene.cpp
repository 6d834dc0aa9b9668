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
        add_obstacles(tiles, terrain);
    }
    if (!map.terrains().empty()) add_terrain(map, terrain);
    first_door_model_ = models.size();
    if (!map.doors().empty()) add_doors(map);
}

int Scene::add_geometry(std::vector<Face> faces, std::int64_t height) {
    geometries.push_back({std::move(faces), tile, height, tile});
    return static_cast<int>(geometries.size()) - 1;
}

void Scene::add_piece(std::string name, int geometry, Color color, std::optional<int> collider) {
    const int model = static_cast<int>(models.size());
    models.push_back({name, geometry, color});
    models.push_back({name + "_collision", collider.value_or(geometry), {}});
    pieces.push_back({std::move(name), model, model + 1});
}

/// Low blocks, to be seen over. They stand in for the props that block, too.
void Scene::add_obstacles(const TileView& tiles, const TerrainView& terrain) {
    const auto label_at = [&](Point p) {
        return is_obstacle(tiles.at(p)) && terrain.at(p) == no_terrain ? 0 : -1;
    };
    std::vector<Face> faces = block_faces(merged_rectangles(tiles.bounds(), 1, label_at).front(),
                                          traced_outlines(tiles.bounds(), 1, label_at).front());
    if (faces.empty()) return;
    add_piece("obstacles", add_geometry(std::move(faces), wall_height / 3), obstacle_color);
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
