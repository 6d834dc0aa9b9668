#pragma once

// A map as meshes and nodes, before it is written.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "io/formats/gltf/geometry.hpp"
#include "io/formats/looks.hpp"
#include "io/formats/things.hpp"

namespace undercroft::io::writing::gltf {

/// A mesh, with a material of its own.
struct Model {
    std::string name;
    int geometry;
    std::optional<Color> color;  ///< Without one it is invisible.
};

/// A piece of the level that is not one of its things: a node with a mesh, and a child for
/// collision. Their coordinates are the scene's.
struct Piece {
    std::string name;
    int model;
    int collider;  ///< A model too.
    Properties extras{};
};

class Scene {
public:
    Scene(const Dungeon& map, const ExportOptions& options);

    std::int64_t tile;  ///< In micrometres, as is the height.
    std::int64_t wall_height;
    std::vector<Geometry> geometries;
    std::vector<Model> models;
    std::vector<Piece> pieces;

    /// Of a slab a tile wide, about its node.
    [[nodiscard]] int door_model(Color color) const;

    /// Of a block a tile in size, about its node.
    [[nodiscard]] int prop_model(const Prop& prop) const {
        return prop_models_.at(sign_of(prop).look);
    }

private:
    int add_geometry(std::vector<Face> faces, std::int64_t height);
    void add_piece(std::string name, int geometry, std::optional<Color> color,
                   std::optional<int> collider = {});
    void add_terrain(const Dungeon& map, const TerrainView& terrain);
    void add_obstacles(const Dungeon& map, const TerrainView& terrain);
    void add_props(const Dungeon& map);
    void add_doors(const Dungeon& map);

    std::map<const Look*, int> prop_models_;
    std::size_t first_door_model_ = 0;
};

}  // namespace undercroft::io::writing::gltf
